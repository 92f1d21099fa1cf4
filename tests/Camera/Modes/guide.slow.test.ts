import { Intent } from "../../../Content/Camera/Core/Intent";
import { checkSettings } from "../../../Content/Camera/Settings/CheckSettings";
import { FIELDS } from "../../../Content/Camera/Settings/FieldTable";
import { SIGNALS, STYLE_FIELDS } from "../../../Content/Camera/Settings/Style";
import { checkMode } from "../../../tools/conformance/checkMode";
import { diagnose, load } from "../../support/compile";
import { read, samples } from "../../support/docs";
import { ready, run } from "../stage";

const [sprint, scope, spec] = samples("modes", "ts");
const atRun = (stage) => run(stage, 3, (time) => stage.place(600 * time, 0, 0)).at(-1);

test("the guide's mode has at most 15 lines", () => expect(sprint.trimEnd().split("\n").length).toBeLessThan(16));

test("the manual's modes compile in their own folder under the compiler of the Puerts editor", () =>
  expect(diagnose([sprint, scope, ...samples("cookbook", "ts")])).toBe(""));

test("the guide's test passes", () => {
  const checked = jest.fn(checkMode);
  const modules = { "jib-camera/conformance": { checkMode: checked }, "./Sprint": load(sprint) };
  load(spec, modules, { test: (_, body) => body() });
  expect(checked).toHaveReturnedTimes(2);
});

test.each([
  ["push", "Platformer", { arm: 420, y: 0 }],
  ["pushLayer", "Platformer", { arm: 720, y: 0 }],
  ["pushLayer", "Shoulder", { arm: 315, y: 60 }],
])("by %s over %s, Sprint pulls back and widens the lens at a run", (how, DefaultMode, { arm, y }) => {
  const stage = ready({ DefaultMode }, load(sprint));
  stage.rig.modes[how]("Sprint");
  expect(atRun(stage)).toMatchObject({ arm: expect.closeTo(arm, 1), y, fov: expect.closeTo(102, 1) });
});

test("Scope keeps Shoulder, and takes the guide's settings", () => {
  const stage = ready(checkSettings(JSON.parse(samples("modes", "json")[0])), load(scope));
  stage.rig.modes.push("Scope");
  expect(run(stage, 1).at(-1)).toMatchObject({ y: 60, fov: 30 });
});

test("the styles page's example runs", () => {
  const stage = ready(checkSettings(JSON.parse(samples("styles", "json")[0])));
  stage.rig.setParameter("Danger", 1);
  stage.rig.modes.pushLayer("Indoor", { order: -1 });
  expect(atRun(stage)).toMatchObject({ arm: expect.closeTo(290, 1), y: 35, fov: 72 });
});

test("the styles page describes each field and signal as its tooltip does", () => {
  for (const [name, tooltip] of Object.entries({ ...STYLE_FIELDS, ...SIGNALS }))
    expect(read("docs/styles.md")).toContain(`| \`${name}\` | ${tooltip.split(" Unit: ")[0]} |`);
});

test("the guide names every field of the intent that a mode sets", () => {
  const setByCalls = [...FIELDS.flatMap(({ name, internal }) => (internal ? [name] : [`${name}Share`]))];
  setByCalls.push("detached", "holdsYaw", "holdsPitch", "turned", "fences", "overdue");
  const missing = Object.keys(new Intent()).filter((name) => !read("docs/modes.md").includes(`\`${name}\``));
  expect(missing.filter((name) => !setByCalls.includes(name))).toEqual([]);
});
