import { z } from "zod";
import { type Collision, type Shape, SHAPE_KINDS } from "../../Content/Camera/Level/Collision";
import { show } from "../../Content/Camera/Settings/Checks";
import { LIMITS } from "../io/limits";
import { trianglesOf } from "../level/collisionMesh";
import { between, list, oneOf, optional, record, vector, XYZ } from "./fields";

type Path = (string | number)[];

const amount = between(-LIMITS.coordinate, LIMITS.coordinate);
const index = z.number().int().min(0);

/** A landscape has millions, too many to take through a schema one by one. */
const numbers = z.any().meta({ type: "array", items: { type: "number" } });

const shape = record({
  kind: oneOf(SHAPE_KINDS).describe("A box, a capsule and a hull are solid right through. Faces have no inside."),
  points: numbers.describe("x, y and z of each. A box has two opposite corners, and a capsule the ends of its axis."),
  triangles: optional(numbers, "Of a hull or of faces: three of the points for each, counted from 0."),
  radius: optional(z.number().positive().max(LIMITS.coordinate), "Of a capsule."),
  sides: optional(z.literal([1, 2]), "Of faces. With 1, only the side that (b - a) × (c - a) points to blocks."),
});

const solid = record({
  name: z.string().describe("What the trace calls it when it blocks the camera."),
  shape: index.describe("One of the shapes, counted from 0. It is scaled, then turned, then moved."),
  location: vector(XYZ, amount).optional(),
  rotation: optional(vector(["pitch", "yaw", "roll"], amount), "Pitch, yaw and roll, in degrees."),
  scale: vector(XYZ, amount).optional(),
  only: optional(oneOf(["camera", "pawn"]), "What alone it blocks. Default: both."),
  track: optional(index, "One of the tracks, which carries it. Its place is then relative to that."),
});

const track = record({
  keys: list(vector(["time", "x", "y", "z", "pitch", "yaw", "roll"], amount), LIMITS.events).describe(
    "Where it is at each game time. It goes evenly from one to the next, and turns by the shortest way.",
  ),
  since: optional(amount, "The game time at which it appears."),
  until: optional(amount, "The game time at which it goes."),
});

export const COLLISION = record({
  shapes: list(shape, LIMITS.solids),
  solids: list(solid, LIMITS.solids),
  tracks: list(track, LIMITS.boxes).optional(),
}).superRefine((collision, context) => {
  const [fault] = faultsOf(collision);
  if (fault) context.addIssue({ code: "custom", path: fault[0], message: fault[1] });
}) as z.ZodType<Collision>;

/** Read only as far as the first, since each check relies on those before it. */
function* faultsOf(collision: Collision): Generator<[Path, string]> {
  const { shapes, solids, tracks = [] } = collision;
  for (const [i, shape] of shapes.entries())
    for (const [path, cause] of shapeFaults(shape)) yield [["shapes", i, ...path], cause];
  const extents = shapes.map(({ points, radius = 0 }) => radius + points.reduce((a, b) => Math.max(a, Math.abs(b)), 0));
  for (const [i, { shape, track, scale = [1] }] of solids.entries()) {
    if (shape >= shapes.length) yield [["solids", i, "shape"], `there are only ${shapes.length}, counted from 0`];
    if ((track ?? -1) >= tracks.length)
      yield [["solids", i, "track"], `there are only ${tracks.length}, counted from 0`];
    if (extents[shape] * Math.max(...scale.map(Math.abs)) > LIMITS.coordinate)
      yield [["solids", i, "scale"], `it takes the shape past the limit of ${LIMITS.coordinate / 1e5} km`];
  }
  for (const [i, { keys }] of tracks.entries()) {
    if (!keys.length) yield [["tracks", i, "keys"], "must not be empty"];
    const early = keys.findIndex(([time], at) => at > 0 && time <= keys[at - 1][0]);
    if (early >= 0) yield [["tracks", i, "keys", early], "must come later than the key before it"];
  }
  if (trianglesOf(collision) > LIMITS.triangles)
    yield [["solids"], `they have more than the limit of ${LIMITS.triangles.toLocaleString("en")} triangles`];
}

function* shapeFaults({ kind, points, triangles, radius }: Shape): Generator<[Path, string]> {
  yield* listFaults("points", points, `from -${LIMITS.coordinate} to ${LIMITS.coordinate}`, (value) => {
    return Math.abs(value) <= LIMITS.coordinate;
  });
  if (kind === "hull" || kind === "faces") {
    const count = points.length / 3;
    const isPoint = (value: number) => Number.isInteger(value) && value >= 0 && value < count;
    yield* listFaults("triangles", triangles, `that counts from 0 among the ${count} points`, isPoint);
  } else if (points.length !== 6) yield [["points"], `a ${kind} has two, so 6 numbers, not ${points.length}`];
  if (kind === "capsule" && radius === undefined) yield [["radius"], "is required, but missing"];
}

function* listFaults(
  name: string,
  values: unknown,
  rule: string,
  follows: (value: number) => boolean,
): Generator<[Path, string]> {
  if (!Array.isArray(values) || !values.length || values.length % 3)
    return yield [[name], "must be a list of numbers in [ ], three for each"];
  const bad = values.findIndex((value) => typeof value !== "number" || !follows(value));
  if (bad >= 0) yield [[name, bad], `must be a number ${rule}, not ${show(values[bad])}`];
}
