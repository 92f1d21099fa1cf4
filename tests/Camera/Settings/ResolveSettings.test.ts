import { execFileSync } from "node:child_process";
import { checkSettings } from "../../../Content/Camera/Settings/CheckSettings";
import { loadPreferences, savePreferences } from "../../../Content/Camera/Settings/Preferences";
import { PRESETS } from "../../../Content/Camera/Settings/Presets";
import { resolveSettings } from "../../../Content/Camera/Settings/ResolveSettings";
import { PRESET_NAMES } from "../../../Content/Camera/Settings/Table";
import { PACKAGE_ROOT } from "../../../tools/io/packageRoot";
import { ready } from "../stage";

function resolved(edited, preferences = {}) {
  const warnings = [];
  return { ...resolveSettings(edited, preferences, (warning) => warnings.push(warning)), warnings };
}

describe("presets", () => {
  test.each(PRESET_NAMES)("%s supplies its fields, all in range, and a mode that exists", (Preset) => {
    expect(resolved({ Preset })).toMatchObject(PRESETS[Preset]);
    expect(resolved(PRESETS[Preset]).warnings).toEqual([]);
    expect(ready({ Preset }).warnings).toEqual([]);
  });

  test("a field that is absent takes the preset's value, an edited one wins, and preferences come last", () => {
    const edited = { Preset: "Action", FieldOfView: 70, PitchMax: 10 };
    expect(resolved(edited, { FieldOfView: 100, GamepadSensitivity: 150 })).toMatchObject({
      TargetArmLength: 400,
      SocketOffset: [0, 30, 20],
      PitchMax: 10,
      FieldOfView: 100,
      GamepadSensitivity: 150,
    });
  });
});

test("a value that is not allowed is repaired, and named with its group", () => {
  const edited = { FieldOfView: 500, SmoothingSpeed: NaN, Preset: "Cosy", Shoulder: { Time: -1 }, Rail: null };
  expect(resolved(edited, { ShakeScale: 9, AutoFollow: undefined })).toMatchObject({
    FieldOfView: 120,
    SmoothingSpeed: 20,
    Preset: "Default",
    Shoulder: { Time: 0, Side: 60 },
    ShakeScale: 2,
    AutoFollow: true,
    warnings: expect.arrayContaining(["The setting Shoulder.Time cannot be -1; 0 is used."]),
  });
});

describe("preferences", () => {
  const chosen = { MouseSensitivity: 42.5, InvertYAxis: true, ReducedMotion: false };

  test("load as they were saved, also with a byte order mark", () => {
    expect(loadPreferences(`\ufeff${savePreferences(chosen)}\r\n`)).toEqual(chosen);
  });

  test.each([
    ['{"version":2}', /reads version 1, not 2/],
    ["null", /reads version 1/],
    ['{"version":1,"TargetArmLength":5}', /"TargetArmLength" is not a preference/],
    ['{"version":1,"FieldOfView":500}', /FieldOfView must be a number from 20 to 120/],
    ['{"version":1,"AutoFollow":1}', /AutoFollow must be true or false/],
    ["{", /JSON/],
  ])("%s is refused with its cause", (text, cause) => expect(() => loadPreferences(text)).toThrow(cause));
});

test("a vector keeps its good parts, and the others take their default", () => {
  expect(resolved({ SocketOffset: [10, NaN, 30] })).toMatchObject({
    SocketOffset: [10, 0, 30],
    warnings: [expect.any(String)],
  });
});

test("a flag in a settings file must be true or false", () => {
  expect(() => checkSettings({ version: 2, InvertYAxis: "yes" })).toThrow(/InvertYAxis.*true or false/);
});

test("in V8, settings keep one quick shape however often they are resolved", () => {
  const script = `
    const all = Array.from({ length: 200 }, (_, i) => (i % 20 || gc(), require("./").resolveSettings({ FieldOfView: 60 + (i % 9) })));
    const shared = (a, b) => %HasFastProperties(a) && %HaveSameMap(a, b);
    all.slice(2).every((each) => shared(each, all[1]) && shared(each.Shake, all[1].Shake))`;
  const flags = ["--allow-natives-syntax", "--expose-gc", "--print"];
  expect(execFileSync(process.execPath, [...flags, script], { cwd: PACKAGE_ROOT, encoding: "utf8" })).toContain("true");
});
