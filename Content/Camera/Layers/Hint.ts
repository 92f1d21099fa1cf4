import { ModeFactory } from "../Core/Mode";
import { pitchTo, yawTo } from "../Math/Axes";
import { Pull } from "../Math/Pull";
import { smoothStep } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** Nearer than this along the ground, in cm, the turn fades, so a point overhead cannot spin the view. */
const OVERHEAD = 150;

/** Draws the view toward its point, or else its first target, until the player looks elsewhere. */
export const Hint: ModeFactory = ({ points = [] }) => {
  const [given] = points;
  const point = new Vec();
  const yawPull = new Pull();
  const pitchPull = new Pull();
  let ending = "";
  return {
    update(intent, context) {
      const { subject, targets, idleTime, time } = context;
      if (!given && targets.length === 0) ending = "Destroyed";
      else if (idleTime === 0 && time > 0) ending = "Objected";
      intent.finished = ending !== "";
      intent.reason = ending;
      if (intent.finished) return;

      if (given) context.anchor.toLocal(point.set(given[0], given[1], given[2]));
      else point.copy(targets[0].position);
      const yaw = yawTo(subject.pivot, point);
      const pitch = pitchTo(subject.pivot, point);
      const rate = context.settings.Hint.TurnRate;
      const fade = smoothStep(point.subtract(subject.pivot).length2D() / OVERHEAD);
      intent.turnYaw = yawPull.turn(yaw - context.yaw, rate * fade, context);
      intent.turnPitch = pitchPull.turn(pitch - context.pitch, rate, context);
    },
  };
};
