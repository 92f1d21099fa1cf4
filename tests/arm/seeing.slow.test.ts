import { reachOf } from "../../tools/measure/judge";
import { offCentre } from "../Camera/stage";
import { box, measure } from "../support/arm";
import { measureCase } from "./parts";

const PRESETS = ["Default", "Platformer", "Action", "Shooter", "Comfort"];
/** The mouse units that turn the view by a degree. */
const DEGREE = 1 / 1.6;
const wallAt = (x) => box([x - 10, 0, 300], [20, 4000, 600]);
const steps = (values) => values.slice(1).map((value, i) => value - values[i]);

describe.each(PRESETS)("with the %s preset", (Preset) => {
  const settings = { Preset };

  test.each(["back-to-wall", "jump-at-wall-under-roof"])("%s has no blind frame", async (name) => {
    for (const more of [{ fps: 30 }, { fps: 144, aspect: 8 / 9 }]) {
      const { jib } = await measureCase(name, { settings, ...more });
      expect(jib).toMatchObject({ clips: 0, blind: 0, offScreen: 0, unaskedCuts: 0 });
    }
  });

  test.each([false, true])("turning in a corner (crouched: %s) is neither blind nor lost", async (crouched) => {
    const corner = [wallAt(-43), box([0, -63, 300], [900, 40, 600])];
    const timeline = [{ at: 0.3, for: 4, stick: [1, 0] }];
    const { jib, frames } = await measure(corner, { settings, character: { crouched }, duration: 4.5, timeline });
    expect(jib).toMatchObject({ clips: 0, unaskedCuts: 0 });
    expect(jib.blind / frames).toBeLessThan(0.02);
    expect(jib.longestOffScreen).toBeLessThanOrEqual(0.25);
  });

  test.each([600, 5000, 30000])("aiming through a door, the crosshair stays on a point %i cm off", async (distance) => {
    const door = [1, -1].map((side) => box([-450, side * 370, 200], [30, 600, 400]));
    const timeline = [
      { at: 0, aim: true },
      { at: 1.5, for: 2.5, move: [0, -0.5] },
    ];
    const boxes = [...door, wallAt(-800), box([distance, 0, 500], [20, 4000, 3000])];
    const { trace } = await measure(boxes, { settings, character: { look: [0, 0] }, duration: 4.5, timeline });
    const start = trace[89];
    const point = [distance - 10, start.camera[1], start.camera[2]];
    expect(trace.at(-1).arm).toBeLessThan(start.arm / 2);
    expect(Math.max(...trace.slice(89).map((line) => degreesOff(line, point)))).toBeLessThan(0.2);
  });
});

function degreesOff({ camera, yaw, pitch }, point) {
  const [x, y, z] = point.map((value, i) => value - camera[i]);
  const degrees = (radians) => (radians * 180) / Math.PI;
  return Math.hypot(degrees(Math.atan2(y, x)) - yaw, degrees(Math.atan2(z, Math.hypot(x, y))) - pitch);
}

describe("the crosshair", () => {
  const settings = { Preset: "Shooter" };
  const backAndForth = [
    { at: 0, for: 0.8, move: [0, -1] },
    { at: 1.5, for: 1.5, move: [-1, 1] },
  ];
  /** It backs to a wall while on a near crate, and leaves while on the sky, so a turn is left over. */
  const leftOver = (more = []) =>
    measure([wallAt(-300), box([150, 40, 150], [20, 100, 300])], {
      settings,
      duration: 6,
      timeline: [...backAndForth, ...more],
    });

  test("stays within 0.2° in aim-through-door", async () => {
    const { trace } = await measureCase("aim-through-door");
    const point = [4990, trace[0].camera[1], trace[0].camera[2]];
    expect(Math.max(...trace.map((line) => degreesOff(line, point)))).toBeLessThan(0.2);
  });

  test("keeps what is left of its turn until the player looks", async () => {
    const { end, trace } = await leftOver();
    expect(Math.hypot(end.yaw, end.pitch)).toBeGreaterThan(1);
    expect(end.yaw).toBe(trace.at(-60).yaw);
    const looked = await leftOver([{ at: 4.5, for: 1, mouse: [140 * DEGREE, 0] }]);
    expect([looked.end.yaw, looked.end.pitch]).toEqual([expect.closeTo(140), expect.closeTo(0)]);
  });

  test("turns the view by 12° at most", async () => {
    const { trace } = await measure([wallAt(-300), wallAt(20 + 210)], {
      settings: { ...settings, Shoulder: { Side: 200 } },
      duration: 2,
      timeline: [backAndForth[0]],
    });
    expect(Math.max(...trace.map((line) => Math.hypot(line.yaw, line.pitch)))).toBeCloseTo(12);
  });
});

test("with its back to a wall, it looks at the room over a head that is drawn low in the picture", async () => {
  const { end } = await measureCase("back-to-wall");
  expect(end.opacity).toBe(1);
  expect(end.pitch).toBeGreaterThan(-20);
  expect(offCentre(end, [end.character[0] + 10, 0, 192])).toBeLessThan(1);
});

test.each([43, 80, 150])("looking up with a wall %i cm behind turns the view evenly", async (behind) => {
  const timeline = Array.from({ length: 14 }, (_, i) => ({ at: i + 1, for: 0.1, mouse: [0, -5 * DEGREE] }));
  const { trace } = await measure([wallAt(-behind)], { fps: 20, duration: 15, timeline });
  const turns = steps(trace.filter((_, i) => i % 20 === 19).map((line) => line.pitch));
  expect(Math.min(...turns)).toBeGreaterThan(3);
  expect(Math.max(...turns)).toBeLessThan(7.5);
});

test.each([
  ["Hide", [0, 1]],
  ["Off", [1]],
])("under a low roof at a wall, OwnerFade %s gives the opacities %j", async (OwnerFade, opacities) => {
  const { trace } = await measureCase("jump-at-wall-under-roof", { settings: { OwnerFade } });
  expect([...new Set(trace.map((line) => line.opacity))].sort()).toEqual(opacities);
});

test("a close-up that was asked for is not faded away at a wall", async () => {
  const settings = { TargetArmLength: 80, TargetOffset: [0, 0, -60], FieldOfView: 60 };
  const { end } = await measure([wallAt(-92)], { settings });
  expect(end).toMatchObject({ cause: "Holding", opacity: 1 });
});

test.each([110, 40])("with ReducedMotion, the arm turns no faster than a stick of %i°/s", async (speed) => {
  for (const fps of [30, 144]) {
    const { trace } = await measureCase("comfort-wall", {
      fps,
      settings: { Preset: "Comfort", GamepadSensitivity: speed },
    });
    const [yaws, pitches] = ["yaw", "pitch"].map((angle) => steps(trace.map((line) => line[angle])));
    expect(trace.at(-1).pitch).toBeLessThan(-5);
    expect(Math.max(...yaws.map((yaw, i) => Math.hypot(yaw, pitches[i]) * fps))).toBeLessThan(speed + 1e-3);
  }
});

describe.each([30, 60, 144])("at %i fps", (fps) => {
  const reaches = ({ samples }) => samples.map((sample) => reachOf(sample, sample.trace.camera));

  test("columns-passing leaves the arm out", async () => {
    const run = await measureCase("columns-passing", { fps });
    expect(Math.min(...reaches(run))).toBeGreaterThan(280);
    expect(run.jib.longestHidden).toBeLessThanOrEqual(0.25);
  });

  test.each([
    [35, 120, 1],
    [45, 220, -1],
    [60, 150, 1],
    [70, 190, -1],
  ])("so does a run past columns of %i cm, %i cm behind", async (width, behind, side) => {
    const columns = [0, 1, 2, 3].map((i) => box([-behind, side * (400 + 430 * i), 250], [width, width, 500]));
    const run = await measure(columns, { fps, duration: 4, timeline: [{ at: 0, for: 4, move: [side, 0] }] });
    expect(Math.min(...reaches(run))).toBeGreaterThan(280);
    expect(run.jib.longestHidden).toBeLessThanOrEqual(0.25);
  });

  test("an ArmReturnSpeed of 0 is instant, and a high one is quicker than the default", async () => {
    const reachAt = async (ArmReturnSpeed) =>
      reaches(await measureCase("return-speed-zero", { fps, settings: { ArmReturnSpeed } }))[Math.floor(0.9 * fps) - 1];
    expect(await reachAt(0)).toBeCloseTo(300, 0);
    expect(await reachAt(40)).toBeGreaterThan((await reachAt(8)) + 30);
  });

  test("a camera at rest against a solid is not said to slide", async () => {
    const { trace } = await measureCase("jump-at-wall-under-roof", { fps });
    const crouched = await measure([wallAt(-43), box([0, 0, 110], [900, 900, 20])], {
      fps,
      duration: 2,
      character: { crouched: true },
    });
    expect([trace.at(-1).cause, crouched.end.cause]).toEqual(["Holding", "Holding"]);
  });
});

describe.each(["Shooter", "Default"])("in Shoulder with the %s preset, the head stays in the picture", (Preset) => {
  const settings = { Preset, DefaultMode: "Shoulder" };

  test("while aiming crouched", async () => {
    const timeline = [
      { at: 0, aim: true },
      { at: 0.5, crouch: true },
    ];
    const { jib } = await measure([], { settings, duration: 2, timeline });
    expect(jib.longestOffScreen).toBeLessThan(0.25);
  });
});
