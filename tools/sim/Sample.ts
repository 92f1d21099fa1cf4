import type { Triple } from "../../Content/Camera/Math/Vec";

/** One line of a trace: the state after a frame. */
export interface TraceLine {
  t: number;
  dt: number;
  /** The capsule's centre. */
  character: Triple;
  halfHeight: number;
  camera: Triple;
  pitch: number;
  yaw: number;
  roll: number;
  fov: number;
  arm: number;
  sweeps: number;
  /** The mode in effect. */
  mode: string;
}

/** A trace line, and what else the measures need to know of its frame. */
export interface Sample {
  trace: TraceLine;
  /** Game seconds so far: a box stands at `center + velocity * gameTime`. */
  gameTime: number;
  aspect: number;
  grounded: boolean;
  /** The character was teleported in this frame. */
  teleported: boolean;
  /** The camera is on its arm: not detached, nor blending to or from a mode that is. */
  tethered: boolean;
  /** From the character's pivot, toward which a blocked camera retreats, to where the modes and the look asked for it. */
  armStart: Triple;
  armEnd: Triple;
  /** Unreal's spring arm at its defaults, over the same walk and the same angles. */
  stock: { camera: Triple; armStart: Triple; armEnd: Triple };
  /** Calls and property accesses that the camera made across the script bridge, sweeps aside. */
  crossings: number;
}

/** The stock arm has no roll, and the engine's default field of view. */
export const STOCK_LENS = { roll: 0, fov: 90 };
