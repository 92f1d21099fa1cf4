// The public face of the core: all that a mode, or a host other than Unreal, needs.
export { Axes, pitchTo, yawTo } from "./Math/Axes";
export { blendSpeed, interpTo } from "./Math/InterpTo";
export { halfHeightAt } from "./Math/Lens";
export { clamp, lerp, mapRange, normalizeAxis, RADIANS, smoothStep } from "./Math/Scalar";
export { Smoother } from "./Math/Smoother";
export { Spline } from "./Math/Spline";
export { Vec } from "./Math/Vec";
export { Frame } from "./Rig/Frame";
export type { Intent } from "./Rig/Intent";
export type { Mode, ModeContext, ModeFactory, ModeOptions } from "./Rig/Mode";
export { Rig } from "./Rig/Rig";
export type { Hit, World } from "./Rig/World";
export type { Preferences } from "./Structs/Preferences";
export { resolveSettings } from "./Structs/ResolveSettings";
export type { S_CameraSettings, SettingsPatch } from "./Structs/S_CameraSettings";
