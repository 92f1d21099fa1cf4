// Made from the settings table by `npm run generate`. Do not edit.
import { ETraceTypeQuery, Vector } from "./engine";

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
}

export class JibShakeSettings {
  Angle: number;
  Distance: number;
  Frequency: number;
  Decay: number;
  Seed: number;
}

export class JibEffectsSettings {
  RollTime: number;
  KickTime: number;
  ImpulseTime: number;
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
}

export class JibShoulderSettings {
  ArmScale: number;
  Side: number;
  AimArmScale: number;
  AimFovScale: number;
  AimSmoothingSpeed: number;
  Time: number;
  Curve: EJibCurve;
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
}

export class JibRailSettings {
  FollowTime: number;
  Lead: number;
}

export class JibFreeFlySettings {
  Speed: number;
  RollSpeed: number;
  ZoomSpeed: number;
}

export class JibGroupSettings {
  Fill: number;
  MaxArmLength: number;
  JoinTime: number;
  PairAngle: number;
  TurnRate: number;
}

export class JibHintSettings {
  TurnRate: number;
}

export class JibAimAssistSettings {
  Angle: number;
  Friction: number;
  Pull: number;
  WithMouse: boolean;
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
}

export class S_CameraState {
  CurrentPitch: number;
  CurrentYaw: number;
  TargetPitch: number;
  TargetYaw: number;
  LastInputDelta: Vector;
  InputMagnitude: number;
}
