import { Vec } from "../Math/Vec";

export class Hit {
  /** The share of the sweep that was free, from 0 to 1. */
  time = 0;
  /** Points away from the solid. */
  readonly normal = new Vec();
  /** The sphere overlapped the solid at its start; `normal` times `depth` leads out. */
  startedInside = false;
  depth = 0;
  /** The solid's name, for people to read. A world may leave it empty. */
  blocker = "";
}

/** All that the core knows of the level. */
export interface World {
  /**
   * Sweeps a sphere. If something blocks it, fills `hit` and returns true. With `pastCover` it should pass the solid that
   * a sphere's centre last started in, such as a bush. A world that has none may ignore that.
   */
  sweep(from: Vec, to: Vec, radius: number, hit: Hit, pastCover?: boolean): boolean;
}
