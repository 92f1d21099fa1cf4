import { Axes } from "../../Content/Camera/Math/Axes";
import { Vec } from "../../Content/Camera/Math/Vec";
import { anglesOf, axesUnder, toWorld } from "../../tools/host/physics/turns";
import { box } from "../support/arm";
import { FLOOR, play } from "../support/play";

const WALK = [
  { at: 0, for: 3, move: [0.4, 1] },
  { at: 0.3, for: 0.6, stick: [0.8, 0.3] },
  { at: 1, jump: true },
  { at: 1.5, for: 0.3, mouse: [-30, 4], zoom: 2 },
  { at: 2.6, crouch: true },
  { at: 3, recenter: true },
];

/** The same scenario in any axes. `yaw` is the angle about their up from yaw 0 to their front. */
function scenario(axes, yaw, event) {
  const turn = (v) => Object.values(toWorld(axes, new Vec(...v)));
  const rotation = Object.values(anglesOf(axes));
  return {
    version: 2,
    duration: 4,
    fps: 30,
    level: { boxes: [box(turn(FLOOR.center), FLOOR.size, { rotation })] },
    character: { location: turn([0, 0, 0]), up: turn([0, 0, 1]), yaw: yaw + 20 },
    actors: [{ name: "Foe", location: turn([900, 900, 96]), velocity: turn([-50, 20, 0]), yaw }],
    timeline: [...WALK, { at: 0.5, ...event, points: event.points?.map(turn) }],
  };
}

const TURNS = [
  [[1, 0, 0], 0],
  [[0, 0, -1], 70],
  [[-1, 2, -2], -130],
];

async function greatestGaps(event) {
  const level = await play(scenario(new Axes(), 0, event));
  const gaps = { cm: 0, degrees: 0 };
  for (const [up, yaw] of TURNS) {
    const axes = axesUnder(new Vec(...(up as number[])).normalize(), yaw as number);
    (await play(scenario(axes, yaw, event))).forEach(({ trace: turned }, frame) => {
      const { trace } = level[frame];
      const gap = (own, other) => toWorld(axes, own).distanceTo(other);
      const [view, turnedView] = [trace, turned].map(({ yaw, pitch, roll }) => new Axes().set(yaw, pitch, roll));
      for (const k of ["camera", "character", "wanted"])
        gaps.cm = Math.max(gaps.cm, gap(new Vec(...trace[k]), new Vec(...turned[k])));
      for (const k of ["front", "up"])
        gaps.degrees = Math.max(gaps.degrees, (gap(view[k], turnedView[k]) * 180) / Math.PI);
    });
  }
  return gaps;
}

test.each([
  { mode: "Follow" },
  { mode: "Platformer" },
  { mode: "Shoulder", aim: true },
  { mode: "FirstPerson" },
  { mode: "FreeFly" },
  { mode: "Group", targets: ["Foe"] },
  {
    mode: "Rail",
    points: [
      [0, -500, 300],
      [2000, 0, 500],
    ],
  },
  { layer: "Hint", targets: ["Foe"] },
  { lockOn: "Foe" },
  { subject: "Foe" },
  { shake: 1, roll: 15, impulse: { push: [-10, 5, 3], pitch: 3 } },
])("turning a scenario, gravity and all, turns its trace with it: %j", async (event) => {
  const { cm, degrees } = await greatestGaps(event);
  expect(cm).toBeLessThan(1);
  expect(degrees).toBeLessThan(0.1);
});

test("round a planet the view keeps its place behind the character, through both poles", async () => {
  const lines = (
    await play({
      version: 2,
      duration: 12,
      fps: 30,
      level: { boxes: [box([0, 0, 0], [2000, 2000, 2000], { shape: "sphere" })] },
      character: { location: [0, 0, 1000], planet: [0, 0, 0] },
      timeline: [{ at: 0, for: 12, move: [0, 1] }],
    })
  ).map(({ trace }) => trace);
  const steps = lines.slice(30).map(({ camera }, i) => new Vec(...camera).distanceTo(new Vec(...lines[i + 29].camera)));
  expect(Math.min(...lines.map(({ character }) => character[2]))).toBeLessThan(-1090);
  expect(lines.at(-1).character[2]).toBeGreaterThan(1000);
  expect(Math.max(...lines.map(({ camera }) => Math.abs(camera[1])))).toBeLessThan(1);
  expect(Math.max(...steps) - Math.min(...steps)).toBeLessThan(1);
});
