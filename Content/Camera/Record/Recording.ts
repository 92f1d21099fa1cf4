export const RECORDING_VERSION = 1;

/** The seconds that the recorder keeps. */
export const KEPT_SECONDS = 60;

/**
 * The seconds that it keeps before those, for a replay to run through unseen. A camera that joins in at a wall can
 * take ten seconds to forget that it did.
 */
export const LEAD_IN_SECONDS = 20;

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
  /** At the first step: the modes in rising rank, and then the layers. */
  modes?: ModeMemory[];
  /** By the names of Tracks.ts. */
  tracks: Record<string, Track>;
  parameters: Record<string, Track>;
}
