/** A limit on yaw that is this far off is none. */
export const NO_LIMIT = 1e9;

/** One number of a camera. After changing a row, run `npm run generate`. */
export interface Field {
  readonly about: string;
  readonly unit?: string;
  /** Default: 0. Some are filled from the settings before a mode sees them. */
  readonly initial?: number;
  /**
   * Default: in a straight line. A `speed` of smoothing blends by the lag that it gives. For an `optional` number 0
   * means "none" and not "very little", so it keeps its value, and a second number, its share, fades.
   */
  readonly blend?: "speed" | "optional";
  /** Its name in a style. Without one, only code sets it. */
  readonly style?: string;
  /** A style's changes stop at these. Where there are both, a style that sets a value outside them is refused. */
  readonly min?: number;
  readonly max?: number;
  /**
   * The property of the engine's camera component that takes it while it is off its initial value, such as
   * `PostProcessSettings.VignetteIntensity`. It is then in the view and the trace too.
   */
  readonly engine?: string;
  /** A mode does not set it by name: a method of the intent or a stage of the rig does. */
  readonly internal?: boolean;
  /** The intent has no such number: Modes/StyleAccess.ts gives it its effect. */
  readonly derived?: boolean;
}

/** Blueprints store a style's fields by position, so add new rows at the end. */
// prettier-ignore
const TABLE = {
  armLength: { style: "ArmLength", unit: "cm", min: 0, about: "The camera's distance behind the pivot." },
  fov: { style: "FieldOfView", unit: "degrees", about: "Horizontal at 16:9." },
  forward: { style: "Forward", unit: "cm", derived: true, about: "Moves the arm's end forward." },
  right: { style: "Right", unit: "cm", derived: true, about: "Moves the arm's end to the right." },
  up: { style: "Up", unit: "cm", derived: true, about: "Moves the arm's end up." },
  pivotHeight: { style: "PivotHeight", unit: "cm", derived: true, about: "How far above the subject's eyes the arm starts." },
  tilt: { style: "Tilt", unit: "degrees", about: "Added to the player's pitch in the view." },
  roll: { style: "Roll", unit: "degrees", about: "Rolls the view." },
  sensitivity: { style: "Sensitivity", unit: "multiplier", initial: 1, min: 0, about: "Multiplies the look sensitivity." },
  lag: { style: "Lag", unit: "s", min: 0, about: "How much level travel the pivot trails by." },
  verticalLag: { style: "VerticalLag", unit: "s", min: 0, about: "How much rise or fall the pivot trails by." },
  yawRange: { style: "YawRange", unit: "degrees", derived: true, about: "How far the player can look to either side of where the subject faced. 180 is no limit." },
  pitchMin: { style: "PitchMin", unit: "degrees", about: "How far down the player can look." },
  pitchMax: { style: "PitchMax", unit: "degrees", about: "How far up the player can look." },
  keepAim: { style: "KeepAim", unit: "share", min: 0, max: 1, about: "At 1 the point under the crosshair stays there when solids move the camera. It is 1 while the player aims." },
  looksAway: { style: "LooksAway", unit: "share", min: 0, max: 1, about: "At 1 the shot need not show the subject: nothing keeps it in the picture, and a check does not ask for it." },
  viewYaw: { style: "Yaw", unit: "degrees", derived: true, about: "Set holds the view at this yaw in the world, and the player moves relative to the picture. Add swings the camera to the right, and leaves the player's yaw alone." },
  viewPitch: { style: "Pitch", unit: "degrees", min: -90, max: 90, derived: true, about: "Set holds the view at this pitch. Add swings the view up, and leaves the player's pitch alone." },
  screenX: { style: "ScreenX", unit: "half pictures", min: -1, max: 1, about: "Where the pivot stands in the picture, from -1 at its left edge to 1 at its right." },
  screenY: { style: "ScreenY", unit: "half pictures", min: -1, max: 1, about: "Where the pivot stands in the picture, from -1 at its bottom to 1 at its top." },
  deadZoneX: { style: "DeadZoneX", unit: "half pictures", min: 0, max: 1, about: "How far to either side the subject can move before the camera follows. 1 is as wide as the picture." },
  deadZoneY: { style: "DeadZoneY", unit: "half pictures", min: 0, max: 1, about: "How far up or down the subject can move before the camera follows. 1 is as tall as the picture." },
  lookAhead: { style: "LookAhead", unit: "s", min: 0, about: "How much level travel the pivot leads by." },
  autoFollow: { style: "AutoFollow", unit: "degrees per second", min: 0, about: "How fast the view swings behind a runner who crosses the picture and has left the view alone." },
  placed: { style: "Placed", unit: "share", min: 0, max: 1, derived: true, about: "At 1 the camera stands on the points that the style was pushed with, and watches the subject." },
  pathPosition: { style: "PathPosition", unit: "share", min: 0, max: 1, derived: true, about: "Where a placed camera is, from 0 at its first point to 1 at its last. Unset, it follows the subject's progress." },
  pullIn: { style: "PullIn", unit: "share", initial: 1, min: 0, max: 1, about: "At 0 what lies between the camera and the subject does not shorten the arm. The camera still stays out of solids." },
  sway: { style: "Sway", unit: "degrees", min: 0, about: "How far the view drifts, as if held by hand. The aim does not." },
  swayRate: { style: "SwayRate", unit: "Hz", initial: 0.4, min: 0, about: "How fast it drifts." },
  aperture: { style: "Aperture", unit: "f-number", min: 0, blend: "optional", engine: "PostProcessSettings.DepthOfFieldFstop", about: "Depth of field: the lower, the more blur. 0 is none." },
  focusDistance: { style: "FocusDistance", unit: "cm", min: 0, blend: "optional", engine: "PostProcessSettings.DepthOfFieldFocalDistance", about: "What is sharp, along the view. 0 is the subject." },
  vignette: { style: "Vignette", unit: "share", min: 0, max: 1, engine: "PostProcessSettings.VignetteIntensity", about: "Darkens the picture's corners." },
  orthoWidth: { style: "OrthoWidth", unit: "cm", min: 0, blend: "optional", engine: "OrthoWidth", about: "The width of an orthographic picture. 0 is perspective." },
  duration: { style: "Duration", unit: "s", min: 0, derived: true, about: "The style ends by itself after this long. 0 is never." },
  firstPerson: { style: "FirstPerson", unit: "share", min: 0, max: 1, about: "At 1 the subject is hidden once the camera reaches it. A style also takes the camera there." },
  turnYaw: { unit: "degrees", about: "How far to turn the player's view to the right in this frame." },
  turnPitch: { unit: "degrees", about: "How far to turn the player's view up in this frame." },
  moveTurn: { unit: "degrees", about: "Added to the player's yaw to give forward for the character, while the camera is on its arm." },
  smoothingSpeed: { unit: "1/s", blend: "speed", about: "Stands in for SmoothingSpeed." },
  keepFocus: { unit: "share", about: "How firmly `focus` is kept in the picture when solids move the camera." },
  focusRadius: { unit: "cm", about: "The size of `focus`." },
  tether: { internal: true, initial: 1, about: "At 1 the camera is on its arm. At 0 it has the place given to `detach`." },
  yawShare: { internal: true, initial: 1, about: "The player's share in the view's yaw." },
  pitchShare: { internal: true, initial: 1, about: "The player's share in the view's pitch." },
  screenXShare: { internal: true, about: "At 1 `screenX` alone places the pivot. At 0 it adds to what the socket does." },
  screenYShare: { internal: true, about: "Likewise, for `screenY`." },
  pans: { internal: true, about: "At 1 the camera is placed, and composes its picture by turning." },
  yawMin: { internal: true, initial: -NO_LIMIT, about: "How far left the player can look. `limitYaw` sets it." },
  yawMax: { internal: true, initial: NO_LIMIT, about: "How far right the player can look. `limitYaw` sets it." },
  yaw: { internal: true, about: "The view's yaw: the player's, or what a mode has made of it." },
  pitch: { internal: true, about: "The view's pitch: the player's, or what a mode has made of it." },
  moveYaw: { internal: true, about: "Forward for the character, while the view's yaw is not the player's." },
  heldYaw: { internal: true, about: "The player's yaw when the last frame ended, which was within its limits." },
  heldPitch: { internal: true, about: "The player's pitch when the last frame ended, which was within its limits." },
  aimedElsewhere: { internal: true, about: "At 1 a detached camera has the subject well out of its picture." },
} as const;

type Table = typeof TABLE;
type NamesWith<Column> = { [Name in keyof Table]: Table[Name] extends Column ? Name : never }[keyof Table];

export type StyleField = Table[NamesWith<{ style: string }>]["style"];
export type DerivedField = Table[NamesWith<{ style: string; derived: true }>]["style"];

export interface NamedField extends Field {
  readonly name: string;
}

/** The one list from which the intent, the view, styles, the schema, the docs and the write to the engine are made. */
export const FIELDS: readonly NamedField[] = Object.entries(TABLE).map(([name, field]) => ({ ...field, name }));

export const ENGINE_FIELDS = FIELDS.filter((field) => field.engine);

export function fieldNamed(name: StyleField): NamedField {
  return FIELDS.find(({ style }) => style === name) as NamedField;
}

export function tooltipOf({ about, unit }: Field): string {
  return unit ? `${about} Unit: ${unit}.` : about;
}
