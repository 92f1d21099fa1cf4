import { MAX_FOV } from "../Math/Lens";
import { COLLISION_SETTINGS } from "./CollisionSettings";
import { ModeSettings } from "./DeclaredSettings";
import { EFFECT_SETTINGS, SHAKE_SETTINGS, ZOOM_SETTINGS } from "./EffectGroups";
import { LOCK_ON_SETTINGS } from "./LockOnGroup";
import {
  AIM_ASSIST_SETTINGS,
  GROUP_SETTINGS,
  HINT_SETTINGS,
  FREE_FLY_SETTINGS,
  PLATFORMER_SETTINGS,
  RAIL_SETTINGS,
  SHOULDER_SETTINGS,
} from "./ModeGroups";
import { Rule } from "./Rules";
import { amount, category, choice, flag, offset, PatchOf, Setting, ValuesOf } from "./Setting";
import { Styles } from "./Style";
import { Transition } from "./Transitions";

export const PRESET_NAMES = ["Default", "Platformer", "Action", "Shooter", "Comfort"] as const;

const DefaultMode: Setting<string> = {
  kind: "text",
  initial: "Follow",
  tooltip: "The mode in effect while no other is pushed: a built-in one, a style, or one from ModeModules.",
};

/**
 * The settings table. After changing it, run `npm run generate`.
 * Blueprints store only the fields that differ from these defaults, by name: never rename one.
 */
// prettier-ignore
export const SETTINGS = {
  ...category("Preset", {
    Preset: choice("Default", "EJibPreset", PRESET_NAMES, "A preset supplies every field that is not overridden, and the player's preferences come last."),
    DefaultMode,
  }),
  ...category("Look", {
    MouseSensitivity: amount(100, 0, 2000, "degrees per second at input 1", "How far the mouse turns the view. 156.25 matches the Third Person template."),
    GamepadSensitivity: amount(150, 0, 2000, "degrees per second", "How fast a full stick turns the view."),
    TouchSensitivity: amount(12, 0, 2000, "degrees per second at input 1", "How far a drag turns the view. The input is in pixels: 12 gives 0.192 degrees a pixel."),
    InvertXAxis: flag(false, "Pushing right looks left."),
    InvertYAxis: flag(false, "Pushing up looks down."),
    PitchMin: amount(-89, -90, 90, "degrees", "How far down the player can look."),
    PitchMax: amount(89, -90, 90, "degrees", "How far up the player can look."),
    SmoothingSpeed: amount(20, 0, 1000, "1/s", "How quickly the view catches up with the input. 0 is instant."),
    StickDeadZone: amount(0, 0, 0.9, "share of a full stick", "A radial dead zone for raw sticks, on top of any that the input action has."),
    StickExponent: amount(1, 0.2, 5, "exponent", "The stick's response curve. Above 1, small pushes turn more finely."),
    StickPrediction: amount(0, 0, 1, "share of the lag", "Leads a held stick to cancel the lag of smoothing."),
    RecenterTime: amount(0.3, 0, 5, "s", "How long Recenter takes to swing behind the character."),
    LookAfterCinematic: choice("AsBefore", "EJibLookAfterCinematic", ["AsBefore", "AsLastShot", "FromBehind"], "How the player looks when a cinematic, or any other view target, gives the view back."),
    LookAtDistance: amount(1500, 50, 100000, "cm", "How far ahead the aim point lies, for head tracking."),
  }),
  ...category("Arm", {
    TargetArmLength: amount(300, 0, 10000, "cm", "The camera's distance behind the pivot."),
    FieldOfView: amount(90, 20, MAX_FOV, "degrees", "Horizontal at 16:9. Wider screens see wider."),
    TargetOffset: offset([0, 0, 0], "Moves the arm's origin, in world space."),
    SocketOffset: offset([0, 0, 0], "Moves the arm's end, in camera space."),
    HeadClearance: { ...amount(25, 0, 200, "cm", "How far above the head a fully shortened arm holds the camera."), formerly: 15 },
    CrouchOffsetBlendMultiplier: amount(5, 0, 100, "1/s", "How quickly the camera follows a crouch. 5 takes 0.2 s; 0 is instant."),
    StepSmoothingTime: amount(0.2, 0, 2, "s", "How long a step up or down takes to reach the camera."),
    GravityTurnTime: amount(0.6, 0, 5, "s", "How long the view takes to follow a sudden change of gravity. A gradual one is followed at once."),
    TeleportDistance: amount(400, 50, 100000, "cm", "A jump of this much in one frame, which the owner's speed does not explain, makes the camera cut."),
    Zoom: ZOOM_SETTINGS,
  }),
  ...category("Collision", {
    ...COLLISION_SETTINGS,
    OwnerFade: choice("Hide", "EJibOwnerFade", ["Off", "Hide", "Fade"], "What happens to the owner when a tight place puts its body in the way. Fade sets the scalar parameter CameraFade on its materials."),
  }),
  ...category("Comfort", {
    ReducedMotion: flag(false, "Removes shake, impulses, roll, FOV kick and automatic turning, in every mode. Limits on look stay."),
    ShakeScale: amount(1, 0, 2, "multiplier", "Scales all shake and impulses."),
    AutoFollow: flag(true, "Lets a mode swing behind the moving character."),
  }),
  ...category("Effects", { Shake: SHAKE_SETTINGS, Effects: EFFECT_SETTINGS }),
  ...category("Modes", {
    BlendTime: amount(0.5, 0, 10, "s", "How long a change of mode takes when neither the caller nor a transition gives a time."),
    Platformer: PLATFORMER_SETTINGS,
    Shoulder: SHOULDER_SETTINGS,
    LockOn: LOCK_ON_SETTINGS,
    Rail: RAIL_SETTINGS,
    FreeFly: FREE_FLY_SETTINGS,
    Group: GROUP_SETTINGS,
    Hint: HINT_SETTINGS,
    AimAssist: AIM_ASSIST_SETTINGS,
  }),
};

/** The settings that are lists and not rows. */
export type Lists = {
  /** By name. */
  Styles: Styles;
  /** The styles and modes that are always on, as layers. */
  Layers: readonly string[];
  Rules: readonly Rule[];
  Transitions: readonly Transition[];
  ModeSettings: ModeSettings;
};

export type Settings = ValuesOf<typeof SETTINGS> & Lists;

/** What a designer chose. A field that is present wins over the preset, even at its default. Only files use `version`. */
export type SettingsPatch = PatchOf<typeof SETTINGS> & Partial<Lists> & { version?: 1 | 2 };
