import { REFERENCE_ASPECT } from "../../Math/Lens";
import type { PlayerState } from "../Seat";

// The game's constraints on its camera, which Jib obeys and never changes.

/** Values of EAspectRatioAxisConstraint. */
const MAINTAIN_X = 1;
const MAINTAIN_MAJOR = 2;

/** The picture's width over its height: the player's share of the screen, less any black bars. */
export function pictureAspect({ Aspect, LensAspect, bHasBars }: PlayerState): number {
  const aspect = bHasBars ? LensAspect : Aspect;
  return aspect > 0 ? aspect : REFERENCE_ASPECT;
}

/** Whether the engine takes a field of view, or an ortho width, across the picture as it is. Otherwise its height holds. */
export function keepsWidth({ Aspect, KeptAxis, bHasBars }: PlayerState): boolean {
  return bHasBars || KeptAxis === MAINTAIN_X || (KeptAxis === MAINTAIN_MAJOR && Aspect > 1);
}

/** The aspect ratio at which the engine takes a field of view to be horizontal. */
export function fovAspect(state: PlayerState): number {
  if (keepsWidth(state)) return pictureAspect(state);
  // With no aspect ratio on the camera, the engine takes it to be vertical.
  return state.LensAspect > 0 ? state.LensAspect : 1;
}
