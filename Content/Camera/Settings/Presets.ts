import { Settings, SettingsPatch } from "./Table";

export const PRESETS: Record<Settings["Preset"], SettingsPatch> = {
  Default: {},
  Platformer: {
    DefaultMode: "Platformer",
    PitchMin: -70,
    PitchMax: 50,
    SmoothingSpeed: 14,
    // Its arm is twice as long, and comes in from further out.
    MaxPullInSpeed: 4500,
  },
  Action: {
    TargetArmLength: 400,
    // A third more arm to take in.
    MaxPullInSpeed: 2200,
    FieldOfView: 85,
    SocketOffset: [0, 30, 20],
    GamepadSensitivity: 200,
    PitchMin: -75,
    PitchMax: 65,
  },
  Shooter: {
    DefaultMode: "Shoulder",
    SmoothingSpeed: 0,
    GamepadSensitivity: 180,
    StickExponent: 1.8,
    // Any nearer, and the body takes a quarter of the picture before a wall has had its say.
    Shoulder: { AimArmScale: 0.55 },
  },
  Comfort: {
    ReducedMotion: true,
    AutoFollow: false,
    TargetArmLength: 380,
    GamepadSensitivity: 110,
    StepSmoothingTime: 0.3,
    ArmHoldTime: 0.3,
  },
};
