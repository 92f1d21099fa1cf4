import { Vec } from "../../Content/Camera/Math/Vec";
import { Level } from "../../tools/host/Level";
import { Cast } from "../../tools/host/physics/Cast";
import { PlayerController } from "../../tools/host/ue/Controllers";
import { JibCollision } from "../../tools/host/ue/JibCollision";
import { TArray } from "../../tools/host/ue/Structs";
import { boxMesh } from "../../tools/measure/boxMesh";
import { Run } from "../../tools/sim/Run";
import { scripts } from "../support/play";
import { createWorld } from "../support/world";
import { BOXES, casts, exported, PATH, playIn, readBack, SETTINGS, YARD, ZONES } from "./yard";

const namesIn = (text) => JSON.parse(text).collision.solids.map(({ name }) => name);

afterEach(() => jest.restoreAllMocks());

test("the file alone gives the same sweeps as the level, for the camera and for the pawn", () => {
  const [original, copy] = [Level.of(YARD), Level.of({}, readBack(exported()))];
  const met = { camera: new Set(), pawn: new Set(), inside: new Set() };
  const passesGlass = (solid) => BOXES[solid]?.name !== "Glass";
  // Deep inside a solid, two ways out may be equally short.
  const describe = (hit) =>
    hit && [hit.name, hit.time, hit.depth ?? -1, ...(hit.depth > 15 ? [] : Object.values<number>(hit.normal))];
  for (const cast of casts(2500)) {
    const pairs = {
      camera: [original.cast(cast, 0, passesGlass), copy.cast(cast, 0)],
      pawn: [original.castBody(cast, 0), copy.castBody(cast, 0)],
    };
    for (const [who, [was, is]] of Object.entries(pairs)) {
      if (!was && !is) continue;
      expect(describe(is)).toEqual(describe(was)?.map((value, i) => (i ? expect.closeTo(value, 3) : value)));
      met[who].add(was.name);
      if (was.depth > cast.radius) met.inside.add(was.name);
    }
  }
  const both = ["Floor", "Wall", "Ramp", "Boulder", "Facade", "Mirrored", "Screen", "Rock", "Tree"];
  expect(met.camera).toEqual(new Set([...both, "Bush", "Hedge"]));
  expect(met.pawn).toEqual(new Set([...both, "Glass", "Railing"]));
  expect([...met.inside]).toEqual(expect.arrayContaining(["Wall", "Boulder", "Rock"]));
});

test("a walk through its zones gives the same views from the file, which a scenario names as its mesh", () => {
  const timeline = [
    { at: 0, for: 1, move: [0, -1] },
    { at: 1, for: 2.5, move: [0.6, 0.8], stick: [0.8, 0] },
  ];
  const mesh = readBack(exported());
  const traceOn = (level, settings, file?) =>
    [
      ...new Run(
        { version: 2, level, settings, timeline, duration: 3.5 } as never,
        Level.of(level, file),
        scripts,
      ).play(),
    ].map(({ trace }) => trace);
  const [was, is] = [traceOn(YARD, SETTINGS), traceOn({}, mesh.exported.settings, mesh)];
  expect(was.flatMap(({ events }) => events.map(({ name }) => name))).toContain("Style in Porch");
  expect(was.some(({ blocker }) => blocker)).toBe(true);
  const gaps = was.map(({ camera }, i) => new Vec(...camera).distanceTo(new Vec(...is[i].camera)));
  expect(Math.max(...gaps)).toBeLessThan(0.01);
});

test("a model's nodes keep their names and sides", () => {
  const level = Level.of({}, { ...boxMesh(BOXES.slice(0, 2)), sides: 1 });
  const run = new Run({ version: 2, level: {}, duration: 1 }, level, scripts);
  const { engine } = run.player.character;
  engine.print = () => {};
  engine.command("Jib.ExportLevel");
  const copy = Level.of({}, readBack(engine.savedFiles.get(PATH)));
  const along = (from, by) => copy.cast(new Cast(new Vec(from, 0, 150), new Vec(by), 5), 0)?.name;
  expect([along(400, 200), along(600, 200)]).toEqual(["Wall", undefined]);
});

test("it holds the starts, the zones and the camera's settings, where they are in the level whatever the origin", () => {
  const { engine, run, addStart } = playIn(YARD, { character: { location: [100, 50, 0] } });
  addStart(-200, 900, 92);
  engine.origin.set(5000, -3000, 200);
  run.step(1 / 60);
  expect(engine.command("Jib.ExportLevel")).toEqual([`Jib saved ${PATH}`]);
  const file = JSON.parse(engine.savedFiles.get(PATH));
  expect(file.starts).toEqual([
    [-200, 900, 92],
    [100, 50, expect.closeTo(run.character.location.z)],
  ]);
  expect(file.zones).toEqual(ZONES.map((zone) => ({ rotation: [0, 0, 0], ...zone })));
  expect(file.settings).toMatchObject(SETTINGS);
  expect(file.collision.solids[1]).toEqual({ name: "Wall", shape: 1, location: [600, 0, 150], rotation: [0, 20, 0] });
});

test("a BP_CameraVolume is a zone too", () => {
  const { engine } = playIn({ boxes: BOXES });
  engine.spawn(engine.vm.blueprint("BP_CameraVolume"), (volume) => {
    Object.assign(volume, { Mode: "Shoulder", Priority: 3, objectName: "Old" }).location.set(900, 0, 0);
  });
  engine.command("Jib.ExportLevel");
  expect(readBack(engine.savedFiles.get(PATH)).exported.zones).toMatchObject([
    { name: "Old", center: [900, 0, 0], size: [80, 80, 80], mode: "Shoulder", priority: 3, blend: 0 },
  ]);
});

test("a zone or a setting that the tools would refuse is left out with a warning, and the rest opens", () => {
  const placed = { ...ZONES[2], mode: undefined, points: undefined, style: [{ Set: "Placed", Value: 1 }] };
  const zones = [{ ...ZONES[1], layer: undefined, mode: "Rail" }, placed, ZONES[0]];
  const { engine, run } = playIn({ boxes: BOXES, zones });
  Object.assign(run.player.camera.CameraSettings, { FieldOfView: 900 });
  engine.command("Jib.ExportLevel");
  expect(engine.warnings).toEqual([
    "Jib: The zone Gallery is left out of the export: its camera needs a Path to stand on.",
    expect.stringContaining("The zone Corner is left out"),
    expect.stringMatching(/settings are left out of the export: FieldOfView.*900/),
  ]);
  expect(readBack(engine.savedFiles.get(PATH)).exported).toMatchObject({ zones: [{ name: "Porch" }] });
});

test.each([
  [true, []],
  [false, ["Guard"]],
])("with IgnorePawns %s, the pawns in it are %j, and never the player's", (IgnorePawns, pawns) => {
  const more = { settings: { IgnorePawns }, actors: [{ name: "Guard", location: [300, 0, 90] }] };
  expect(namesIn(exported({ boxes: [BOXES[0]] }, more))).toEqual(["Floor", ...pawns]);
});

test("metres limit it to what is around the player, and cut a landscape down", () => {
  const side = 41;
  const points = Array.from({ length: side ** 2 }, (_, i) => [
    200 * (i % side) - 4000,
    200 * Math.floor(i / side) - 4000,
    0,
  ]);
  const triangles = points.flatMap(([x, y], i) =>
    x < 4000 && y < 4000 ? [i, i + 1, i + side + 1, i, i + side + 1, i + side] : [],
  );
  const collision = {
    shapes: [{ kind: "faces", points: points.flat(), triangles }],
    solids: [{ name: "Land", shape: 0 }],
  };
  const { engine, addStart } = playIn({ boxes: BOXES.slice(1), collision });
  addStart(3000, 0, 92);
  engine.command("Jib.ExportLevel 6");
  const text = engine.savedFiles.get(PATH);
  expect(namesIn(text)).toEqual(["Wall", "Ramp", "Boulder", "Land"]);
  expect(JSON.parse(text).starts).toHaveLength(1);
  const copy = Level.of({}, readBack(text));
  const floorAt = (x, y) => copy.cast(new Cast(new Vec(x, y, 10), new Vec(0, 0, -20), 1), 0)?.name;
  expect([floorAt(-580, 0), floorAt(0, 580), floorAt(-900, 0)]).toEqual(["Land", "Land", undefined]);
});

test("instances share one shape", () => {
  const boxes = [0, 1, 2].map((i) => ({ center: [300 * i, 0, -50], size: [300, 300, 100] }));
  expect(JSON.parse(exported({ boxes })).collision.shapes).toHaveLength(1);
});

describe("the command", () => {
  test.each(["far", "-5", "0"])("refuses %j for metres, and writes nothing", (metres) => {
    const { engine } = playIn(YARD);
    const message = `Jib.ExportLevel failed: "${metres}" is not a number of metres, as in Jib.ExportLevel 200.`;
    expect(engine.command(`Jib.ExportLevel ${metres}`)).toEqual([message]);
    expect([engine.warnings, engine.savedFiles.size]).toEqual([[expect.stringContaining(message)], 0]);
  });

  test("says how to take less of a level that is too large", () => {
    const Gather = JibCollision.Gather.bind(JibCollision);
    jest.spyOn(JibCollision, "Gather").mockImplementation((a, b, c, d) => Gather(a, b, c, d, 10));
    const { engine } = playIn(YARD);
    expect(engine.command("Jib.ExportLevel")[0]).toMatch(/too large for one file.*Jib.ExportLevel 200/);
    expect(engine.savedFiles.size).toBe(0);
  });

  test("names what it could not read", () => {
    const Gather = JibCollision.Gather.bind(JibCollision);
    jest
      .spyOn(JibCollision, "Gather")
      .mockImplementation((...all) => ({ ...Gather(...all), Unread: new TArray(["Blob"]) }));
    const { engine } = playIn(YARD);
    engine.command("Jib.ExportLevel");
    expect(engine.warnings).toEqual([expect.stringMatching(/cannot read.*: Blob\./)]);
  });

  test("logs a write that fails, and the game runs on", () => {
    const { engine, run } = playIn(YARD);
    engine.diskIsFull = true;
    expect(engine.command("Jib.ExportLevel")).toEqual(["Jib.ExportLevel failed. The log says why."]);
    run.step(1 / 60);
    expect(engine.warnings).toEqual([expect.stringContaining(`Could not write ${PATH}`)]);
  });

  test("names the file after the level, whatever is in that name, and logs where it is", async () => {
    const { engine, possessed } = await createWorld();
    possessed();
    engine.levelName = "../Burg Öl:2";
    engine.command("Jib.ExportLevel");
    expect(engine.log).toEqual(["Jib: Saved Saved/Jib/___Burg_Öl_2.jiblevel"]);
  });

  test("is answered once in split screen, and not by a camera that no player uses", async () => {
    const { engine, spawn, possessed, run } = await createWorld();
    spawn();
    expect(engine.command("Jib.ExportLevel")).toEqual([]);
    possessed();
    engine.spawn(PlayerController).possess(spawn().actor);
    run(1 / 60);
    expect(engine.command("Jib.ExportLevel")).toHaveLength(1);
  });
});
