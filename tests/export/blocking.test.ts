// How the tools honour what an export says of each solid.
import { Vector3 } from "three";
import { Vec } from "../../Content/Camera/Math/Vec";
import { Level } from "../../tools/host/Level";
import { Cast } from "../../tools/host/physics/Cast";
import { NearPyramid } from "../../tools/measure/NearPyramid";
import { Picture } from "../../tools/measure/Picture";
import { Solids } from "../../tools/measure/Solids";
import { guessLevel } from "../../tools/survey/guessLevel";
import { BOXES, COLLISION, playIn } from "./yard";

/* eslint-disable @typescript-eslint/no-explicit-any -- levels are written here as they would be in JSON */

const level = Level.of({ collision: COLLISION });
const alongX = (x, y, by, z = 100) => new Cast(new Vec(x, y, z), new Vec(by), 10);

describe("sweeps", () => {
  test.each([
    ["the front of a one-sided face", alongX(-800, 0, -200), "Facade", "Facade"],
    ["its back", alongX(-1000, 0, 200), undefined, undefined],
    ["the front of its mirror image", alongX(-1000, 300, 200), "Mirrored", "Mirrored"],
    ["the back of that", alongX(-800, 300, -200), undefined, undefined],
    ["what blocks only the camera", alongX(700, -400, 300), "Hedge", undefined],
    ["what blocks only the pawn", alongX(-400, -300, 200), undefined, "Railing"],
  ])("meet %s as the engine's do", (_, cast, camera, pawn) => {
    expect([level.cast(cast, 0)?.name, level.castBody(cast, 0)?.name]).toEqual([camera, pawn]);
  });

  test("meet a capsule itself, and not its triangles", () => {
    const shapes: any = [{ kind: "capsule", points: [0, 0, 0, 0, 0, 100], radius: 15 }];
    const post = Level.of({ collision: { shapes, solids: [{ name: "Post", shape: 0, scale: [2, 3, 4] }] } });
    expect(post.cast(new Cast(new Vec(-60, -80, 390), new Vec(60, 80, 0), 10), 0).time).toBeCloseTo(0.6, 6);
    expect(post.cast(new Cast(new Vec(0, 0, 500), new Vec(0, 0, -100), 10), 0).time).toBeCloseTo(0.6, 6);
  });

  test("meet a hull at a corner, and start inside it though they touch no face", () => {
    expect(level.cast(new Cast(new Vec(900, -400, 300), new Vec(0, 0, -100), 10), 0).time).toBeCloseTo(0.9, 6);
    expect(level.cast(alongX(900, -400, 0, 30), 0)).toMatchObject({ depth: expect.closeTo(40), normal: { z: -1 } });
  });
});

test.each([
  ["through the back of a one-sided face", [-1000, 0], 0, -400],
  ["into its front", [-800, 0], 180, -900 + 42],
  ["through what blocks only the camera", [700, -400], 0, 1300],
  ["into what blocks only the pawn", [-450, -300], 0, -300 - 42],
])("the character walks %s", (_, [x, y], yaw, end) => {
  const more = { character: { location: [x, y, 0], look: [yaw, 0] }, timeline: [{ at: 0, for: 1, move: [0, 1] }] };
  const { run } = playIn({ boxes: [{ ...BOXES[0], size: [4000, 4000, 100] }], collision: COLLISION }, more);
  void [...run.play()];
  expect(Math.abs(run.character.location.x - end)).toBeLessThan(5);
  expect(run.character.grounded).toBe(true);
});

describe("the measures", () => {
  const bodyAt = (...center): any => ({ center, up: [0, 0, 1], radius: 40, halfHeight: 90 });
  function solidsAt(time, subject = bodyAt(0, 0, 90), geometry = level) {
    const solids = new Solids(geometry);
    solids.moveTo(time, subject);
    return solids;
  }
  const sees = (solids, from, to, y) => solids.sees(new Vector3(from, y, 100), new Vector3(to, y, 100));
  const clips = (solids, ...camera) =>
    solids.clips(
      new Vector3(...camera),
      new NearPyramid(new Picture({ camera, yaw: 0, pitch: 0, roll: 0, fov: 90 } as any, 16 / 9)),
    );

  test("see through the back of a one-sided face and through what blocks only the pawn", () => {
    const solids = solidsAt(0);
    expect([sees(solids, -800, -1000, 0), sees(solids, -1000, -800, 0)]).toEqual([false, true]);
    expect([sees(solids, -400, -200, -300), clips(solids, -305, -300, 100)]).toEqual([true, false]);
    expect(sees(solids, -200, -1000, -300 + 0.1)).toBe(true);
  });

  test("find no room behind a subject only where a sweep would stop", () => {
    const stops = (x, way) => solidsAt(0).stopsSphere(new Vector3(x, 0, 100), new Vector3(way), 100, 20);
    expect([stops(-850, -1), stops(-950, 1)]).toEqual([true, false]);
  });

  test("count a clip through either side of a face, and deep inside a hull", () => {
    const solids = solidsAt(0);
    expect([clips(solids, -905, 0, 100), clips(solids, 500, -800, 60), clips(solids, 500, -800, 300)]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("count what blocks only the camera, unless the subject is in it", () => {
    expect([solidsAt(0), solidsAt(0, bodyAt(900, -400, 90))].map((solids) => clips(solids, 900, -400, 50))).toEqual([
      true,
      false,
    ]);
  });

  test("follow a solid along its track, while it is there", () => {
    const collision: any = {
      shapes: [{ kind: "box", points: [-10, 0, 0, 10, 200, 200] }],
      solids: [{ name: "Door", shape: 0, track: 0 }],
      tracks: [
        {
          keys: [
            [0, 500, 0, 0, 0, 0, 0],
            [1, 500, 0, 0, 0, 90, 0],
          ],
          until: 2,
        },
      ],
    };
    const at = (time) => solidsAt(time, undefined, Level.of({ collision }));
    expect([0, 1].map((time) => sees(at(time), 0, 900, 100))).toEqual([false, true]);
    expect([0, 1, 2].map((time) => clips(at(time), 295, 0, 100))).toEqual([false, true, false]);
  });
});

describe("the survey", () => {
  const slab = (name, center, [x, y, z], only?) => ({ name, location: center, scale: [x, y, z], shape: 0, only });
  function surveyOf(solids, starts = [[-300, 0, 92]], given = {}) {
    const shapes = [
      { kind: "box", points: [-0.5, -0.5, -0.5, 0.5, 0.5, 0.5] },
      {
        kind: "faces",
        sides: 1,
        points: [-600, -300, 0, 600, -300, 0, 600, 300, 0, -600, 300, 0],
        triangles: [0, 2, 1, 0, 3, 2],
      },
    ];
    const collision = { shapes, solids: [slab("Floor", [0, 0, -50], [1200, 600, 100]), ...solids] };
    const text = JSON.stringify({ version: 1, starts, zones: [], collision });
    return guessLevel("Hall.jiblevel", () => Buffer.from(text), given);
  }
  const farthest = ({ survey }) => Math.max(...survey.spots.map(({ feet }) => feet.x));

  test("stops at what blocks only the pawn, and goes through what blocks only the camera", async () => {
    const across = (only) => surveyOf([slab("Barrier", [0, 0, 400], [100, 700, 800], only)]);
    expect(farthest(await across("pawn"))).toBeLessThan(0);
    expect(farthest(await across("camera"))).toBeGreaterThan(500);
  });

  test("finds no floor on the back of a ceiling", async () => {
    const { spawn, survey } = await surveyOf([{ name: "Ceiling", shape: 1, location: [0, 0, 300] }], [[0, 0, 500]]);
    expect(spawn[2]).toBeCloseTo(0);
    expect(survey.unreached.some(({ feet }) => feet.z > 200)).toBe(false);
  });

  test("starts from each start that has floor and room, once, unless a spawn is given", async () => {
    const block = [slab("Block", [400, 0, 300], [400, 600, 600])];
    const starts = [
      [5000, 0, 92],
      [400, 0, 92],
      [-300, 0, 92],
      [0, 100, 92],
      [-300, 5, 90],
    ];
    const spawnsWith = async (given) =>
      (await surveyOf(block, starts, given)).survey.spawns.map((feet) => feet.map(Math.round));
    expect(await spawnsWith({})).toEqual([
      [-300, 0, 0],
      [0, 100, 0],
    ]);
    expect(await spawnsWith({ spawn: [-500, 0, 0] })).toEqual([[-500, 0, 0]]);
  });
});
