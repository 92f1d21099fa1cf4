import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { View } from "../Core/View";
import { fovFor, halfHeightAt } from "../Math/Lens";
import { Picture } from "../Math/Picture";
import { lerp, smoothStep } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** The smallest aperture that the engine takes, as an f-number. Its blur cannot be seen. */
const PINHOLE = 32;

/** No lens focuses nearer, in cm. To the engine, 0 would mean no depth of field. */
const NEAREST_FOCUS = 10;

/** Scratch space: they keep nothing between calls. */
const PICTURE = new Picture();
const SEEN = new Vec();

/**
 * A projection cannot be blended, and a field of view cannot give every size. So the picture turns orthographic half
 * way through a blend, with the subject as large as it then is. This is how far its width has gone on from there.
 */
export function flatnessOf({ orthoWidth, orthoWidthShare }: Intent): number {
  return orthoWidth > 0 ? smoothStep(2 * orthoWidthShare - 1) : 0;
}

/** The field of view that brings what is `depth` cm away toward the size that it will have. */
export function fovToward({ fov, orthoWidth, orthoWidthShare }: Intent, depth: number, aspect: number): number {
  return fovFor(lerp(halfHeightAt(fov), orthoWidth / (2 * aspect * Math.max(1, depth)), orthoWidthShare));
}

/** Gives the view the lens that the engine is sent, once the arm has placed the camera. */
export function setLens(view: View, intent: Intent, { subject, aspect }: ModeContext): void {
  const flatness = flatnessOf(intent);
  view.orthoWidth = view.aperture = view.focusDistance = 0;
  if (flatness === 0 && intent.aperture <= 0) return;
  const depth = PICTURE.aim(view.yaw, view.pitch).see(view.position, subject.pivot, SEEN).x;
  if (flatness > 0) {
    const perspectiveWidth = 2 * aspect * halfHeightAt(view.fov) * Math.max(1, depth);
    view.orthoWidth = lerp(intent.orthoWidth, perspectiveWidth, 1 - flatness);
  }
  if (intent.aperture <= 0) return;
  const given = intent.focusDistance > 0 ? intent.focusDistanceShare : 0;
  // From its own eyes, the subject is nothing to focus on.
  const share = intent.apertureShare * lerp(1 - intent.firstPerson, 1, given);
  if (share <= 0) return;
  // Blur goes with one over the f-number.
  view.aperture = Math.min(intent.aperture / share, Math.max(PINHOLE, intent.aperture));
  view.focusDistance = Math.max(NEAREST_FOCUS, lerp(depth, intent.focusDistance, given));
}
