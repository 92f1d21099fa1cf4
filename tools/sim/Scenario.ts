import type { Collision } from "../../Content/Camera/Level/Collision";
import type { Zone } from "../../Content/Camera/Level/LevelFile";
import type { Bounds } from "../../Content/Camera/Core/Fences";
import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Recording } from "../../Content/Camera/Record/Recording";
import type { Preferences } from "../../Content/Camera/Settings/Preferences";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import type { Box } from "../level/Box";

export type { Zone };

export type Pair = readonly [number, number];

export const DEFAULT_FPS = 60;

/** A pawn besides the player's. A new one needs a `location`. */
export interface ScenarioActor {
  name: string;
  /** Its centre. */
  location?: Triple;
  velocity?: Triple;
  yaw?: number;
  /** Degrees of yaw for each second of game time. */
  spin?: number;
  radius?: number;
  halfHeight?: number;
  tags?: readonly string[];
  /** Each is forward, right and up from its centre. */
  sockets?: Readonly<Record<string, Triple>>;
}

/** A cinematic's camera, which stands still. */
export interface CinematicShot {
  location: Triple;
  /** Yaw and pitch. */
  look?: Pair;
  fov?: number;
}

/** What the start of a scenario and its events can both say of the character. */
export interface Stance {
  /** The direction against gravity. */
  up?: Triple;
  /** In place of `up`: the point that gravity pulls toward. */
  planet?: Triple;
  scale?: number;
  /** Its facing. Yaw 0 is +X, carried along the shortest turn from +Z to its up. */
  yaw?: number;
  /** The control rotation's yaw and pitch. */
  look?: Pair;
}

/** Times are real seconds. */
export interface TimelineEvent extends Stance {
  at: number;

  /** How long the next fields are held. */
  for?: number;
  /** Right and forward, relative to the camera. */
  move?: Pair;
  /** Up or down, from -1 to 1, in free-fly, and for a character that swims or flies. */
  rise?: number;
  flyRoll?: number;
  flyZoom?: number;
  stick?: Pair;
  /** Forward, right and up, in cm, that a modifier of the engine adds to the view. */
  engineShake?: Triple;
  /** A layer that an anim notify state runs. */
  notifyLayer?: string;
  /** Totals over the span: mouse units, pixels of a drag, degrees of yaw and pitch, and notches of the wheel. */
  mouse?: Pair;
  touch?: Pair;
  gyro?: Pair;
  zoom?: number;

  /** The rest happen once, before the first frame that starts at or after `at`. */
  crouch?: boolean;
  jump?: boolean;
  flying?: boolean;
  /** The actor that the character sits on top of. null gets off. */
  ride?: string | null;
  /** A point on the surface of water. null drains it. */
  water?: Triple | null;
  /** Each is spawned, or changes the actor that has its name. */
  actors?: readonly ScenarioActor[];
  destroy?: string;
  /** The feet's new place. The camera cuts. */
  teleport?: Triple;
  /** The feet's new place, and degrees of yaw to turn by. The camera is carried. */
  portal?: { to: Triple; turn?: number };
  /** The character's, from now on. */
  gameplayTags?: readonly string[];
  /** A name under which the camera's state is kept. */
  saveState?: string;
  loadState?: string;
  cut?: boolean;
  /** Takes the view, over `blend` seconds or by a cut. null gives it back. */
  cinematic?: CinematicShot | null;
  /** Merged into the settings so far. */
  settings?: SettingsPatch;
  /** Replaces the settings so far. */
  loadSettings?: SettingsPatch;
  /** Replaces the player's preferences. */
  preferences?: Preferences;
  /** Moves the world's origin by this much. The scenario and its trace keep the level's coordinates. */
  shiftOrigin?: Triple;
  /** 0 pauses the game. */
  timeScale?: number;
  aspect?: number;
  /** Replaces the mode that the timeline last asked for. null only releases that. */
  mode?: string | null;
  layer?: string;
  /** These go with `mode` or `layer`, and `blend` with `release`, `subject` and `cinematic` too. */
  blend?: number;
  order?: number;
  priority?: number;
  points?: readonly Triple[];
  bounds?: Bounds;
  /** The actor that `points` and `bounds` are relative to. */
  carrier?: string;
  duration?: number;
  restoreView?: boolean;
  /** Releases the latest layer of this name. */
  release?: string;
  parameters?: Readonly<Record<string, number>>;
  /** An actor's name, or null for the character. */
  subject?: string | null;
  socket?: string;
  /** Actors' names. */
  targets?: readonly string[];
  /** An actor's name, true for the best one that is tagged CameraTarget, or false to let go. */
  lockOn?: string | boolean;
  switchTarget?: number;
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
  impulse?: { push?: Triple; pitch?: number; yaw?: number; inWorld?: boolean };
}

/** What an event does, without its time. */
export type Input = Omit<TimelineEvent, "at" | "for">;

export interface Scenario {
  /** 1 only in a file: `parseScenario` upgrades it. */
  version: 1 | 2;
  name?: string;
  level: {
    boxes?: readonly Box[];
    /** Default: those of an exported level. */
    zones?: readonly Zone[];
    /** In place of a mesh. */
    collision?: Collision;
    mesh?: { path: string; scale?: number; up?: "y" | "z"; ignore?: readonly string[]; sides?: 1 | 2 };
  };
  /** `location` is the feet. */
  character?: Stance & { location?: Triple; crouched?: boolean };
  actors?: readonly ScenarioActor[];
  settings?: SettingsPatch;
  fps?: number;
  frameTimes?: readonly number[];
  aspect?: number;
  duration: number;
  timeline?: readonly TimelineEvent[];
  /** From the game's recorder. The character follows it, and the timeline only changes settings. */
  recording?: Recording;
}
