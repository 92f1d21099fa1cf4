import { resolveSettings } from "../../../Content/Camera/Jib";
import { ready, run } from "../stage";

function armsAfter(notches, settings = {}) {
  const stage = ready({ Zoom: settings });
  stage.rig.addZoom(notches);
  return run(stage, 2).map((view) => view.arm);
}

test.each([
  [-1, 336],
  [1, 300 / 1.12],
  [1e9, 120],
  [-1e9, 600],
  [NaN, 300],
])("%d notches make the arm %d cm", (notches, arm) => expect(armsAfter(notches).at(-1)).toBeCloseTo(arm, 3));

test.each(["InterpTo", "Spring", "Ease"])("with the curve %s the arm takes Zoom.Time to follow", (Curve) => {
  const arms = armsAfter(-1, { Curve });
  expect(arms[0]).toBeLessThan(310);
  expect(arms[12]).toBeGreaterThan(334);
});

test("a step of 0 turns zoom off", () => expect(armsAfter(5, { Step: 0 }).at(-1)).toBe(300));

test("notches that are not a number change nothing", () => {
  const stage = ready();
  stage.rig.addZoom(NaN);
  expect([run(stage, 0.5).at(-1).arm, stage.warnings]).toEqual([300, []]);
});

test("a limit that is narrowed in play brings the zoom within it", () => {
  const stage = ready();
  stage.rig.addZoom(-3);
  stage.rig.configure(resolveSettings({ Zoom: { Farthest: 1.1 }, DoCollisionTest: false }));
  expect(run(stage, 2).at(-1).arm).toBeCloseTo(330);
});
