import { z } from "zod";
import { describe, type Fields } from "../../Content/Camera/Settings/Setting";
import { LONGEST_SMOOTHING, SIGNAL_NAMES, STYLE_FIELD_NAMES } from "../../Content/Camera/Settings/Style";
import { SETTINGS } from "../../Content/Camera/Settings/Table";
import { between, oneOf, vector, XYZ } from "./fields";

function valueSchema(field: Fields[string]): z.ZodType {
  if (field.kind === "group") return z.strictObject(shapeOf(field.fields));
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

const field = z.enum(STYLE_FIELD_NAMES);

const change = z
  .strictObject({
    Set: field.describe("Replaces this field."),
    Add: field.describe("Adds to this field."),
    Scale: field.describe("Multiplies this field."),
    Value: z.number().describe("The value. With By, the signal from 0 to 1 is the change's weight."),
    By: z.string().describe(`${SIGNAL_NAMES.join(", ")}, or a parameter of the game's.`),
    Keys: z.array(vector(["signal", "value"], z.number())).describe("The value along the signal, by rising signal."),
    Smoothing: between(0, LONGEST_SMOOTHING).describe("Seconds that the signal takes to settle."),
  })
  .partial();

/** The settings as an editor should know them. */
export const SETTINGS_SCHEMA = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal([1, 2]).optional(),
    ...shapeOf(SETTINGS),
    Styles: z.record(z.string(), z.array(change)).describe("Lists of changes, by name.").optional(),
    Layers: z.array(z.string()).describe("The styles and modes that are always on.").optional(),
    ModeSettings: z
      .record(z.string(), z.record(z.string(), z.number()))
      .describe("Numbers that your own modes declare, by group and name.")
      .optional(),
  })
  .meta({ id: "settings" });
