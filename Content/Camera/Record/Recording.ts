import { Triple } from "../Math/Vec";

export const RECORDING_VERSION = 1;

/** The seconds that the recorder keeps. */
export const KEPT_SECONDS = 60;

/** The least that it keeps before those, for a replay to run through unseen: blends and smoothing in modes end in it. */
export const LEAD_IN_SECONDS = 20;

/** The most seconds between the steps that a recording can start at. Two of them fall in a lead-in. */
export const START_INTERVAL = 15;

/** Seconds that a replay is given after a keyframe, to go over to other settings or fall in with the recorded camera. */
export const SETTLING = 3;

/** A number's value in each step: the value alone, or [value, steps] where it held. null is a number that was not finite. */
export type Track = (number | null | [value: number | null, steps: number])[];

/** A command that came before a step. `handle` is what it gave, by which a later `release` names it. */
export interface RecordedCall {
  step: number;
  send: [name: string, ...args: unknown[]];
  handle?: number;
}

/** What a running mode or layer had built up, such as the roll of FreeFly. */
export interface ModeMemory {
  name: string;
  numbers: Record<string, number>;
}

/** The fields of each object in the rig's stages, by the way to it. */
export type StageMemory = Record<string, Record<string, number | boolean | string>>;

/** What the rig had built up by the end of a step. */
export interface Keyframe {
  step: number;
  /** The rig's game time, and that of its default mode. */
  clock: number;
  defaultModeTime: number;
  /** Where the origin of the rig's space lay in the level. */
  origin: Triple;
  /** The modes in rising rank, and then the layers. */
  modes: ModeMemory[];
  stages: StageMemory;
}

/**
 * A scenario's `recording`. A step is one update of the rig, or a frame of a pause. One that takes no time places
 * the camera anew within the same frame. Places are the level's, wherever the world's origin was.
 */
export interface Recording {
  version: typeof RECORDING_VERSION;
  /** The camera was running before the first step, so a replay needs a moment to fall in with it. */
  midGame: boolean;
  steps: number;
  /** The step that is at 0 s. Those up to it only bring the camera to the state that it had. Default 0. */
  leadIn?: number;
  calls: RecordedCall[];
  /** From mid-game: one at the first step, and more in the lead-in. */
  keyframes?: Keyframe[];
  /** By the names of Tracks.ts. */
  tracks: Record<string, Track>;
  parameters: Record<string, Track>;
}
