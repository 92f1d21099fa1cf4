import { Axes, normalizeAxis, Vec } from "../../Content/Camera/Jib";
import { Level } from "../../tools/host/Level";
import { Rotator, Transform, Vector } from "../../tools/host/ue/Structs";
import { Meter } from "../../tools/measure/Meter";
import { FLOOR, play } from "../support/play";
import { createWorld } from "../support/world";

const THERE = new Vec(5000, -7000, 0);

/** Where a place of the first room lies in its twin, which is turned about the first one's origin. */
const twin = (place, turn) => new Axes().set(turn, 0).offset(new Vec().copy(THERE), new Vec(...place));
const list = ({ x, y, z }) => [x, y, z];

const WALLS = [
  { center: [300, -160, 200], size: [3000, 40, 400] },
  { center: [900, 170, 200], size: [60, 60, 400] },
];

const Styles = {
  Soft: [
    { Set: "Lag", Value: 0.3 },
    { Set: "VerticalLag", Value: 0.2 },
    { Set: "DeadZoneX", Value: 0.2 },
    { Set: "LookAhead", Value: 0.2 },
    { Set: "AutoFollow", Value: 60 },
  ],
  Top: [
    { Set: "Yaw", Value: 20 },
    { Set: "Pitch", Value: -50 },
  ],
  Peek: [{ Set: "YawRange", Value: 40 }],
};

const RUN = [
  { at: 0, for: 3, move: [0.1, 1] },
  { at: 0.6, for: 0.8, stick: [0.4, 0.1] },
  { at: 0.7, jump: true },
  { at: 0.9, shake: 0.5 },
];

// prettier-ignore
const CAMERAS = {
  "Follow along a wall": [],
  "lag, a dead zone and look-ahead": [{ at: 0, layer: "Soft" }],
  Platformer: [{ at: 0, mode: "Platformer" }],
  "a blend to Shoulder": [{ at: 0.8, mode: "Shoulder", blend: 1, aim: true }],
  "a held yaw": [{ at: 0.2, mode: "Top" }],
  "a limit on yaw": [{ at: 0.2, layer: "Peek" }],
  "a rail": [{ at: 0.2, mode: "Rail", points: [[-300, 100, 300], [1500, 400, 300]] }],
  "a blend from a fixed camera": [{ at: 0, mode: "Rail", points: [[0, 300, 300]] }, { at: 0.9, mode: null, blend: 1 }],
  "a box": [{ at: 0, layer: "Confine", bounds: { center: [0, 0, 200], size: [900, 300, 400] } }],
  "a cut soon after": [{ at: 1.5, cut: true }],
};

describe("through a portal, with the trace carried back", () => {
  const turn = -137;
  const boxes = [
    FLOOR,
    ...WALLS,
    ...WALLS.map(({ center, size }) => ({ center: list(twin(center, turn)), size, rotation: [0, turn, 0] })),
  ];

  test.each(Object.entries(CAMERAS))("%s goes on as it would have", async (_, events) => {
    const traceOf = async (...more) => {
      const scenario = { version: 2, level: { boxes }, settings: { Styles }, fps: 30, duration: 2.5 };
      return (await play({ ...scenario, timeline: [...RUN, ...events, ...more] })).map(({ trace }) => trace);
    };
    const plain = await traceOf();
    const { character, halfHeight } = plain[29];
    const to = list(twin([character[0], character[1], character[2] - halfHeight], turn));
    const carried = await traceOf({ at: 1, portal: { to, turn } });
    for (const [frame, line] of [...carried.entries()].slice(30)) {
      const { camera, yaw, pitch, roll, cut, t } = plain[frame];
      const apart = [twin(camera, turn).distanceTo(new Vec(...line.camera)), normalizeAxis(line.yaw - turn - yaw)];
      const close = expect.closeTo(0, 2);
      expect([t, ...apart, line.pitch - pitch, line.roll - roll, line.cut]).toEqual([
        t,
        close,
        close,
        close,
        close,
        cut,
      ]);
    }
  });
});

test.each([
  ["a thin wall", 20, []],
  ["a thick wall", 1000, []],
  ["a thick wall, for a fixed camera", 1000, [{ at: 0, mode: "Rail", blend: 0, points: [[-300, 0, 200]] }]],
])("where the way out has %s behind it, the camera cuts to the near side", async (_, thickness, events) => {
  const boxes = [FLOOR, { center: [4900 - thickness / 2, 0, 300], size: [thickness, 2000, 600] }];
  const timeline = [...events, { at: 0.5, portal: { to: [5000, 0, 0] } }];
  const samples = await play({ level: { boxes }, timeline });
  const meter = new Meter(new Level(boxes));
  for (const sample of samples) meter.add(sample);
  expect(meter.result().incidents.filter(({ kind }) => kind === "clip")).toEqual([]);
  expect(Math.min(...samples.slice(30).map(({ trace }) => trace.camera[0]))).toBeGreaterThan(4900);
  expect(samples[30].trace).toMatchObject({ cut: true, cause: "No room" });
});

test("in a hand-over whose old subject would come out inside a wall, it cuts to the new one", async () => {
  const boxes = [FLOOR, { center: [4000, 0, 300], size: [1500, 2000, 600] }];
  const actors = [{ name: "Horse", location: [-1000, 0, 96] }];
  const timeline = [
    { at: 0, subject: "Horse", blend: 0 },
    { at: 0.4, subject: null, blend: 2 },
    { at: 0.5, portal: { to: [5200, 0, 0] } },
  ];
  const after = (await play({ level: { boxes }, actors, timeline })).slice(30);
  expect([after[0].trace.cut, Math.min(...after.map(({ trace }) => trace.camera[0]))]).toEqual([
    true,
    expect.closeTo(4900),
  ]);
});

test("in a hand-over, it cuts also where no solid is between, since gravity may yet turn the old place into one", async () => {
  const actors = [{ name: "Horse", location: [-1000, 0, 96] }];
  const timeline = [
    { at: 0, subject: "Horse", blend: 0 },
    { at: 0.4, subject: null, blend: 2 },
    { at: 0.5, portal: { to: [500, 0, 0] } },
  ];
  expect((await play({ actors, timeline }))[30].trace.cut).toBe(true);
});

describe("CarryCamera", () => {
  const at = (x, y, z, pitch = 0, yaw = 0, roll = 0) =>
    new Transform(Rotator.of(pitch, yaw, roll), Vector.of(new Vec(x, y, z)));

  async function game() {
    const world = await createWorld();
    const { actor, camera } = world.possessed();
    const through = (to = at(3000, 0, 0, 0, 90)) => {
      actor.teleport(new Vec(3000, 0, 0));
      camera.CarryCamera(at(0, 0, 0), to);
    };
    return { ...world, actor, camera, through };
  }

  test("turns the controller at once, and only once if the game has turned it too", async () => {
    const { player, run, view, through } = await game();
    player.SetControlRotation(Rotator.of(0, 90, 0));
    through();
    expect(player.GetControlRotation().Yaw).toBeCloseTo(90);
    run(0.1);
    expect([view.rotation.y, view.location.x, view.location.y]).toEqual(
      [90, 3000, -300].map((value) => expect.closeTo(value)),
    );
  });

  test("after the camera's tick, moves that very frame's view", async () => {
    const { engine, run, view, through } = await game();
    engine.timers.push(through);
    run(1 / 60);
    expect([view.rotation.y, view.location.x, view.location.y]).toEqual(
      [90, 3000, -300].map((value) => expect.closeTo(value)),
    );
  });

  test("a portal that tips the view leaves it to right itself, as after a change of gravity", async () => {
    const { run, view, through, camera } = await game();
    const cuts = [];
    camera.OnCut.Add((reason) => cuts.push(reason));
    through(at(3000, 0, 0, 0, 0, 30));
    run(1 / 60);
    expect(view.rotation.z).toBeCloseTo(30, 0);
    run(1);
    expect([view.rotation.z, cuts]).toEqual([expect.closeTo(0), []]);
  });

  test("a transform that is no place is ignored, with a warning", async () => {
    const { engine, run, view, through } = await game();
    through(at(NaN, 0, 0));
    run(0.1);
    expect([view.location.x, engine.warnings]).toEqual([
      expect.closeTo(2700),
      [expect.stringContaining("CarryCamera")],
    ]);
  });
});

test("a zone's fixed camera fades out on the far side as it would have on the near one", async () => {
  const zones = [{ center: [0, 0, 100], size: [1000, 1000, 400], mode: "Rail", points: [[0, 400, 300]], blend: 1 }];
  const samples = await play({
    level: { boxes: [FLOOR], zones },
    duration: 3,
    timeline: [{ at: 1.5, portal: { to: [9000, 0, 0], turn: 180 } }],
  });
  const [first, last] = [samples[90].trace, samples.at(-1).trace];
  expect(new Vec(...first.camera).distanceTo(new Vec(9000, -400, 300))).toBeLessThan(2);
  expect([last.mode, samples.slice(90).some(({ trace }) => trace.cut)]).toEqual(["Follow", false]);
});
