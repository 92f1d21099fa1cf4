import type { Driver } from "../Camera/Engine/Driver";
import { updateCameraPage } from "./CameraPage";
import { E_DebugUpdateFunction } from "./Enums/E_DebugUpdateFunction";
import { DT_DebugPages } from "./Tables/DT_DebugPages";

const UPDATE_FUNCTIONS = { [E_DebugUpdateFunction.UpdateCameraPage]: updateCameraPage };

/** What `showdebug camera` draws. */
export function debugText(driver: Driver): string {
  return DT_DebugPages.filter((page) => page.IsVisible)
    .flatMap((page) => [page.Title, page.Content, ...UPDATE_FUNCTIONS[page.UpdateFunction](driver)])
    .filter((line) => line !== "")
    .join("\n");
}
