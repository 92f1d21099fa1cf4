import { Vector3 } from "three";
import { extentOf, forEachFace } from "./extent";
import { Faces } from "../measure/Faces";
import type { Mesh, MeshOptions } from "../level/Mesh";
import { withoutSky } from "./sky";

/** Metres, decimetres, inches, centimetres and millimetres: the unit in cm, and a handicap for being less usual. */
const UNITS = [
  [100, 0],
  [10, 1.3],
  [2.54, 1.5],
  [1, 0.5],
  [0.1, 2],
];
/** Centimetres. */
const USUAL_SIZE = 12_000;
const USUAL_HEADROOM = 450;
const RAYS_ACROSS = 40;

/** Both guesses take a mesh that was read as Y-up at a scale of 1, so the file's Y is its z and the file's Z is its y. */
export function guessUp(mesh: Mesh): MeshOptions["up"] {
  const facing = new Vector3();
  const normal = new Vector3();
  forEachFace(withoutSky(mesh), (face) => {
    const { y, z } = face.getNormal(normal).multiplyScalar(face.getArea());
    facing.y += Math.abs(y);
    facing.z += Math.abs(z);
  });
  // Levels are flatter than they are tall, and have more floor than wall in any one direction. Y is the more usual.
  const size = extentOf(mesh).bounds.getSize(new Vector3());
  return facing.y * size.z > 1.5 * facing.z * size.y ? "z" : "y";
}

/** The unit that brings the level's size and its headroom nearest to those of most levels. */
export function guessScale(mesh: Mesh, up: MeshOptions["up"]): number {
  const { size } = extentOf(mesh);
  const headroom = medianHeadroom(mesh, up);
  const oddness = ([scale, handicap]: number[]) =>
    handicap +
    Math.log((size * scale) / USUAL_SIZE) ** 2 / 2 +
    (headroom ? 2 * Math.log((headroom * scale) / USUAL_HEADROOM) ** 2 : 0);
  return UNITS.reduce((a, b) => (oddness(b) < oddness(a) ? b : a))[0];
}

/** From a floor to the ceiling over it. Undefined for a level that is nearly all outdoors. */
function medianHeadroom(mesh: Mesh, up: MeshOptions["up"]): number | undefined {
  const faces = Faces.of(withoutSky(mesh));
  const { bounds } = extentOf(mesh);
  const size = bounds.getSize(new Vector3());
  const down = up === "y" ? new Vector3(0, 0, -1) : new Vector3(0, -1, 0);
  const gaps: number[] = [];
  for (let i = 0; i < RAYS_ACROSS ** 2; i++) {
    const [a, b] = [i % RAYS_ACROSS, Math.floor(i / RAYS_ACROSS)].map((n) => (n + 0.47) / RAYS_ACROSS);
    const top = (up === "y" ? new Vector3(a, b, 1.01) : new Vector3(a, 1.01, b)).multiply(size).add(bounds.min);
    const hits = faces.castThrough(top, down, size.length() * 1.1);
    hits.slice(1).forEach((floor, above) => {
      const gap = floor.distance - hits[above].distance;
      const isRoom = floor.normal.dot(down) > 0.7 && hits[above].normal.dot(down) < 0;
      if (isRoom && gap > size.length() / 1000) gaps.push(gap);
    });
  }
  return gaps.length < RAYS_ACROSS ** 2 / 50 ? undefined : gaps.sort((a, b) => a - b)[gaps.length >> 1];
}
