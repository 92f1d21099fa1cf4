import { mapRange } from "../Math/Scalar";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";

/** The body has faded away when the camera is this many cm inside the capsule. */
const DEEPEST = 15;

/** The body goes below the first opacity and is back above the second, so that it does not flicker. */
const HIDE_BELOW = 0.5;
const SHOW_ABOVE = 0.7;

/** The opacity of a body whose capsule is `distance` cm from the camera: negative inside. */
export function opacityAt(distance: number): number {
  return mapRange(distance, -DEEPEST, 0, 0, 1);
}

/** The opacity from which a body is drawn whole. */
export function wholeFrom({ OwnerFade }: Readonly<S_CameraSettings>): number {
  return OwnerFade === "Fade" ? 1 : SHOW_ABOVE;
}

/** Turns the opacity that a body should have into the one that the OwnerFade setting draws it with. */
export class OwnerFade {
  /** It is too faint to count as seen. */
  gone = false;

  apply(opacity: number, { OwnerFade }: Readonly<S_CameraSettings>): number {
    this.gone = OwnerFade !== "Off" && opacity < (this.gone ? SHOW_ABOVE : HIDE_BELOW);
    return OwnerFade === "Fade" ? opacity : this.gone ? 0 : 1;
  }
}
