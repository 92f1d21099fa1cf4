import { z } from "zod";
import { resolveSettings } from "../../Content/Camera/Settings/ResolveSettings";
import { SETTINGS, type SettingsPatch } from "../../Content/Camera/Settings/Table";
import { describe, type Fields } from "../../Content/Camera/Settings/Setting";
import { InputError } from "../io/InputError";
import { between, oneOf, record, vector, VERSION, XYZ } from "./fields";
import { validate } from "./validate";

function valueSchema(field: Fields[string]): z.ZodType {
  if (field.kind === "group") return record(shapeOf(field.fields));
  const number = between(field.min ?? -Number.MAX_VALUE, field.max ?? Number.MAX_VALUE);
  switch (field.kind) {
    case "number":
      return number;
    case "integer":
    case "channel":
      return number.int();
    case "vector":
      return vector(XYZ, number);
    case "flag":
      return z.boolean();
    case "choice":
      return oneOf(field.options ?? []);
    case "text":
      return z.string().min(1);
  }
}

/** An optional field for each row of a settings table. */
export function shapeOf(fields: Fields): Record<string, z.ZodType> {
  const entries = Object.entries(fields);
  return Object.fromEntries(
    entries.map(([name, field]) => [name, valueSchema(field).describe(describe(field)).optional()]),
  );
}

/** Drops the fields that are about the file, so that an exported one can be pasted into a scenario whole. */
function withoutHeader(settings: Record<string, unknown>): Record<string, unknown> {
  delete settings.$schema;
  delete settings.version;
  return settings;
}

export const SETTINGS_PATCH = record({
  $schema: z.string().optional(),
  version: VERSION.optional(),
  ...shapeOf(SETTINGS),
})
  .overwrite(withoutHeader)
  .meta({ id: "settings" }) as z.ZodType<SettingsPatch>;

/** The camera itself would swap crossed limits, and warn. A preset's limits count. */
export function checkPitchLimits({ Preset, PitchMin, PitchMax }: SettingsPatch, file: string, place: string): void {
  let crossed = false;
  const swapped = resolveSettings({ Preset, PitchMin, PitchMax }, {}, () => (crossed = true));
  if (crossed) {
    throw new InputError(file, `PitchMin (${swapped.PitchMax}) is above PitchMax (${swapped.PitchMin})`, place);
  }
}

/** Reads a settings file, such as the playground exports. */
export function parseSettings(json: unknown, file: string): SettingsPatch {
  const settings = validate(SETTINGS_PATCH, json, file);
  checkPitchLimits(settings, file, "");
  return settings;
}
