import { z } from "zod";
import { EASING_NAMES } from "../../Content/Camera/Math/Easing";
import { CONDITION_PARTS, LONGEST_WAIT, RULE_PARTS } from "../../Content/Camera/Settings/Rules";
import { describe, type Fields } from "../../Content/Camera/Settings/Setting";
import { LONGEST_SMOOTHING, SIGNAL_NAMES, STYLE_FIELD_NAMES } from "../../Content/Camera/Settings/Style";
import { SETTINGS } from "../../Content/Camera/Settings/Table";
import { LONGEST_BLEND, TRANSITION_PARTS } from "../../Content/Camera/Settings/Transitions";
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
    By: z.string().describe(`${SIGNAL_NAMES.join(", ")}, a parameter of the game's, or a gameplay tag.`),
    Keys: z.array(vector(["signal", "value"], z.number())).describe("The value along the signal, by rising signal."),
    Ease: z.boolean().describe("With Keys: starts and ends each span between two of them at rest."),
    Smoothing: between(0, LONGEST_SMOOTHING).describe("Seconds that the signal takes to settle."),
  })
  .partial();

/** An object with these parts, each with its meaning. */
function described<Part extends string>(parts: Record<Part, z.ZodType>, about: Record<Part, string>): z.ZodType {
  const names = Object.keys(parts) as Part[];
  return z.strictObject(Object.fromEntries(names.map((name) => [name, parts[name].describe(about[name])])));
}

const modeName = z.string().min(1).optional();
const limit = z.number().optional();
const wait = between(0, LONGEST_WAIT).optional();
const condition = described({ Signal: z.string().min(1), Above: limit, Below: limit }, CONDITION_PARTS);

const rule = described(
  {
    When: z.array(condition).min(1),
    Mode: modeName,
    Layer: modeName,
    Priority: z.int().optional(),
    Delay: wait,
    Hold: wait,
  },
  RULE_PARTS,
);

const transition = described(
  {
    From: modeName,
    To: modeName,
    Time: between(0, LONGEST_BLEND).optional(),
    Curve: z.union([z.enum(EASING_NAMES), z.array(vector(["time", "value"], between(0, 1))).min(2)]).optional(),
  },
  TRANSITION_PARTS,
);

/** The settings as an editor should know them. */
export const SETTINGS_SCHEMA = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal([1, 2]).optional(),
    ...shapeOf(SETTINGS),
    Styles: z.record(z.string(), z.array(change)).describe("Lists of changes, by name.").optional(),
    Layers: z.array(z.string()).describe("The styles and modes that are always on.").optional(),
    Rules: z.array(rule).describe("Each pushes a mode or a layer while its conditions hold.").optional(),
    Transitions: z.array(transition).describe("The time and the curve of changes of camera.").optional(),
    ModeSettings: z
      .record(z.string(), z.record(z.string(), z.number()))
      .describe("Numbers that your own modes declare, by group and name.")
      .optional(),
  })
  .meta({ id: "settings" });
