// What blocks a camera and its pawn, as an exported level and a scenario hold it. All is in Unreal's axes and units.
import type { Triple } from "../Math/Vec";

export const SHAPE_KINDS = ["box", "capsule", "hull", "faces"] as const;

/** A box, a capsule and a hull are solid right through. Faces have no inside. */
export interface Shape {
  kind: (typeof SHAPE_KINDS)[number];
  /** x, y and z of each. A box has two opposite corners. A capsule has the ends of its axis, which in a sphere are alike. */
  points: readonly number[];
  /** Of a hull or of faces: three of the points for each. The front of a face is where (b - a) × (c - a) points. */
  triangles?: readonly number[];
  /** Of a capsule. */
  radius?: number;
  /** Of faces. With 1, sweeps pass through their backs. Default 2. */
  sides?: 1 | 2;
}

/** A shape in its place: scaled, then turned, then moved. */
export interface Solid {
  /** Its actor's. */
  name: string;
  shape: number;
  location?: Triple;
  /** Pitch, yaw, roll. */
  rotation?: Triple;
  scale?: Triple;
  /** Without it, the solid blocks both. */
  only?: "camera" | "pawn";
  /** The track that carries it. Its place is then relative to that. */
  track?: number;
}

export type Key = readonly [time: number, x: number, y: number, z: number, pitch: number, yaw: number, roll: number];

/** How a door or a lift moved, in game time: evenly from key to key, and not at all past the ends. */
export interface Track {
  keys: readonly Key[];
  /** When it appeared, and when it went. */
  since?: number;
  until?: number;
}

export interface Collision {
  shapes: readonly Shape[];
  solids: readonly Solid[];
  tracks?: readonly Track[];
}

export function countTriangles({ shapes, solids }: Collision): number {
  return solids.reduce((sum, { shape }) => sum + (shapes[shape].triangles?.length ?? 0) / 3, 0);
}

/** Files are written with no more digits than count. */
export function round(value: number, decimals: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}
