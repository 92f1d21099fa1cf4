import { Intent } from "../Core/Intent";
import { Subject } from "../Core/Subject";
import { View } from "../Core/View";
import { fovFor, halfHeightAt } from "../Math/Lens";
import { Picture } from "../Math/Picture";
import { lerp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** A share that a signal smooths comes this near to 1 long before it is there. */
const ARRIVED = 0.999;

/** The smallest aperture that the engine takes, as an f-number. Its blur cannot be seen. */
const PINHOLE = 32;

/** No lens focuses nearer, in cm. To the engine, 0 would mean no depth of field. */
const NEAREST_FOCUS = 10;

/** Scratch space: they keep nothing between calls. */
const PICTURE = new Picture();
const SEEN = new Vec();

/** A projection cannot be blended, so the picture is orthographic only once a blend to it has ended. */
export function orthoWidthOf({ orthoWidth, orthoWidthShare }: Intent): number {
  return orthoWidthShare >= ARRIVED ? orthoWidth : 0;
}

/** Meanwhile, the field of view brings what is `depth` cm away to the size that it will have. */
export function fovToward({ fov, orthoWidth, orthoWidthShare }: Intent, depth: number, aspect: number): number {
  return fovFor(lerp(halfHeightAt(fov), orthoWidth / (2 * aspect * Math.max(1, depth)), orthoWidthShare));
}

/** Gives the view the lens that the engine is sent, once the arm has placed the camera. */
export function setLens(view: View, intent: Intent, subject: Subject): void {
  view.orthoWidth = orthoWidthOf(intent);
  view.aperture = view.focusDistance = 0;
  if (intent.aperture <= 0) return;
  const given = intent.focusDistance > 0 ? intent.focusDistanceShare : 0;
  // From its own eyes, the subject is nothing to focus on.
  const share = intent.apertureShare * lerp(1 - intent.firstPerson, 1, given);
  if (share <= 0) return;
  const depth = PICTURE.aim(view.yaw, view.pitch).see(view.position, subject.pivot, SEEN).x;
  // Blur goes with one over the f-number.
  view.aperture = Math.min(intent.aperture / share, Math.max(PINHOLE, intent.aperture));
  view.focusDistance = Math.max(NEAREST_FOCUS, lerp(depth, intent.focusDistance, given));
}
