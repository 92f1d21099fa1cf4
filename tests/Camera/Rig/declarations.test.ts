import { signalMeantBy } from "../../../Content/Camera/Settings/Misspelling";
import { changes, column, does, largest, ready, run } from "../stage";

test.each(["Follow", "Platformer", "Group"])("%s keeps its aim while the player aims, and eases into it", (mode) => {
  const stage = ready({ DefaultMode: mode });
  const kept = [];
  run(stage, 2, (time) => {
    stage.rig.controls.aiming = time < 1;
    kept.push(stage.rig.intent.keepAim);
  });
  expect([kept[0], kept[20], kept.at(-1)]).toEqual([0, 1, 0]);
  expect(largest(changes(kept))).toBeLessThan(0.15);
});

test.each([
  ["FirstPerson", "FirstPerson"],
  ["FreeFly", "FreeFly"],
  ["Vista", "Vista"],
  ["Shoulder", ""],
])("under %s the rig says that %j looks away, until its blend is over", (mode, name) => {
  const stage = ready({}, { Vista: does(() => {}, { looksAway: true }) });
  const handle = stage.rig.modes.push(mode);
  const after = (seconds) => (run(stage, seconds), stage.rig.lookingAway);
  expect([after(0.1), (stage.rig.modes.release(handle), after(0.1)), after(1)]).toEqual([name, name, ""]);
});

test.each([
  ["push", "ModeFailed"],
  ["pushLayer", "LayerFailed"],
])("what throws after a %s sends one %s", (as, type) => {
  const stage = ready({}, { Broken: does(() => [].reduce(Math.max)) });
  const events = [];
  stage.rig.listen((event) => event.type === type && events.push(event));
  const handle = stage.rig.modes[as]("Broken");
  run(stage, 1);
  expect(events).toEqual([{ type, name: "Broken", handle, reason: expect.stringMatching(/^threw TypeError/) }]);
});

test.each([
  ["a bare cut", 0, 0],
  ["a teleport", 5000, 70],
])("a limit on yaw starts afresh only if the subject has moved: %s", (_, x, yaw) => {
  const stage = ready({ Styles: { Peek: [{ Set: "YawRange", Value: 20 }] }, Layers: ["Peek"] });
  stage.frame.forward.set(0, 1, 0);
  run(stage, 0.2);
  stage.place(x, 0, 0);
  stage.rig.cut();
  expect(column(run(stage, 0.1), "yaw").at(-1)).toBe(yaw);
});

test("a slip in a signal's name is told from a parameter of the game's", () => {
  const slips = ["Sped", "Sepeed", "sPede", "Pich", "Vertical Speed", "Crouching", "Swim"];
  expect(slips.map(signalMeantBy)).toEqual("Speed Speed Speed Pitch VerticalSpeed Crouched Swimming".split(" "));
  expect(["Speed", "Danger", "Rolling", "Swinging", "SpeedBoost"].filter(signalMeantBy)).toEqual([]);
});

test("a parameter that the game has set is no slip", () => {
  const stage = ready();
  stage.rig.modes.defineStyle("Late", [{ Add: "Up", Value: 5, By: "Timer" }]);
  stage.rig.setParameter("timer", 0);
  run(stage, 0.1);
  expect(stage.warnings).toEqual([]);
});
