import { amount, group } from "./Setting";

export const LOCK_ON_SETTINGS = group("Keeps the character and a target in frame.", {
  TurnRate: amount(5, 0, 30, "1/s", "How quickly the view turns to the target."),
  MaxTurnSpeed: amount(170, 10, 1000, "degrees per second", "The fastest that it turns."),
  OverheadRadius: amount(
    250,
    1,
    2000,
    "cm",
    "Nearer than this, along the ground, the turn fades, so a target that passes overhead cannot spin the view.",
  ),
  Pitch: amount(-15, -60, 30, "degrees", "The pitch for a target at eye height."),
  MaxArmLength: amount(1200, 0, 10000, "cm", "How far the arm may grow to keep both in frame."),
  SwitchTime: amount(0.4, 0, 5, "s", "How long the framing takes to move to another target."),
  HiddenTime: amount(2, 0.1, 60, "s", "It lets go of a target that has been hidden this long."),
  Priority: amount(
    0,
    -1000,
    1000,
    "priority",
    "The priority at which LockOn pushes it. Under a mode of a higher one, LockOn returns false.",
  ),
  Range: amount(3000, 0, 100000, "cm", "How far away SwitchTarget looks for actors tagged CameraTarget."),
});
