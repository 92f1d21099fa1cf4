import { normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { NO_LIMIT } from "../Settings/FieldTable";
import { Fences } from "./Fences";
import { blendNumbers, copyNumbers, IntentNumbers, sumOfNumbers } from "./Numbers";

/** Past this, in any field, a number is a mistake and not a place. */
const SANE = 1e12;

/**
 * Where a mode would like the camera. It arrives filled, with the follow camera for a mode and with all that lies
 * beneath for a layer, so each changes only what it cares about. Its numbers are the rows of FieldTable.
 */
export class Intent extends IntentNumbers {
  /** The arm's origin. */
  readonly pivot = new Vec();
  /** Moves the arm's end: forward, right and up in camera space. */
  readonly socket = new Vec();
  /** A second thing to keep in the picture. */
  readonly focus = new Vec();
  /** @internal What the camera is kept inside. */
  readonly fences = new Fences();

  /** Ends the mode, as releasing its handle would. `reason` goes with the event. */
  finished = false;
  reason = "";
  /** @internal Seconds since it should have ended, if it knows. */
  overdue = Infinity;
  /** The camera does not travel to this frame's place. */
  cut = false;
  /** @internal `detach` was called. `tether` cannot show that when it was already 0. */
  detached = false;
  /** @internal Likewise, a style has taken an axis from the player, or has changed the view's angles at all. */
  holdsYaw = false;
  holdsPitch = false;
  turned = false;

  /** The share, from 0 to 1, of a layer's changes to the arm that count: a detached or first-person camera has none. */
  get armShare(): number {
    return this.tether * (1 - this.firstPerson);
  }

  /** Takes the camera off the arm. It is still kept out of solids. `moveYaw` is forward for the character. */
  detach(position: Vec, yaw: number, pitch: number, moveYaw = yaw): void {
    this.pivot.copy(position);
    this.socket.set(0, 0, 0);
    this.armLength = this.tether = this.pullIn = this.firstPerson = this.keepAim = 0;
    this.yawShare = this.pitchShare = this.pans = 0;
    this.detached = this.holdsYaw = this.holdsPitch = this.turned = true;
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
  if (to.keepFocus > 0) out.focus.lerp(to.focus, out.keepFocus > 0 ? weight : 1);
  out.pivot.lerp(to.pivot, weight);
  out.socket.lerp(to.socket, weight);
  out.fences.blend(to.fences, weight);
  blendNumbers(out, to, weight);
}

/** Copies all that makes up the view, and none of what a mode asks for itself. */
export function copyIntent(out: Intent, from: Intent): void {
  copyNumbers(out, from);
  out.pivot.copy(from.pivot);
  out.socket.copy(from.socket);
  out.focus.copy(from.focus);
  out.fences.copy(from.fences);
  out.finished = out.cut = out.detached = out.holdsYaw = out.holdsPitch = out.turned = false;
  out.overdue = Infinity;
  out.reason = "";
}
