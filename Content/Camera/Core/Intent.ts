import { blendSpeed } from "../Math/InterpTo";
import { lerp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** Past this, in any field, a number is a mistake and not a place. */
const SANE = 1e12;

/**
 * Where a mode would like the camera. It arrives filled with the follow camera's values, so a mode
 * changes only what it cares about. Lengths are in cm and angles in degrees.
 */
export class Intent {
  /** The arm's origin, in world space. */
  readonly pivot = new Vec();
  armLength = 0;
  /** Moves the arm's end: forward, right and up in camera space. */
  readonly socket = new Vec();
  fov = 0;
  roll = 0;
  /** How far to turn the player's view in this frame. ReducedMotion drops it. */
  turnYaw = 0;
  turnPitch = 0;
  /** Added to the player's pitch for as long as the mode asks for it. ReducedMotion drops it. */
  tilt = 0;
  /** Multiplies the look sensitivity. */
  sensitivity = 1;
  /** Stands in for SmoothingSpeed. */
  smoothingSpeed = 0;
  /** At 0 a blocked camera rises over the head. At 1 it slides along its line of sight and keeps its aim point. */
  keepAim = 0;
  /** A second thing to keep in the picture when solids move the camera. `keepFocus`, from 0 to 1, is how firmly. */
  readonly focus = new Vec();
  focusRadius = 0;
  keepFocus = 0;
  /** Ends the mode, as releasing its handle would. `reason` goes with the event. */
  finished = false;
  reason = "";

  /** 1 on the arm, 0 after `detach`, between the two in a blend. */
  tether = 1;
  /** Set by `detach`. A tethered camera takes its angles from the player. */
  yaw = 0;
  pitch = 0;
  moveYaw = 0;

  /** Takes the camera off the arm. It is still kept out of solids. `moveYaw` is forward for the character. */
  detach(position: Vec, yaw: number, pitch: number, moveYaw = yaw): void {
    this.pivot.copy(position);
    this.socket.set(0, 0, 0);
    this.armLength = this.tether = 0;
    this.yaw = yaw;
    this.pitch = pitch;
    this.moveYaw = moveYaw;
  }
}

export function isUsable(intent: Intent): boolean {
  const { pivot, socket } = intent;
  const place = pivot.x + pivot.y + pivot.z + socket.x + socket.y + socket.z + intent.armLength + intent.tether;
  const angles = intent.yaw + intent.pitch + intent.roll + intent.fov + intent.moveYaw + intent.keepAim;
  const look = intent.turnYaw + intent.turnPitch + intent.tilt + intent.sensitivity + intent.smoothingSpeed;
  // Anything but a number, such as text or undefined, spoils the sum too.
  const sum = place + angles + look;
  return typeof sum === "number" && Math.abs(sum) < SANE;
}

/** Moves `out` toward `to`, but for the angles and the turns, which the blend sees to. */
export function blendIntent(out: Intent, to: Intent, weight: number): void {
  out.pivot.lerp(to.pivot, weight);
  out.socket.lerp(to.socket, weight);
  out.armLength = lerp(out.armLength, to.armLength, weight);
  out.fov = lerp(out.fov, to.fov, weight);
  out.roll = lerp(out.roll, to.roll, weight);
  out.sensitivity = lerp(out.sensitivity, to.sensitivity, weight);
  out.smoothingSpeed = blendSpeed(out.smoothingSpeed, to.smoothingSpeed, weight);
  out.tilt = lerp(out.tilt, to.tilt, weight);
  out.keepAim = lerp(out.keepAim, to.keepAim, weight);
  if (to.keepFocus > 0) out.focus.lerp(to.focus, out.keepFocus > 0 ? weight : 1);
  out.focusRadius = lerp(out.focusRadius, to.focusRadius, weight);
  out.keepFocus = lerp(out.keepFocus, to.keepFocus, weight);
  out.tether = lerp(out.tether, to.tether, weight);
}

/** Copies all that makes up the view. */
export function copyIntent(out: Intent, from: Intent): void {
  out.pivot.copy(from.pivot);
  out.socket.copy(from.socket);
  out.armLength = from.armLength;
  out.fov = from.fov;
  out.roll = from.roll;
  out.sensitivity = from.sensitivity;
  out.smoothingSpeed = from.smoothingSpeed;
  out.tilt = from.tilt;
  out.keepAim = from.keepAim;
  out.focus.copy(from.focus);
  out.focusRadius = from.focusRadius;
  out.keepFocus = from.keepFocus;
  out.tether = from.tether;
  out.yaw = from.yaw;
  out.pitch = from.pitch;
}
