import { amount, curve, flag, group } from "./Setting";

export const PLATFORMER_SETTINGS = group("For running and jumping.", {
  ArmScale: amount(
    2,
    0.1,
    10,
    "multiple of TargetArmLength",
    "The arm's length. It must be long enough to see a whole jump.",
  ),
  Height: amount(50, -200, 500, "cm", "How far above the pivot the camera looks."),
  LandingTime: amount(0.6, 0, 5, "s", "How long the camera takes to reach the height of a new floor."),
  LandingCurve: curve("Spring", "The shape of that movement."),
  LookAhead: amount(0.18, 0, 1, "s", "Looks at where the character will be after this long."),
  LookAheadTime: amount(1, 0, 5, "s", "How softly the look-ahead follows a change of direction."),
  FollowDelay: amount(
    1,
    0,
    30,
    "s",
    "How long the player must leave the view alone before it swings behind the runner.",
  ),
  FollowSpeed: amount(45, 0, 360, "degrees per second", "How fast it swings behind a runner who crosses the screen."),
  SlopeTilt: amount(0.5, 0, 1, "share of the slope", "How far the view tilts with the ground."),
  DropTilt: amount(
    20,
    0,
    60,
    "degrees",
    "How far the view tilts down at a drop. In a long fall it tilts twice as far.",
  ),
});

export const SHOULDER_SETTINGS = group("Over the shoulder, for aiming.", {
  ArmScale: amount(0.65, 0.1, 3, "multiple of TargetArmLength", "The arm's length."),
  Side: amount(60, 0, 300, "cm", "How far beside the head the camera is."),
  AimArmScale: amount(0.45, 0.1, 3, "multiple of TargetArmLength", "The arm's length while aiming."),
  AimFovScale: amount(
    0.65,
    0.1,
    1,
    "multiple of FieldOfView",
    "The field of view while aiming. Sensitivity falls with it.",
  ),
  AimSmoothingSpeed: amount(0, 0, 1000, "1/s", "Stands in for SmoothingSpeed while aiming. 0 is instant."),
  Time: amount(0.25, 0, 5, "s", "How long it takes to aim, or to swap sides."),
  Curve: curve("Spring", "The shape of those movements."),
});

export const RAIL_SETTINGS = group("A camera on a spline, or fixed, that watches the character.", {
  FollowTime: amount(0.5, 0, 10, "s", "How softly it follows the character's progress."),
  Lead: amount(0, -5000, 5000, "cm", "How far along the rail it stays ahead of the character. Below 0 it trails."),
});

export const FREE_FLY_SETTINGS = group("A camera that leaves the character and flies.", {
  Speed: amount(800, 0, 20000, "cm/s", "How fast it flies."),
  RollSpeed: amount(45, 0, 360, "degrees per second", "How fast it rolls."),
  ZoomSpeed: amount(40, 0, 360, "degrees per second", "How fast its field of view changes."),
});

export const GROUP_SETTINGS = group("Keeps the subject and the named targets in the picture.", {
  Fill: amount(0.8, 0.2, 1, "share of the picture", "How much of the picture's width or height the group may take."),
  MaxArmLength: amount(3000, 0, 20000, "cm", "How far the arm may grow to fit the group."),
  JoinTime: amount(0.8, 0, 10, "s", "How long the framing takes to admit a target, or to let one go."),
  PairAngle: amount(
    50,
    0,
    90,
    "degrees",
    "With one target, how far off the line between the two the view settles. 90 sees both in profile.",
  ),
  TurnRate: amount(2.5, 0, 30, "1/s", "How quickly it turns to that angle, once the player leaves the view alone."),
});

export const HINT_SETTINGS = group("Draws the view toward a point until the player looks elsewhere.", {
  TurnRate: amount(2, 0, 30, "1/s", "How quickly the view turns to the point."),
});

export const AIM_ASSIST_SETTINGS = group("Helps the crosshair onto the named targets.", {
  Angle: amount(6, 0.1, 45, "degrees", "How far outside a target's outline the help begins."),
  Friction: amount(0.5, 0, 0.95, "share of the sensitivity", "How much the look slows over a target."),
  Pull: amount(3, 0, 30, "1/s", "How quickly the crosshair is drawn to a target, while the player moves or looks."),
  WithMouse: flag(false, "Helps a mouse too, and not only a stick or a finger."),
});
