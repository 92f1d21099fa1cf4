import { blendSpeed } from "../Math/InterpTo";
import { normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { blendNumbers, copyNumbers, sumOfNumbers } from "./IntentNumbers";

/** A limit on yaw that is this far off is none. */
export const NO_LIMIT = 1e9;

/** Past this, in any field, a number is a mistake and not a place. */
const SANE = 1e12;

/**
 * Where a mode would like the camera. It arrives filled, with the follow camera for a mode and with all that lies
 * beneath for a layer, so each changes only what it cares about. Lengths are in cm and angles in degrees.
 */
export class Intent {
  /** The arm's origin. */
  readonly pivot = new Vec();
  /** Moves the arm's end: forward, right and up in camera space. */
  readonly socket = new Vec();
  /** A second thing to keep in the picture. */
  readonly focus = new Vec();

  // After adding a number here, run `npm run generate`. It is then reset, checked and blended with the rest.
  /** The camera's distance behind the pivot. */
  armLength = 0;
  fov = 0;
  roll = 0;
  /** How far to turn the player's view in this frame. ReducedMotion drops it. */
  turnYaw = 0;
  turnPitch = 0;
  /** Added to the view's pitch, and never to the player's. ReducedMotion drops it. */
  tilt = 0;
  /** Added to the player's yaw to give forward for the character, while the camera is on its arm. */
  moveTurn = 0;
  /** Multiplies the look sensitivity. */
  sensitivity = 1;
  /** Stands in for SmoothingSpeed. */
  smoothingSpeed = 0;
  /** How far the player can look. `limitYaw` sets the second pair. */
  pitchMin = 0;
  pitchMax = 0;
  yawMin = -NO_LIMIT;
  yawMax = NO_LIMIT;
  /** Seconds of the subject's level travel, and of its rise or fall, that the pivot trails by. */
  lag = 0;
  verticalLag = 0;
  /** At 0 a blocked camera rises over the head. At 1 it slides along its line of sight and keeps its aim point. */
  keepAim = 0;
  /** How firmly, from 0 to 1, `focus` is kept in the picture when solids move the camera, and its size. */
  keepFocus = 0;
  focusRadius = 0;
  /** At 1 the subject is hidden, and layers leave the camera where it is. */
  firstPerson = 0;
  /** At 1 the shot need not show the subject. `Mode.looksAway` sets it. */
  looksAway = 0;
  /** 1 on the arm, 0 after `detach`, between the two in a blend. */
  tether = 1;
  /** Set by `detach`. A tethered camera takes its angles from the player. */
  yaw = 0;
  pitch = 0;
  moveYaw = 0;
  /** @internal The player's angles when the last frame ended, which were within their limits. */
  heldYaw = 0;
  heldPitch = 0;

  /** Ends the mode, as releasing its handle would. `reason` goes with the event. */
  finished = false;
  reason = "";
  /** The camera does not travel to this frame's place. */
  cut = false;
  /** @internal `detach` was called. `tether` cannot show that when it was already 0. */
  detached = false;

  /** The share, from 0 to 1, of a layer's changes to the arm that count: a detached or first-person camera has none. */
  get armShare(): number {
    return this.tether * (1 - this.firstPerson);
  }

  /** Takes the camera off the arm. It is still kept out of solids. `moveYaw` is forward for the character. */
  detach(position: Vec, yaw: number, pitch: number, moveYaw = yaw): void {
    this.pivot.copy(position);
    this.socket.set(0, 0, 0);
    this.armLength = this.tether = this.firstPerson = 0;
    this.detached = true;
    this.yaw = yaw;
    this.pitch = pitch;
    this.moveYaw = moveYaw;
  }

  /** Lets the player look only `range` degrees to either side of `center`. 180 or more is no limit. */
  limitYaw(center: number, range: number): void {
    const nearest = this.heldYaw + normalizeAxis(center - this.heldYaw);
    this.yawMin = range >= 180 ? -NO_LIMIT : nearest - Math.max(0, range);
    this.yawMax = range >= 180 ? NO_LIMIT : nearest + Math.max(0, range);
  }
}

export function isUsable(intent: Intent): boolean {
  const { pivot, socket, focus } = intent;
  // Anything but a number, such as text or undefined, spoils the sum too.
  const sum = pivot.x + pivot.y + pivot.z + socket.x + socket.y + socket.z + focus.x + focus.y + focus.z;
  return typeof sum === "number" && Math.abs(sum + sumOfNumbers(intent)) < SANE;
}

/** Moves `out` toward `to`. */
export function blendIntent(out: Intent, to: Intent, weight: number): void {
  const speed = blendSpeed(out.smoothingSpeed, to.smoothingSpeed, weight);
  if (to.keepFocus > 0) out.focus.lerp(to.focus, out.keepFocus > 0 ? weight : 1);
  out.pivot.lerp(to.pivot, weight);
  out.socket.lerp(to.socket, weight);
  blendNumbers(out, to, weight);
  out.smoothingSpeed = speed;
}

/** Copies all that makes up the view, and none of what a mode asks for itself. */
export function copyIntent(out: Intent, from: Intent): void {
  copyNumbers(out, from);
  out.pivot.copy(from.pivot);
  out.socket.copy(from.socket);
  out.focus.copy(from.focus);
  out.finished = out.cut = out.detached = false;
  out.reason = "";
}
