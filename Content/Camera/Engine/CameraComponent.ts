import type * as UE from "ue";

/** What the engine layer needs of AC_Camera. */
export interface CameraComponent extends UE.JibCameraBase {
  InputDeviceComponent: { IsGamepad(): boolean; IsTouch(): boolean };
}
