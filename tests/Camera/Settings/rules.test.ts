import { checkSettings } from "../../../Content/Camera/Settings/CheckSettings";
import { resolveSettings } from "../../../Content/Camera/Settings/ResolveSettings";
import { gameSignalsOf } from "../../../Content/Camera/Settings/Rules";
import { mergeSettings } from "../../../tools/sim/mergeSettings";
import { checkModeNames } from "../../../tools/sim/parseScenario";

const When = [{ Signal: "Aiming" }];
const GOOD = { Rules: { When, Mode: "Shoulder" }, Transitions: { To: "Shoulder", Time: 1 } };

// prettier-ignore
test.each([
  ["Rules", { When }, "Rules[1]: needs either Mode or Layer"],
  ["Rules", { When, Mode: "A", Layer: "A" }, "Rules[1]: needs either Mode or Layer"],
  ["Rules", { Mode: "A" }, "Rules[1]: needs at least one condition in When"],
  ["Rules", { When: [{ Above: 1 }], Mode: "A" }, "Rules[1].When[0]: needs a Signal"],
  ["Rules", { When: [{ Signal: "Speed", Above: 5, Below: 5 }], Mode: "A" }, "Rules[1].When[0]: can never hold"],
  ["Rules", { When, Mode: "A", Delay: -1 }, "Rules[1].Delay: must be at least 0"],
  ["Rules", { When, Mode: "A", Priority: 0.5 }, "Rules[1].Priority: must be a whole number"],
  ["Rules", { When, Mode: "A", Wait: 1 }, "Rules[1].Wait: unknown name"],
  ["Rules", null, "Rules[1]: must be an object"],
  ["Transitions", { Time: 1 }, "Transitions[1]: needs From, To or both"],
  ["Transitions", { To: "shoulder" }, "Transitions[1]: the transition to shoulder is given twice"],
  ["Transitions", { To: "A", Curve: "Bounce" }, "Transitions[1].Curve: must be one of EaseInOut, Linear"],
  ["Transitions", { To: "A", Curve: [[0, 0], [1, 0.9]] }, "Transitions[1].Curve[1]: the curve must end at [1, 1], not [1, 0.9]"],
  ["Transitions", { To: "A", Curve: [[0.1, 0], [1, 1]] }, "Transitions[1].Curve[0]: the curve must start at [0, 0]"],
  ["Transitions", { To: "A", Curve: [[0, 0], [0.5, 1.2], [1, 1]] }, "Curve[1]: the curve must keep to values from 0 to 1"],
  ["Transitions", { To: "A", Curve: [[0, 0], [1, 0.5], [1, 1]] }, "Curve[2]: the keys must be sorted by rising time"],
])("in %s, %j is refused by the tools and skipped by the game", (list, entry, message) => {
  const settings = { [list]: [GOOD[list], entry] };
  expect(() => checkSettings(settings)).toThrow(message);
  const warnings = [];
  expect(resolveSettings(settings, {}, (warning) => warnings.push(warning))[list]).toEqual([GOOD[list]]);
  expect(warnings).toEqual([expect.stringContaining(message)]);
});

test("names ignore case", () => {
  expect(checkSettings({ rules: [{ when: [{ signal: "aiming" }], MODE: "Shoulder" }] })).toEqual({
    Rules: [GOOD.Rules],
  });
});

test.each([
  [{ Rules: [{ When, Layer: "Figth" }] }, /settings\.Rules\[0\]\.Layer.*unknown mode "Figth"; did you mean "Fight"/],
  [{ Transitions: [{ From: "Fight", To: "Sholder" }] }, /settings\.Transitions\[0\]\.To.*did you mean "Shoulder"/],
])("the command line refuses %j", (lists, message) => {
  const scenario = { version: 2, level: {}, duration: 1, settings: { Styles: { Fight: [] }, ...lists } };
  expect(() => checkModeNames(scenario, "a.json", ["Shoulder", "Rail"])).toThrow(message);
});

test("a patch replaces a list whole, and leaves the other", () => {
  const base = { version: 2, Rules: [GOOD.Rules], Transitions: [GOOD.Transitions] };
  expect(mergeSettings(base, { Rules: [] })).toEqual({ ...base, Rules: [] });
});

test("the game's own signals are listed once each", () => {
  const Rules = [{ When: [...When, { Signal: "State.Combat" }, { Signal: "danger" }], Mode: "A" }];
  const Styles = { Hurt: [{ By: "Danger" }, { By: "Speed" }, {}] };
  expect(gameSignalsOf({ Rules, Styles })).toEqual(["State.Combat", "Danger"]);
});
