import { REFERENCE_ASPECT } from "../Math/Lens";
import { Vec } from "../Math/Vec";

/** What happened in a frame. Keep one, and refill it before each `Rig.update`. Lengths are in cm. */
export class Frame {
  /** Seconds on the wall clock, for look. */
  realDelta = 0;
  /** Seconds of game time, for everything else. */
  gameDelta = 0;

  /** The capsule's centre. An owner without a capsule gives its pivot, and leaves the sizes at 0. */
  readonly location = new Vec();
  radius = 0;
  halfHeight = 0;
  crouched = false;
  /** The class defaults, which crouching does not change. */
  standingHalfHeight = 0;
  eyeHeight = 0;
  crouchedEyeHeight = 0;

  grounded = false;
  readonly groundNormal = new Vec(0, 0, 1);
  /** How far the thing that the owner stands on has risen in this frame. */
  groundRise = 0;
  /** The movement that the player asks for, in world space. */
  readonly moveInput = new Vec();

  aspect = REFERENCE_ASPECT;
  nearPlane = 10;
}

export function isFiniteFrame(frame: Frame): boolean {
  const size = frame.radius + frame.halfHeight + frame.standingHalfHeight + frame.eyeHeight + frame.crouchedEyeHeight;
  const rest = size + frame.groundRise + frame.nearPlane;
  return Number.isFinite(rest) && frame.location.isFinite() && frame.groundNormal.isFinite();
}
