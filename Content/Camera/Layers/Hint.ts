import { Intent } from "../Core/Intent";
import { ModeContext, ModeFactory } from "../Core/Mode";
import { pitchTo, yawTo } from "../Math/Axes";
import { halfHeightAt } from "../Math/Lens";
import { KEEP_WITHIN } from "../Math/Picture";
import { Pull } from "../Math/Pull";
import { clamp, normalizeAxis, RADIANS, smoothStep } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** Nearer than this along the ground, in cm, the turn fades, so a point overhead cannot spin the view. */
const OVERHEAD = 150;

/** The point is shown this far from the character, and at most this far from the middle, in half widths of the picture. */
const BESIDE = 0.35;
const OUTERMOST = 0.6;

/** The view turns at most this far from a point that is too near the character to be shown that far from it. In radians. */
const WIDEST_TURN = Math.PI / 4;

/** Degrees that the view must turn to the left of a point `distance` away, to show it on this side of the character. */
function turnAside(
  { socket, armLength, fov, armShare }: Intent,
  { aspect, fovAspect }: ModeContext,
  side: number,
  distance: number,
): number {
  const halfWidth = halfHeightAt(fov, fovAspect) * aspect;
  const behind = Math.max(1, armLength - socket.x);
  // On a narrow screen, Compose takes back some of a shoulder offset.
  const right = clamp(socket.y, -KEEP_WITHIN * halfWidth * behind, KEEP_WITHIN * halfWidth * behind);
  const slope = side * BESIDE * halfWidth - right / behind;
  const inPicture = Math.atan(clamp(slope, -OUTERMOST * halfWidth, OUTERMOST * halfWidth));
  // The camera's line of sight to the point passes the pivot at this distance.
  const passes = behind * Math.sin(inPicture) + right * Math.cos(inPicture);
  const parallax = Math.asin(clamp(passes / Math.max(1, distance), -Math.sin(WIDEST_TURN), Math.sin(WIDEST_TURN)));
  return ((inPicture + parallax) / RADIANS) * armShare;
}

/** Draws its point, or else its first target, into the picture beside the character, until the player looks elsewhere. */
export const Hint: ModeFactory = ({ points = [] }) => {
  const [given] = points;
  const point = new Vec();
  const yawPull = new Pull();
  const pitchPull = new Pull();
  let ending = "";
  let side = 0;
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
      const distance = point.subtract(subject.pivot).length2D();
      // A shoulder camera has left one side free. Otherwise the point stays on the side that it comes from.
      if (side === 0) side = Math.sign(intent.socket.y) || (normalizeAxis(yaw - context.yaw) < 0 ? -1 : 1);
      const aside = turnAside(intent, context, side, distance);
      intent.turnYaw = yawPull.turn(yaw - aside - context.yaw, rate * smoothStep(distance / OVERHEAD), context);
      intent.turnPitch = pitchPull.turn(pitch - context.pitch, rate, context);
    },
  };
};
