import { box, distance } from "../support/arm";
import { FLOOR, play, start } from "../support/play";

const wall = (x, more = {}) => box([x - 10, 0, 200], [20, 2000, 400], { name: "Wall", ...more });

async function withLyra(boxes, scenario = {}) {
  const run = await start({ level: { boxes: [FLOOR, ...boxes] }, ...scenario });
  run.withLyra = true;
  return [...run.play()];
}

test("in the open both baselines are the wanted view, with its arm length and offsets", async () => {
  const { trace, stock, lyra } = (
    await withLyra([], { settings: { Preset: "Shooter" }, timeline: [{ at: 0, roll: 5 }] })
  ).at(-1);
  for (const { camera, roll, fov } of [stock, lyra])
    expect([distance(camera, trace.camera), roll, fov]).toEqual([expect.closeTo(0), trace.roll, trace.fov]);
  expect(trace).toMatchObject({ wanted: trace.camera, cause: "", blocker: "" });
});

test("the stock arm stops 12 cm short of a wall and Lyra's rule 16, and the trace names the wall", async () => {
  const { trace, stock, lyra } = (await withLyra([wall(-200)])).at(-1);
  expect([stock.camera[0], lyra.camera[0], trace.wanted[0]]).toEqual([-188, -184, -300].map((x) => expect.closeTo(x)));
  expect(trace).toMatchObject({ cause: expect.stringMatching(/./), blocker: "Wall" });
});

test("once a wall has gone the stock arm is back at once, and Lyra's rule returns by dt / 0.15", async () => {
  const samples = await withLyra([
    wall(-200, { size: [20, 2, 400], velocity: [0, 1e4, 0], center: [-210, -5000, 200] }),
  ]);
  const hit = samples.findIndex(({ stock }) => stock.camera[0] > -299);
  const gaps = (arm) => samples.slice(hit, hit + 3).map((sample) => sample[arm].camera[0] + 300);
  expect(gaps("stock")).toEqual([112, 0, 0].map((gap) => expect.closeTo(gap)));
  expect(gaps("lyra")).toEqual([0, 1, 2].map((frames) => expect.closeTo(116 * (1 - 1 / 9) ** frames)));
});

test("a wall to one side draws Lyra's rule in to where its ray at 32 degrees hits", async () => {
  const { stock, lyra } = (await withLyra([box([0, 110, 200], [2000, 20, 400])], { duration: 2 })).at(-1);
  expect([stock.camera[0], lyra.camera[0]]).toEqual(
    [-300, 2 - 100 / Math.sin((32 * Math.PI) / 180)].map((x) => expect.closeTo(x, 0)),
  );
});

test.each([
  ["Follow", {}, []],
  ["Shooter, shaken", { settings: { Preset: "Shooter" } }, [{ at: 0.3, shake: 1, aim: true }]],
  ["Platformer", { settings: { Preset: "Platformer" } }, [{ at: 0.3, jump: true }]],
  ["a walk on a wall", { character: { location: [0, -400, 200], up: [0, 1, 0] } }, []],
  ["a shifted origin", {}, [{ at: 0.3, shiftOrigin: [5000, 0, 0] }]],
])("the wanted view is that of the same run with collision off: %s", async (_, scenario: object, events) => {
  const level = { boxes: [FLOOR, wall(-150), box([0, -410, 0], [2000, 20, 2000])] };
  const timeline = [{ at: 0, for: 1, stick: [0.3, 0.1], move: [0.3, -0.3] }, ...events];
  const off = { ...scenario, settings: { ...scenario["settings"], DoCollisionTest: false } };
  const [on, free] = await Promise.all([scenario, off].map((each) => play({ ...each, level, timeline })));
  const numbers = ({ camera, pitch, yaw, roll, fov }) => [...camera, pitch, yaw, roll, fov];
  expect(distance(on.at(-1).trace.camera, free.at(-1).trace.camera)).toBeGreaterThan(50);
  expect(on.map(({ wanted }) => numbers(wanted))).toEqual(
    free.map(({ trace }) => numbers(trace).map((value) => expect.closeTo(value, 5))),
  );
  expect(distance(on.at(-1).subject.center, on.at(-1).trace.character)).toBeCloseTo(0);
});

test("a trace has each cut and event once, also in a pause", async () => {
  const timeline = [{ at: 0.2, cut: true }, { at: 0.3, timeScale: 0 }]; // prettier-ignore
  const samples = (await play({ fps: 10, timeline })).slice(1);
  expect(samples.filter(({ trace }) => trace.cut || trace.events.length)).toMatchObject([
    { cutAsked: true, trace: { cut: true, events: [{ type: "Cut", reason: "Asked" }] } },
  ]);
});

test("the measures follow the subject in effect", async () => {
  const actors = [{ name: "Ogre", location: [900, 0, 200], radius: 80, halfHeight: 200 }];
  const { subject, stock, trace } = (await play({ actors, timeline: [{ at: 0.1, subject: "Ogre", blend: 0 }] })).at(-1);
  expect(subject).toMatchObject({ center: [900, 0, 200], radius: 80, halfHeight: 200 });
  expect(distance(stock.camera, trace.camera)).toBeCloseTo(0);
});
