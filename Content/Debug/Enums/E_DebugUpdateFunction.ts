export enum E_DebugUpdateFunction {
  UpdateCameraPage,
}
