import { Styles } from "./Style";

/** Styles to start from. None is in effect until it is copied into the settings. Blueprints store them by position: append only. */
// prettier-ignore
export const STARTER_STYLES: Styles = {
  Sprint: [
    { Add: "ArmLength", By: "Speed", Keys: [[300, 0], [600, 120]], Smoothing: 0.8 },
    { Add: "FieldOfView", By: "Speed", Keys: [[300, 0], [600, 12]], Smoothing: 0.8 },
  ],
  Indoor: [
    { Scale: "ArmLength", Value: 0.6 },
    { Add: "Right", Value: 35 },
  ],
  Peek: [
    { Set: "YawRange", Value: 40 },
    { Set: "PitchMin", Value: -25 },
    { Set: "PitchMax", Value: 25 },
    { Add: "Right", Value: 50 },
  ],
  Lag: [
    { Set: "Lag", Value: 0.12 },
    { Set: "VerticalLag", Value: 0.2 },
  ],
  PitchArm: [{ Scale: "ArmLength", By: "Pitch", Keys: [[-60, 1.6], [0, 1], [45, 0.5]] }],
  LeftThird: [{ Set: "ScreenX", Value: -0.33 }],
  SoftFollow: [
    { Scale: "ArmLength", Value: 1.6 },
    { Set: "ScreenY", Value: 0.1 },
    { Set: "DeadZoneX", Value: 0.15 },
    { Set: "DeadZoneY", Value: 0.25 },
    { Set: "Lag", Value: 0.15 },
    { Set: "VerticalLag", Value: 0.1 },
    { Set: "LookAhead", Value: 0.35 },
  ],
  TopDown: [
    { Set: "Yaw", Value: 0 },
    { Set: "Pitch", Value: -60 },
    { Set: "ArmLength", Value: 1400 },
    { Set: "FieldOfView", Value: 70 },
    { Set: "PullIn", Value: 0 },
  ],
  Isometric: [
    { Set: "Yaw", Value: 45 },
    { Set: "Pitch", Value: -35.26 },
    { Set: "ArmLength", Value: 3000 },
    { Set: "OrthoWidth", Value: 2000 },
    { Set: "PullIn", Value: 0 },
  ],
  Side: [
    { Set: "Yaw", Value: -90 },
    { Set: "Pitch", Value: -5 },
    { Set: "ArmLength", Value: 900 },
    { Set: "FieldOfView", Value: 70 },
    { Set: "PullIn", Value: 0 },
    { Set: "LookAhead", Value: 0.3 },
    { Set: "DeadZoneY", Value: 0.4 },
    { Set: "VerticalLag", Value: 0.2 },
  ],
  Security: [
    { Set: "Placed", Value: 1 },
    { Set: "FieldOfView", Value: 70 },
    { Set: "DeadZoneX", Value: 0.6 },
    { Set: "DeadZoneY", Value: 0.4 },
    { Set: "Lag", Value: 0.15 },
    { Set: "VerticalLag", Value: 0.15 },
  ],
  AimFocus: [{ Set: "Aperture", Value: 1.2, By: "Aiming", Smoothing: 0.3 }],
  HurtVignette: [{ Set: "Vignette", Value: 0.9, By: "Hurt", Smoothing: 0.4 }],
  HandHeld: [
    { Set: "Sway", Value: 0.8 },
    { Set: "SwayRate", Value: 0.4 },
  ],
  Finisher: [
    { Add: "Yaw", By: "Time", Keys: [[0, 0], [2.5, 360]], Ease: true },
    { Add: "Pitch", Value: -12 },
    { Add: "PivotHeight", Value: -40 },
    { Set: "Duration", Value: 2.5 },
  ],
  FlyBy: [
    { Set: "Placed", Value: 1 },
    { Set: "PathPosition", By: "Time", Keys: [[0, 0], [4, 1]], Ease: true },
    { Set: "Duration", Value: 4 },
  ],
  SwingBehind: [{ Set: "AutoFollow", Value: 60 }],
};
