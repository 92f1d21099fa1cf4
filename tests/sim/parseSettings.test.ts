import { PRESETS } from "../../Content/Camera/Settings/Presets";
import { resolveSettings } from "../../Content/Camera/Settings/ResolveSettings";
import { SETTINGS } from "../../Content/Camera/Settings/Table";
import type { Fields } from "../../Content/Camera/Settings/Setting";
import { InputError } from "../../tools/io/InputError";
import { parseSettings } from "../../tools/sim/parseSettings";

const parse = (json) => parseSettings(json, "t.json");

test.each(Object.keys(PRESETS))("reads every value of the preset %s", (Preset: keyof typeof PRESETS) => {
  const settings = resolveSettings({ Preset });
  expect(parse({ version: 2, ...settings })).toEqual({ version: 2, ...settings });
});

/** Each number in the table: its path, its row, and how to wrap a value into a settings file. */
function numbers(fields: Fields, path = "", wrap = (value) => value) {
  return Object.entries(fields).flatMap(([name, field]) => {
    const inside = (value) => wrap({ [name]: value });
    if (field.kind === "group") return numbers(field.fields, `${path}${name}.`, inside);
    return typeof field.initial === "number" ? [[path + name, field, inside]] : [];
  });
}

test("every number is held to its range in the table", () => {
  expect(numbers(SETTINGS).length).toBeGreaterThan(30);
  for (const [path, { min, max }, file] of numbers(SETTINGS)) {
    expect(() => parse(file(min - 1))).toThrow(`t.json: ${path}: must be at least ${min}`);
    expect(() => parse(file(max + 1))).toThrow(`t.json: ${path}: must be at most ${max}`);
  }
});

// prettier-ignore
test.each<[unknown, string]>([
  [[], "must be an object in { }, not a list"],
  [null, "must be an object in { }, not null"],
  [{ Version: 3, Bloom: 1 }, "Version: this file is version 3, and this Jib reads versions 1 and 2; upgrade Jib"],
  [{ InvertYAxis: "true" }, 'InvertYAxis: must be true or false, not "true"'],
  [{ TraceChannel: 1.5 }, "TraceChannel: must be a whole number, not 1.5"],
  [{ OwnerFade: "Hid" }, 'OwnerFade: must be one of Off, Hide, Fade, not "Hid"; did you mean "Hide"?'],
  [{ SocketOffset: { X: 1 } }, "SocketOffset: must be a list of 3 numbers, [x, y, z]"],
  [{ LockOn: { TurnRat: 1 } }, 'LockOn.TurnRat: unknown name; did you mean "TurnRate"?'],
  [{ ArmLength: 1 }, 'ArmLength: unknown name; did you mean "TargetArmLength"?'],
  [{ Preset: "Platformer", PitchMin: 80 }, `PitchMin (80) is above PitchMax (${PRESETS.Platformer.PitchMax})`],
])("refuses %j", (json, message) => expect(() => parse(json)).toThrow(new InputError("t.json", message)));
