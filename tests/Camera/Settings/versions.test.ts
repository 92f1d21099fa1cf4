import { declareSettings, resolveSettings } from "../../../Content/Camera/Jib";
import { checkSettings } from "../../../Content/Camera/Settings/CheckSettings";
import { upgradeSettings } from "../../../Content/Camera/Settings/Upgrade";
import { ready, run } from "../stage";

describe("against a preset", () => {
  const edited = { Preset: "Comfort", ReducedMotion: false, TargetArmLength: 300, FieldOfView: 70 } as const;

  test.each([undefined, 2 as const])("version %s means what it says", (version) => {
    const settings = upgradeSettings({ ...edited, ArmHoldTime: 0.45, version });
    expect(resolveSettings(settings)).toMatchObject({ ...edited, ArmHoldTime: 0.45, AutoFollow: false });
  });

  test("version 1 leaves a field to the preset if it has the default of release 1.0", () =>
    expect(upgradeSettings({ ...edited, ArmHoldTime: 0.45, version: 1 })).toEqual({
      version: 2,
      Preset: "Comfort",
      FieldOfView: 70,
    }));
});

test.each([
  [5, "must be an object in { }, not 5"],
  [[], "must be an object in { }, not a list"],
  [{ Zoom: 5 }, "Zoom: must be an object in { }, not 5"],
  [{ FieldOfView: null }, "FieldOfView: must be a number, not null"],
  [{ fieldofview: 70, FieldOfView: 80 }, "FieldOfView: FieldOfView is given twice"],
  [{ DefaultMode: "" }, "DefaultMode: must not be empty"],
  [{ Layers: "Sprint" }, 'Layers: must be a list in [ ], not "Sprint"'],
  [{ Layers: Array(1001).fill("A") }, "Layers: has 1001 items, over the limit of 1000"],
  [{ Styles: { "My style": {} } }, 'Styles."My style": must be a list in [ ], not an object'],
  [{ ModeSettings: { Dash: { Pull: "9" } } }, 'ModeSettings.Dash.Pull: must be a number, not "9"'],
  [{ version: 0 }, 'version: must be the number 1 or 2, as in "version": 2'],
])("the validator refuses %j", (json, message) => expect(() => checkSettings(json)).toThrow(new Error(message)));

test("in the game, a list that cannot be read is ignored with a warning", () => {
  const warn = jest.fn();
  expect(resolveSettings({ Layers: 5, FieldOfView: 70 } as object, {}, warn)).toMatchObject({
    Layers: [],
    FieldOfView: 70,
  });
  expect(warn.mock.calls).toEqual([["Layers: must be a list in [ ], not 5. Layers is ignored."]]);
});

test("upgrading leaves out a group's defaults too", () =>
  expect(upgradeSettings({ version: 1, Zoom: { Step: 0.12, Time: 1 } })).toEqual({ version: 2, Zoom: { Time: 1 } }));

test("the validator respells names and choices", () =>
  expect(checkSettings({ $schema: "x", Version: 2, preset: "ACTION", zoom: { step: 0 } })).toEqual({
    version: 2,
    Preset: "Action",
    Zoom: { Step: 0 },
  }));

describe("a team's own settings", () => {
  const DashSettings = declareSettings("Dash", { Pull: { default: 50, min: 0, max: 200, tooltip: "How far." } });
  const Dash = () => ({ update: (intent, { settings }) => (intent.armLength += DashSettings.of(settings).Pull) });

  test.each([
    [{}, 350, []],
    [{ dash: { pull: 120 } }, 420, []],
    [{ Dash: { Pull: 900 } }, 500, ["ModeSettings.Dash.Pull: must be at most 200, not 900."]],
    [{ Dash: { Pul: 9 } }, 350, ["ModeSettings.Dash.Pul: unknown name."]],
  ])("%j gives an arm of %d", (ModeSettings, arm, warnings) => {
    const stage = ready({ ModeSettings, Layers: ["Dash"] }, { Dash, DashSettings });
    expect([run(stage, 0.1).at(-1).arm, stage.warnings]).toEqual([arm, warnings]);
    expect(stage.rig.modes.declared).toEqual([DashSettings]);
  });

  test("a default outside its range is refused as the module loads", () =>
    expect(() => declareSettings("Dash", { Pull: { default: 5, min: 10, max: 20, tooltip: "" } })).toThrow(
      "Dash.Pull.default: must be at least 10, not 5",
    ));
});
