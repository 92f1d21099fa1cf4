import { REFERENCE_ASPECT } from "../Math/Lens";
import { Vec } from "../Math/Vec";

export type MovementMode = "Walking" | "Falling" | "Swimming" | "Flying" | "Other";

/** What happened to the subject in a frame, in world space. Keep one, and refill it before each `Rig.update`. Lengths are in cm. */
export class Frame {
  /** Seconds on the wall clock, for look. */
  realDelta = 0;
  /** Seconds of game time, for everything else. */
  gameDelta = 0;

  /** The capsule's centre. An owner without a capsule gives its pivot, and leaves the sizes at 0. */
  readonly location = new Vec();
  /** With `hasVelocity`, how fast the subject says that it moves over its ground, in cm/s. That tells a dash from a correction. */
  readonly velocity = new Vec();
  hasVelocity = false;
  radius = 0;
  halfHeight = 0;
  crouched = false;
  /** The class defaults, which crouching does not change, times the actor's scale. */
  standingHalfHeight = 0;
  eyeHeight = 0;
  crouchedEyeHeight = 0;

  /** The actor's scale, for heights that come from settings. */
  scale = 1;
  /** With `hasSocket`, the pivot is this point in place of the eyes. */
  readonly socket = new Vec();
  hasSocket = false;

  /** The direction against gravity, and the way that the subject faces. */
  readonly up = new Vec(0, 0, 1);
  readonly forward = new Vec(1, 0, 0);

  /** Without it, a grounded subject is walking and any other is falling. */
  movementMode: MovementMode | undefined = undefined;
  grounded = false;
  readonly groundNormal = new Vec(0, 0, 1);
  /** How far the thing that the subject stands on has moved along `up` in this frame. */
  groundRise = 0;
  /** How far it has carried the subject square to `up`, by its own travel and by its turning. */
  readonly groundMove = new Vec();
  /** The movement that the player asks for, in world space. */
  readonly moveInput = new Vec();

  /** With `hasWater`, a point on the surface of water, which lies square to `up`. */
  readonly water = new Vec();
  hasWater = false;

  /** The picture's width over its height. */
  aspect = REFERENCE_ASPECT;
  /** The aspect ratio at which the fields of view of settings and modes are horizontal. The view's own always is at 16:9. */
  fovAspect = REFERENCE_ASPECT;
  nearPlane = 10;
}

export function isFiniteFrame(frame: Frame): boolean {
  const size = frame.radius + frame.halfHeight + frame.standingHalfHeight + frame.eyeHeight + frame.crouchedEyeHeight;
  const { location, groundNormal, up, forward } = frame;
  if (!Number.isFinite(size + frame.scale + frame.groundRise + frame.nearPlane)) return false;
  if ((frame.hasSocket && !frame.socket.isFinite()) || (frame.hasWater && !frame.water.isFinite())) return false;
  if (!frame.groundMove.isFinite() || (frame.hasVelocity && !frame.velocity.isFinite())) return false;
  return location.isFinite() && groundNormal.isFinite() && up.isFinite() && forward.isFinite();
}
