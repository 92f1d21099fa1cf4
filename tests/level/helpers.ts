import { Triangle, Vector3 } from "three";
import { InputError } from "../../tools/io/InputError";
import { parseMesh } from "../../tools/level/parseMesh";

/** Parses the first of `files`, Y-up at a scale of 1 unless told. */
export function parse(files: Record<string, string | Uint8Array>, options = {}) {
  const read = (path) => {
    if (!(path in files)) throw new InputError(path, "no such file");
    return Buffer.from(files[path]);
  };
  return parseMesh(Object.keys(files)[0], read, { scale: 1, up: "y", ...options });
}

/** Counts, area, and bounds turned back into the file's Y-up axes, to three decimals. */
export function measure({ positions, indices }) {
  const round = (value) => Math.round(value * 1000) / 1000 + 0;
  const corner = (i) => new Vector3().fromArray(positions, indices[i] * 3);
  const bound = (pick) => [0, 2, 1].map((axis) => round(pick(...positions.filter((_, i) => i % 3 === axis))));
  let area = 0;
  for (let i = 0; i < indices.length; i += 3) area += new Triangle(corner(i), corner(i + 1), corner(i + 2)).getArea();
  return {
    triangles: indices.length / 3,
    vertices: positions.length / 3,
    area: round(area),
    min: bound(Math.min),
    max: bound(Math.max),
  };
}

/** For fuzzing: the only outcomes allowed are a sound mesh and an InputError. */
export async function expectSoundOrRefused(files) {
  const mesh = await parse(files).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  if (!mesh) return;
  expect(mesh.positions.every(Number.isFinite)).toBe(true);
  expect(mesh.indices.every((index) => index < mesh.positions.length / 3)).toBe(true);
  expect(measure(mesh).triangles).toBeGreaterThanOrEqual(1);
}
