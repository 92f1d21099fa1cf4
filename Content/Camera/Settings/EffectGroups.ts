import { amount, curve, group } from "./Setting";

export const ZOOM_SETTINGS = group("How the player changes the arm's length.", {
  Step: amount(0.12, 0, 1, "share of the length", "What one notch of the wheel changes. 0 turns zoom off."),
  Nearest: amount(0.4, 0.05, 1, "multiple of TargetArmLength", "The shortest that the player can make the arm."),
  Farthest: amount(2, 1, 10, "multiple of TargetArmLength", "The longest that the player can make the arm."),
  Time: amount(0.2, 0, 5, "s", "How long the arm takes to follow the wheel."),
  Curve: curve("InterpTo", "The shape of that movement."),
});

export const SHAKE_SETTINGS = group("Shake grows with the square of a trauma from 0 to 1.", {
  Angle: amount(3, 0, 30, "degrees", "The largest yaw, pitch and roll, at full trauma."),
  Distance: amount(8, 0, 100, "cm", "The largest movement, at full trauma."),
  Frequency: amount(14, 0.1, 60, "Hz", "How often the shake changes direction."),
  Decay: amount(1, 0.01, 20, "trauma per second", "How quickly it dies down."),
  Seed: {
    ...amount(0, 0, 1000000, "whole number", "Picks the pattern. The same seed shakes the same way."),
    kind: "integer" as const,
  },
});

export const EFFECT_SETTINGS = group("Roll, FOV kick and impulses.", {
  RollTime: amount(0.4, 0, 10, "s", "How long the view takes to reach a roll that game code sets."),
  KickTime: amount(0.1, 0.01, 2, "s", "How long a FOV kick takes to peak. It has faded after six times as long."),
  ImpulseTime: amount(0.06, 0.01, 2, "s", "How long an impulse takes to peak. It has faded after six times as long."),
});
