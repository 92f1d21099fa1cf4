import { ModeFactory, Smoother, Vec } from "jib-camera";

export const SideScroll: ModeFactory = () => {
  const [ahead, place] = [new Smoother(), new Vec()];
  let height: Smoother | undefined;
  return {
    update(intent, { subject: { pivot, velocity }, dt }) {
      height = height ?? new Smoother(pivot.z);
      place.set(pivot.x + ahead.to(0.3 * velocity.x, 1, dt), pivot.y + 900, height.follow(pivot.z, 0.6, dt));
      intent.detach(place, -90, 0);
      intent.fov = 70;
    },
  };
};
