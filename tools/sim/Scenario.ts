import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Preferences } from "../../Content/Camera/Settings/Preferences";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import type { Box } from "../level/Box";

export type Pair = readonly [number, number];

export const DEFAULT_FPS = 60;

/** Times are real seconds. */
export interface TimelineEvent {
  at: number;

  /** How long the next fields are held. */
  for?: number;
  /** Right and forward, relative to the camera. */
  move?: Pair;
  /** Up or down, from -1 to 1, in free-fly. */
  rise?: number;
  stick?: Pair;
  /** Totals over the span: mouse units, pixels of a drag, and notches of the wheel (positive moves in). */
  mouse?: Pair;
  touch?: Pair;
  zoom?: number;

  /** The rest happen once, before the first frame that starts at or after `at`. */
  crouch?: boolean;
  jump?: boolean;
  /** The feet's new place. The camera cuts. */
  teleport?: Triple;
  cut?: boolean;
  /** Merged into the settings so far. */
  settings?: SettingsPatch;
  /** Replaces the player's preferences. */
  preferences?: Preferences;
  /** 0 pauses the game. */
  timeScale?: number;
  aspect?: number;
  /** Replaces the mode that the timeline last asked for. `blend`, `points` and `duration` go with it. */
  mode?: string;
  blend?: number;
  points?: readonly Triple[];
  duration?: number;
  /** A new lock-on target, which moves by `targetVelocity`. null destroys the present one. */
  target?: Triple | null;
  targetVelocity?: Triple;
  aim?: boolean;
  swapShoulder?: boolean;
  recenter?: boolean;
  /** Trauma to add, from 0 to 1. With `shakeFrom`, it fades with distance. */
  shake?: number;
  shakeFrom?: Triple;
  roll?: number;
  fovKick?: number;
}

export interface Scenario {
  version: 1;
  name?: string;
  level: {
    boxes?: readonly Box[];
    mesh?: { path: string; scale?: number; up?: "y" | "z"; ignore?: readonly string[]; sides?: 1 | 2 };
  };
  /** `location` is the feet. */
  character?: { location?: Triple; yaw?: number };
  settings?: SettingsPatch;
  fps?: number;
  frameTimes?: readonly number[];
  aspect?: number;
  duration: number;
  timeline?: readonly TimelineEvent[];
}
