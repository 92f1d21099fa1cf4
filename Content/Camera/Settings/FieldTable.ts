/** A limit on yaw that is this far off is none. */
export const NO_LIMIT = 1e9;

/** One number of a camera. After changing a row, run `npm run generate`. */
export interface Field {
  readonly about: string;
  readonly unit?: string;
  /** Default: 0. Some are filled from the settings before a mode sees them. */
  readonly initial?: number;
  /** Default: in a straight line. A `speed` of smoothing blends by the lag that it gives. */
  readonly blend?: "speed";
  /** Its name in a style. Without one, only code sets it. */
  readonly style?: string;
  /** A style's changes stop at these. */
  readonly min?: number;
  readonly max?: number;
  /**
   * The property of the engine's camera component that takes it while it is off its initial value, such as
   * `PostProcessSettings.VignetteIntensity`. It is then in the view and the trace too.
   */
  readonly engine?: string;
  /** A mode does not set it by name: a method of the intent or a stage of the rig does. */
  readonly internal?: boolean;
  /** The intent has no such number: Modes/StyleAccess.ts works it out from others. */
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
  turnYaw: { unit: "degrees", about: "How far to turn the player's view to the right in this frame." },
  turnPitch: { unit: "degrees", about: "How far to turn the player's view up in this frame." },
  moveTurn: { unit: "degrees", about: "Added to the player's yaw to give forward for the character, while the camera is on its arm." },
  smoothingSpeed: { unit: "1/s", blend: "speed", about: "Stands in for SmoothingSpeed." },
  keepFocus: { unit: "share", about: "How firmly `focus` is kept in the picture when solids move the camera." },
  focusRadius: { unit: "cm", about: "The size of `focus`." },
  firstPerson: { unit: "share", about: "At 1 the subject is hidden once the camera reaches it." },
  tether: { internal: true, initial: 1, about: "At 1 the player steers the view. At 0 it has the angles given to `detach`." },
  pullIn: { internal: true, initial: 1, about: "At 1 what lies between the subject and the camera shortens the arm. At 0 the camera only stays out of solids." },
  yawMin: { internal: true, initial: -NO_LIMIT, about: "How far left the player can look. `limitYaw` sets it." },
  yawMax: { internal: true, initial: NO_LIMIT, about: "How far right the player can look. `limitYaw` sets it." },
  yaw: { internal: true, about: "The view's yaw: the player's, or that given to `detach`." },
  pitch: { internal: true, about: "The view's pitch: the player's, or that given to `detach`." },
  moveYaw: { internal: true, about: "Forward for the character, under a detached camera." },
  heldYaw: { internal: true, about: "The player's yaw when the last frame ended, which was within its limits." },
  heldPitch: { internal: true, about: "The player's pitch when the last frame ended, which was within its limits." },
  aimedElsewhere: { internal: true, about: "At 1 a detached camera has the subject well out of its picture." },
} as const;

type Table = typeof TABLE;
type NamesWith<Column> = { [Name in keyof Table]: Table[Name] extends Column ? Name : never }[keyof Table];

export type StyleField = Table[NamesWith<{ style: string }>]["style"];
export type DerivedName = NamesWith<{ derived: true }>;

export interface NamedField extends Field {
  readonly name: string;
}

/** The one list from which the intent, the view, styles, the schema, the docs and the write to the engine are made. */
export const FIELDS: readonly NamedField[] = Object.entries(TABLE).map(([name, field]) => ({ ...field, name }));

export const ENGINE_FIELDS = FIELDS.filter((field) => field.engine);

export function tooltipOf({ about, unit }: Field): string {
  return unit ? `${about} Unit: ${unit}.` : about;
}
