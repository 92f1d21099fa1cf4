import { Bounds } from "../Level/LevelFile";
import { Triple, Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { Anchor, Pose } from "./Anchor";
import { Intent } from "./Intent";
import { Space } from "./Space";
import { Subject } from "./Subject";
import { Target } from "./Target";
import { View } from "./View";

export type Device = "Mouse" | "Gamepad" | "Touch";

/** @internal A symbol, so that no method of a team's mode is taken for it. */
export const SETTLE = Symbol("settle");
/** @internal Likewise. */
export const MEMORY = Symbol("memory");

/**
 * A camera mode states where it would like the camera. Collision, blending and comfort come after it. Pushed as
 * a layer, the same mode runs on top of the one in effect.
 */
export interface Mode {
  /** The owner stands still, and the movement input comes to the mode as `controls.fly`. */
  readonly capturesMovement?: boolean;
  /** It runs on the wall clock: at full speed in slow motion, and in a pause. */
  readonly realTime?: boolean;
  /** When it ends, the player looks the way that they did before it. */
  readonly restoresView?: boolean;
  /** It means to leave the subject out of the picture, so a check does not hold that against it. */
  readonly looksAway?: boolean;
  update(intent: Intent, context: ModeContext): void;
  /**
   * @internal At a cut that has not moved the subject, a mode that has this is not made anew, but forgets its own
   * smoothing. Every yaw has just grown by `yawShift`.
   */
  [SETTLE]?(yawShift: number): void;
  /** @internal An object of the numbers that it keeps for good, which a replay from mid-game must be given. */
  readonly [MEMORY]?: object;
}

/** Makes a mode with fresh state: for each player, each time it comes into view, and after each cut. */
export type ModeFactory = (options: ModeOptions) => Mode;

export interface ModeOptions {
  /** For a mode: the highest priority is in effect; among equals, the latest. Default 0. */
  readonly priority?: number;
  /** For a layer: they run from the lowest order up; among equals, from the oldest. Default 0. */
  readonly order?: number;
  /** Seconds to blend in, and out again. At 0 a mode cuts. Default: the settings Transitions and BlendTime. */
  readonly blendTime?: number;
  /** For a rail or a placed style: the points of its spline. One point makes a fixed camera. For a hint: where to look. */
  readonly points?: readonly Triple[];
  /** For Confine: the box that the camera stays in, in the space of the points. */
  readonly bounds?: Bounds;
  /** What the points and the bounds move with. Whoever gives it keeps it up to date. */
  readonly carrier?: Pose;
  /** For a rail: seconds from end to end. Without it, the rail follows the character's progress. */
  readonly duration?: number;
  /** The names of the targets that the mode sees. Default: all. */
  readonly targets?: readonly string[];
  /** Stands in for the mode's own `restoresView`. */
  readonly restoreView?: boolean;
  /** @internal It was pushed so many seconds before the next frame begins. Below 0, within that frame. */
  readonly age?: number;
  /** @internal What pushed it will do so again by itself, so a saved state leaves it out. Its handle is below 0. */
  readonly transient?: boolean;
  /** @internal The handle that it had when it was saved. It gets that again unless it is in use. */
  readonly handle?: number;
}

/** @internal A copy of what a file can hold. A game may pass its own objects to its own modes, and those stay out. */
export function plainOptions(options: ModeOptions): ModeOptions {
  return (plain(options, 0) ?? {}) as ModeOptions;
}

function plain(value: unknown, depth: number): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (!value || depth > 4) return undefined;
  if (Array.isArray(value)) return value.map((item) => plain(item, depth + 1));
  if (Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  return Object.fromEntries(Object.entries(value as object).map(([name, item]) => [name, plain(item, depth + 1)]));
}

/** What the player holds, besides look. Game code sets these; modes read them. */
export class Controls {
  aiming = false;
  /** 1 for the right shoulder, -1 for the left. */
  side = 1;
  /** Forward, right and up, each from -1 to 1, while a mode captures movement. */
  readonly fly = new Vec();
  /** Likewise: rolls to the right, and zooms in. */
  flyRoll = 0;
  flyZoom = 0;
  /** Where the lock-on target is, if there is one. */
  readonly target = new Vec();
  hasTarget = false;
  /** The size of that target. 0 if it is not known. */
  targetRadius = 0;
  targetHalfHeight = 0;
  /** Changes when `target` is another actor, and not the same one moving. */
  targetId = 0;
}

/** What a mode may know. Lengths are in cm, angles in degrees, and Z is up whatever the gravity. */
export interface ModeContext {
  /** Game seconds in this frame. It can be 0. */
  readonly dt: number;
  /** Game seconds since the mode was pushed. */
  readonly time: number;
  /** The values in effect, after preset and preferences. */
  readonly settings: Readonly<S_CameraSettings>;
  readonly subject: Readonly<Subject>;
  readonly controls: Readonly<Controls>;
  /** The named targets, in the order that they came in. */
  readonly targets: readonly Readonly<Target>[];
  /** The player's look angles, and the seconds since the player last changed them. */
  readonly yaw: number;
  readonly pitch: number;
  readonly idleTime: number;
  /** The device that looked last, and this frame's look input as it came: `x` is right, and `y` is down. */
  readonly device: Device;
  readonly lookInput: Readonly<Vec>;
  readonly aspect: number;
  /** The aspect ratio at which `intent.fov` is horizontal: 16:9, unless the game constrains its camera. */
  readonly fovAspect: number;
  /** The share, from 0 to 1, of this mode's turn that a blend lets through in this frame. */
  readonly influence: number;
  /** The previous frame's view. */
  readonly view: Readonly<View>;
  /** @internal How far Confine moved the camera in the previous frame. */
  readonly confined: Vec;
  /** Converts from the world, and from the space of the mode's `points`. */
  readonly space: Space;
  readonly anchor: Anchor;
  /** A name ignores case. */
  target(name: string): Readonly<Target> | undefined;
  /** The game's number of that name. Until it is set: 1 while the pawn has such a gameplay tag, and else 0. */
  parameter(name: string): number;
  /**
   * The share of a line, from 0 to 1, that is clear. All modes share four a frame. One more waits its turn, and
   * meanwhile gets the answer that it had last, or 1.
   */
  trace(from: Vec, to: Vec): number;
  /** Tells the game, in a `TargetLost` event, that the mode no longer frames this target. */
  letGo(target: Readonly<Target>, reason: string): void;
}
