// The public face of the core: all that a mode, or a host other than Unreal, needs.
export { Axes, pitchTo, yawTo } from "./Math/Axes";
export { blendSpeed, interpTo } from "./Math/InterpTo";
export { halfHeightAt } from "./Math/Lens";
export { clamp, lerp, mapRange, normalizeAxis, RADIANS, smoothStep } from "./Math/Scalar";
export { Smoother } from "./Math/Smoother";
export { Spline } from "./Math/Spline";
export { Vec } from "./Math/Vec";
export { Frame } from "./Core/Frame";
export type { Intent } from "./Core/Intent";
export type { Mode, ModeContext, ModeFactory, ModeOptions } from "./Core/Mode";
export { Rig } from "./Rig/Rig";
export type { Hit, World } from "./Core/World";
export type { Preferences } from "./Settings/Preferences";
export { resolveSettings } from "./Settings/ResolveSettings";
export type { SettingsPatch } from "./Settings/Table";
export type { S_CameraSettings } from "./Structs/S_CameraSettings";
