// Made from the settings table by `npm run generate`. Do not edit.
import { ETraceTypeQuery, TArray, Vector } from "./engine";
import { JibModeSetting, JibRule, JibStyle, JibStyleAsset, JibTransition } from "./jib-details";

export enum EJibOperation {
  Set,
  Add,
  Scale,
}

export enum EJibStyleField {
  ArmLength,
  FieldOfView,
  Forward,
  Right,
  Up,
  PivotHeight,
  Tilt,
  Roll,
  Sensitivity,
  Lag,
  VerticalLag,
  YawRange,
  PitchMin,
  PitchMax,
  KeepAim,
  LooksAway,
  Yaw,
  Pitch,
  ScreenX,
  ScreenY,
  DeadZoneX,
  DeadZoneY,
  LookAhead,
  AutoFollow,
  Placed,
  PathPosition,
  PullIn,
  Sway,
  SwayRate,
  Aperture,
  FocusDistance,
  Vignette,
  OrthoWidth,
  Duration,
  FirstPerson,
}

export enum EJibSignal {
  Nothing,
  Parameter,
  Pitch,
  Speed,
  VerticalSpeed,
  Time,
  Crouched,
  Falling,
  Swimming,
  Aiming,
  GameplayTag,
}

export enum EJibEasing {
  EaseInOut,
  Linear,
  EaseIn,
  EaseOut,
  Custom,
}

export enum EJibStarter {
  Choose,
  Sprint,
  Indoor,
  Peek,
  Lag,
  PitchArm,
  LeftThird,
  SoftFollow,
  TopDown,
  Isometric,
  Side,
  Security,
  AimFocus,
  HurtVignette,
  HandHeld,
  Finisher,
  FlyBy,
  SwingBehind,
}

export enum EJibCurve {
  InterpTo,
  Spring,
  Ease,
}

export enum EJibPreset {
  Default,
  Platformer,
  Action,
  Shooter,
  Comfort,
}

export enum EJibLookAfterCinematic {
  AsBefore,
  AsLastShot,
  FromBehind,
}

export enum EJibOwnerFade {
  Off,
  Hide,
  Fade,
}

export class JibZoomSettings {
  Step: number;
  Nearest: number;
  Farthest: number;
  Time: number;
  Curve: EJibCurve;
  bOverride_Step: boolean;
  bOverride_Nearest: boolean;
  bOverride_Farthest: boolean;
  bOverride_Time: boolean;
  bOverride_Curve: boolean;
}

export class JibShakeSettings {
  Angle: number;
  Distance: number;
  Frequency: number;
  Decay: number;
  Seed: number;
  bOverride_Angle: boolean;
  bOverride_Distance: boolean;
  bOverride_Frequency: boolean;
  bOverride_Decay: boolean;
  bOverride_Seed: boolean;
}

export class JibEffectsSettings {
  RollTime: number;
  KickTime: number;
  ImpulseTime: number;
  bOverride_RollTime: boolean;
  bOverride_KickTime: boolean;
  bOverride_ImpulseTime: boolean;
}

export class JibPlatformerSettings {
  ArmScale: number;
  Height: number;
  LandingTime: number;
  LandingCurve: EJibCurve;
  LookAhead: number;
  LookAheadTime: number;
  FollowDelay: number;
  FollowSpeed: number;
  SlopeTilt: number;
  DropTilt: number;
  bOverride_ArmScale: boolean;
  bOverride_Height: boolean;
  bOverride_LandingTime: boolean;
  bOverride_LandingCurve: boolean;
  bOverride_LookAhead: boolean;
  bOverride_LookAheadTime: boolean;
  bOverride_FollowDelay: boolean;
  bOverride_FollowSpeed: boolean;
  bOverride_SlopeTilt: boolean;
  bOverride_DropTilt: boolean;
}

export class JibShoulderSettings {
  ArmScale: number;
  Side: number;
  AimArmScale: number;
  AimFovScale: number;
  AimSmoothingSpeed: number;
  Time: number;
  Curve: EJibCurve;
  bOverride_ArmScale: boolean;
  bOverride_Side: boolean;
  bOverride_AimArmScale: boolean;
  bOverride_AimFovScale: boolean;
  bOverride_AimSmoothingSpeed: boolean;
  bOverride_Time: boolean;
  bOverride_Curve: boolean;
}

export class JibLockOnSettings {
  TurnRate: number;
  MaxTurnSpeed: number;
  OverheadRadius: number;
  Pitch: number;
  MaxArmLength: number;
  SwitchTime: number;
  HiddenTime: number;
  Priority: number;
  Range: number;
  bOverride_TurnRate: boolean;
  bOverride_MaxTurnSpeed: boolean;
  bOverride_OverheadRadius: boolean;
  bOverride_Pitch: boolean;
  bOverride_MaxArmLength: boolean;
  bOverride_SwitchTime: boolean;
  bOverride_HiddenTime: boolean;
  bOverride_Priority: boolean;
  bOverride_Range: boolean;
}

export class JibRailSettings {
  FollowTime: number;
  Lead: number;
  bOverride_FollowTime: boolean;
  bOverride_Lead: boolean;
}

export class JibFreeFlySettings {
  Speed: number;
  RollSpeed: number;
  ZoomSpeed: number;
  bOverride_Speed: boolean;
  bOverride_RollSpeed: boolean;
  bOverride_ZoomSpeed: boolean;
}

export class JibGroupSettings {
  Fill: number;
  MaxArmLength: number;
  JoinTime: number;
  PairAngle: number;
  TurnRate: number;
  bOverride_Fill: boolean;
  bOverride_MaxArmLength: boolean;
  bOverride_JoinTime: boolean;
  bOverride_PairAngle: boolean;
  bOverride_TurnRate: boolean;
}

export class JibHintSettings {
  TurnRate: number;
  bOverride_TurnRate: boolean;
}

export class JibAimAssistSettings {
  Angle: number;
  Friction: number;
  Pull: number;
  WithMouse: boolean;
  bOverride_Angle: boolean;
  bOverride_Friction: boolean;
  bOverride_Pull: boolean;
  bOverride_WithMouse: boolean;
}

export class S_CameraSettings {
  Preset: EJibPreset;
  DefaultMode: string;
  MouseSensitivity: number;
  GamepadSensitivity: number;
  TouchSensitivity: number;
  InvertXAxis: boolean;
  InvertYAxis: boolean;
  PitchMin: number;
  PitchMax: number;
  SmoothingSpeed: number;
  StickDeadZone: number;
  StickExponent: number;
  StickPrediction: number;
  RecenterTime: number;
  LookAfterCinematic: EJibLookAfterCinematic;
  LookAtDistance: number;
  TargetArmLength: number;
  FieldOfView: number;
  TargetOffset: Vector;
  SocketOffset: Vector;
  HeadClearance: number;
  CrouchOffsetBlendMultiplier: number;
  StepSmoothingTime: number;
  GravityTurnTime: number;
  TeleportDistance: number;
  Zoom: JibZoomSettings;
  DoCollisionTest: boolean;
  TraceChannel: ETraceTypeQuery;
  IgnorePawns: boolean;
  ProbeSize: number;
  Anticipation: number;
  MaxPullInSpeed: number;
  ArmHoldTime: number;
  ArmReturnSpeed: number;
  OwnerFade: EJibOwnerFade;
  ReducedMotion: boolean;
  ShakeScale: number;
  AutoFollow: boolean;
  Shake: JibShakeSettings;
  Effects: JibEffectsSettings;
  BlendTime: number;
  Platformer: JibPlatformerSettings;
  Shoulder: JibShoulderSettings;
  LockOn: JibLockOnSettings;
  Rail: JibRailSettings;
  FreeFly: JibFreeFlySettings;
  Group: JibGroupSettings;
  Hint: JibHintSettings;
  AimAssist: JibAimAssistSettings;
  Styles: TArray<JibStyle>;
  StyleAssets: TArray<JibStyleAsset>;
  Layers: TArray<string>;
  Rules: TArray<JibRule>;
  Transitions: TArray<JibTransition>;
  ModeSettings: TArray<JibModeSetting>;
  bOverride_DefaultMode: boolean;
  bOverride_MouseSensitivity: boolean;
  bOverride_GamepadSensitivity: boolean;
  bOverride_TouchSensitivity: boolean;
  bOverride_InvertXAxis: boolean;
  bOverride_InvertYAxis: boolean;
  bOverride_PitchMin: boolean;
  bOverride_PitchMax: boolean;
  bOverride_SmoothingSpeed: boolean;
  bOverride_StickDeadZone: boolean;
  bOverride_StickExponent: boolean;
  bOverride_StickPrediction: boolean;
  bOverride_RecenterTime: boolean;
  bOverride_LookAfterCinematic: boolean;
  bOverride_LookAtDistance: boolean;
  bOverride_TargetArmLength: boolean;
  bOverride_FieldOfView: boolean;
  bOverride_TargetOffset: boolean;
  bOverride_SocketOffset: boolean;
  bOverride_HeadClearance: boolean;
  bOverride_CrouchOffsetBlendMultiplier: boolean;
  bOverride_StepSmoothingTime: boolean;
  bOverride_GravityTurnTime: boolean;
  bOverride_TeleportDistance: boolean;
  bOverride_DoCollisionTest: boolean;
  bOverride_TraceChannel: boolean;
  bOverride_IgnorePawns: boolean;
  bOverride_ProbeSize: boolean;
  bOverride_Anticipation: boolean;
  bOverride_MaxPullInSpeed: boolean;
  bOverride_ArmHoldTime: boolean;
  bOverride_ArmReturnSpeed: boolean;
  bOverride_OwnerFade: boolean;
  bOverride_ReducedMotion: boolean;
  bOverride_ShakeScale: boolean;
  bOverride_AutoFollow: boolean;
  bOverride_BlendTime: boolean;
}

export class S_CameraState {
  CurrentPitch: number;
  CurrentYaw: number;
  TargetPitch: number;
  TargetYaw: number;
  LastInputDelta: Vector;
  InputMagnitude: number;
}
