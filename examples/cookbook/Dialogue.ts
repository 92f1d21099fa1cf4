import { Axes, ModeFactory, pitchTo, Vec, yawTo } from "jib-camera";

export const Dialogue: ModeFactory = () => {
  const [face, place, offset, axes] = [new Vec(), new Vec(), new Vec(), new Axes()];
  let shot = NaN;
  return {
    restoresView: true,
    update(intent, context) {
      const partner = context.targets[0];
      if (!partner) return void (intent.finished = true);
      face.copy(partner.position).z += 0.7 * partner.halfHeight;
      const reverse = context.parameter("Reverse");
      const [near, far] = reverse ? [face, context.subject.pivot] : [context.subject.pivot, face];
      axes.set(yawTo(near, far), 0).offset(place.copy(near), offset.set(-110, reverse ? -70 : 70, 10));
      intent.detach(place, yawTo(place, far), pitchTo(place, far));
      intent.cut = Math.abs(reverse - shot) > 0;
      shot = reverse;
    },
  };
};
