import { boxMesh } from "../../tools/measure/boxMesh";

/** A box from its spans along x, y and z. */
export const block = (...spans) => ({
  center: spans.map(([from, to]) => (from + to) / 2),
  size: spans.map(([from, to]) => to - from),
});

export const ground = (half) => block([-half, half], [-half, half], [-20, 0]);

/** Four walls around the origin. */
export const walls = (half, height) =>
  [-half - 20, half].flatMap((at) => [
    block([at, at + 20], [-half, half], [0, height]),
    block([-half, half], [at, at + 20], [0, height]),
  ]);

export const room = (half, height) => [
  ground(half),
  ...walls(half, height),
  block([-half, half], [-half, half], [height, height + 20]),
];

export const levelMesh = boxMesh;

export function objOf(boxes, scale = 100, up = "y") {
  const { positions, indices } = levelMesh(boxes);
  const triples = (list) => Array.from({ length: list.length / 3 }, (_, i) => [...list.slice(i * 3, i * 3 + 3)]);
  const vertices = triples(positions.map((cm) => cm / scale)).map(([x, y, z]) => (up === "y" ? [x, z, y] : [x, -y, z]));
  const faces = triples(indices).map((face) => face.map((index) => index - vertices.length));
  return [...vertices.map((v) => `v ${v.join(" ")}\n`), ...faces.map((f) => `f ${f.join(" ")}\n`)].join("");
}
