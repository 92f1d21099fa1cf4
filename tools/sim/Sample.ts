import type { CameraEvent } from "../../Content/Camera/Core/Events";
import type { EngineNumbers } from "../../Content/Camera/Core/Numbers";
import type { Triple } from "../../Content/Camera/Math/Vec";

/** A camera's place, its angles in the world, and its lens. */
export interface Shot {
  camera: Triple;
  pitch: number;
  yaw: number;
  roll: number;
  fov: number;
  /** The picture's width in cm, if it is orthographic. */
  orthoWidth?: number;
}

/** One line of a trace: the state after a frame. */
export interface TraceLine extends Omit<Shot, "orthoWidth">, EngineNumbers {
  t: number;
  dt: number;
  /** The capsule's centre. */
  character: Triple;
  halfHeight: number;
  arm: number;
  sweeps: number;
  /** The mode in effect. */
  mode: string;
  /** The camera's place before the arm. */
  wanted: Triple;
  /** The engine was told of a cut. */
  cut: boolean;
  /** Why the camera is not at `wanted`, and the node or box in its way. Both are empty when it is. */
  cause: string;
  blocker: string;
  /** The subject's: 0 when it is hidden. */
  opacity: number;
  events: readonly CameraEvent[];
}

/** The capsule of what the camera follows. */
export interface Body {
  center: Triple;
  up: Triple;
  radius: number;
  halfHeight: number;
  scale: number;
  /** It neither stands, swims nor flies. */
  falling: boolean;
}

/** A trace line, and what else the measures need to know of its frame. */
export interface Sample {
  trace: TraceLine;
  /** Game seconds so far, which place the boxes that move. */
  gameTime: number;
  aspect: number;
  grounded: boolean;
  /** The character was teleported in this frame. */
  teleported: boolean;
  /** A teleport, a call or a mode asked for this frame's cut. */
  cutAsked: boolean;
  /** What lies between the subject and the camera shortens the arm, in full. */
  tethered: boolean;
  /** The camera has an arm, and was asked to leave what lies between: by `PullIn`, or on its way to another place. */
  seesThrough: boolean;
  /** The camera is to keep its crosshair where it is. */
  keepsAim: boolean;
  /** The player gave look input in this frame. */
  looking: boolean;
  /** The player has chosen the sky over the subject. */
  looksUp: boolean;
  /** The mode that is first person, flies free, or declares that it looks away from the subject, or "". */
  looksAway: string;
  /** Modes and layers that failed since the last frame, or before the first. */
  failures: CameraEvent[];
  subject: Body;
  /** From the subject's pivot, toward which a blocked camera retreats, to where the modes and the look asked for it. */
  armStart: Triple;
  armEnd: Triple;
  /** The view with `DoCollisionTest` off. */
  wanted: Shot;
  /** What Unreal's spring arm makes of the wanted view, and Lyra's camera if the run was asked for it. */
  stock: Shot;
  lyra?: Shot;
  /** In a replay: what the player of the game was shown. */
  recorded?: Shot & Pick<TraceLine, "opacity" | "cut">;
  /** The node or box that stops the stock arm, or "". */
  obstacle: string;
  /** Calls and property accesses that the camera made across the script bridge, sweeps included. */
  crossings: number;
}
