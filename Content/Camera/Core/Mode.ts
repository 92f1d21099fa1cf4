import { Triple, Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { Intent } from "./Intent";
import { Subject } from "./Subject";
import { View } from "./View";

/** A camera mode states where it would like the camera. Collision, blending and comfort come after it. */
export interface Mode {
  /** The owner stands still, and the movement input comes to the mode as `controls.fly`. */
  readonly capturesMovement?: boolean;
  update(intent: Intent, context: ModeContext): void;
}

/** Makes a mode with fresh state: for each player, each time it comes into view, and after each cut. */
export type ModeFactory = (options: ModeOptions) => Mode;

export interface ModeOptions {
  /** The highest priority is in effect; among equals, the latest. Default 0. */
  readonly priority?: number;
  /** Seconds to blend in, and out again. 0 cuts. Default: the BlendTime setting. */
  readonly blendTime?: number;
  /** For a rail: the points of its spline. One point makes a fixed camera. */
  readonly points?: readonly Triple[];
  /** For a rail: seconds from end to end. Without it, the rail follows the character's progress. */
  readonly duration?: number;
}

/** What the player holds, besides look. Game code sets these; modes read them. */
export class Controls {
  aiming = false;
  /** 1 for the right shoulder, -1 for the left. */
  side = 1;
  /** Forward, right and up, each from -1 to 1, while a mode captures movement. */
  readonly fly = new Vec();
  /** Where the lock-on target is, if there is one. */
  readonly target = new Vec();
  hasTarget = false;
  /** The size of that target. 0 if it is not known. */
  targetRadius = 0;
  targetHalfHeight = 0;
  /** Changes when `target` is another actor, and not the same one moving. */
  targetId = 0;
}

/** What a mode may know. Lengths are in cm, angles in degrees. */
export interface ModeContext {
  /** Game seconds in this frame. It can be 0. */
  readonly dt: number;
  /** Game seconds since the mode was pushed. */
  readonly time: number;
  /** The values in effect, after preset and preferences. */
  readonly settings: Readonly<S_CameraSettings>;
  readonly subject: Readonly<Subject>;
  readonly controls: Readonly<Controls>;
  /** The player's look angles, and the seconds since the player last changed them. */
  readonly yaw: number;
  readonly pitch: number;
  readonly idleTime: number;
  readonly aspect: number;
  /** The share, from 0 to 1, of this mode's turn that a blend lets through in this frame. */
  readonly influence: number;
  /** The previous frame's view. */
  readonly view: Readonly<View>;
  /** The share of a line, from 0 to 1, that is clear. All modes share two a frame; any more report 1. */
  trace(from: Vec, to: Vec): number;
}
