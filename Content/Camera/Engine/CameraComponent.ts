import type * as UE from "ue";

/** What the engine layer needs of AC_Camera. */
export interface CameraComponent extends UE.JibCameraBase {
  InputDeviceComponent: { IsGamepad(): boolean; IsTouch(): boolean };
  Player: UE.PlayerController;
  ViewCamera: UE.CameraComponent;
  LookFilter: UE.JibLookFilter;
  LockOnTarget: UE.Actor;
  IgnoredActors: UE.TArray<UE.Actor>;
  HiddenMeshes: UE.TArray<UE.MeshComponent>;
}
