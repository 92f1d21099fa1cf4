import { join } from "node:path";
import { Vec } from "../../Content/Camera/Jib";
import { Picture } from "../../Content/Camera/Math/Picture";
import { loadScenario } from "../../tools/load/loadScenario";
import { start } from "../support/play";
import { changes, column, largest, spread } from "./stage";

/** Plays a file of ./cases through the component, as a game would. */
async function played(name, fps, edit = {}) {
  const run = await start({ ...loadScenario(join(__dirname, "cases", `${name}.json`)).scenario, fps, ...edit });
  const samples = [...run.play()];
  return { samples, lines: column(samples, "trace"), warnings: run.warnings };
}

const eyesShownAt = ({ trace: { camera, yaw, pitch, fov, character }, aspect }) =>
  new Picture()
    .aim(yaw, pitch)
    .lens(fov, aspect)
    .edgeShare(new Vec(...camera), new Vec(...character).add(new Vec(0, 0, 64)));
const apart = (a, b) => new Vec(...a).distanceTo(new Vec(...b));
const topSpeed = (lines) => largest(lines.slice(1).map(({ camera, dt }, i) => apart(camera, lines[i].camera) / dt));

describe.each([30, 144])("at %d fps", (fps) => {
  test.each(["split-aim", "lag-in-a-fall", "group-too-wide"])("%s keeps the character in the picture", async (name) =>
    expect(largest((await played(name, fps)).samples.map(eyesShownAt))).toBeLessThan(0.801),
  );

  test("group-too-wide lets the target go, once", async () => {
    const events = column((await played("group-too-wide", fps)).lines, "events").flat();
    expect(events.filter(({ type }) => type === "TargetLost")).toMatchObject([{ name: "Two", reason: "TooFar" }]);
  });

  test("bail-out keeps over half of the camera's distance", async () => {
    const { lines } = await played("bail-out", fps);
    expect(Math.min(...lines.map(({ camera, character }) => character[0] - camera[0]))).toBeGreaterThan(150);
  });

  test("blend-second-thought is no faster than the whole blend", async () => {
    const timeline = [{ at: 0.5, mode: "Rail", points: [[600, -700, 400]], blend: 2 }];
    const whole = topSpeed((await played("blend-second-thought", fps, { timeline })).lines);
    expect(whole).toBeLessThan(1500);
    expect(topSpeed((await played("blend-second-thought", fps)).lines)).toBeLessThan(whole);
  });

  test("yaw-range-at-cut does not turn", async () =>
    expect(spread(column((await played("yaw-range-at-cut", fps)).lines, "yaw"))).toBe(0));

  test("style-reloaded comes back", async () => {
    const arms = column((await played("style-reloaded", fps)).lines, "arm");
    expect([1.9, 2.9, 4.9].map((time) => arms[Math.round(time * fps)])).toEqual([600, 300, 600]);
  });

  test("ferry-platformer does not swing a player who stands still", async () =>
    expect(spread(column((await played("ferry-platformer", fps)).lines, "yaw"))).toBeLessThan(2));

  test("net-correction does not throw the picture back", async () => {
    const { lines } = await played("net-correction", fps);
    expect(Math.min(...changes(lines.map(({ camera }) => camera[0])))).toBeGreaterThan(-5);
  });

  test("release-with-blend gives the arm back at once", async () =>
    expect((await played("release-with-blend", fps)).lines[1.5 * fps].arm).toBe(300));

  test("gyro-in-pause does not jump", async () =>
    expect(spread(column((await played("gyro-in-pause", fps)).lines, "yaw"))).toBe(0));

  test("signal-misspelt offers Speed", async () =>
    expect((await played("signal-misspelt", fps)).warnings).toEqual([
      expect.stringMatching(/"Sprint" goes by "Sped".*Did you mean "Speed"\?/),
    ]));
});
