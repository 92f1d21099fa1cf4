export enum E_DebugPageID {
  CameraInfo,
}
