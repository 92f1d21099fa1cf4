import { PRESETS } from "../../Content/Camera/Settings/Presets";
import { SETTINGS } from "../../Content/Camera/Settings/Table";
import { Fields, Setting } from "../../Content/Camera/Settings/Setting";
import { LISTS, NOTICE } from "./structs";

const INTRODUCTION = `<!-- ${NOTICE} -->

# Settings

These are the fields of \`CameraSettings\` on \`AC_Camera\`. The Details panel, a scenario's \`settings\` and a settings file all use the same names. In JSON a vector is \`[x, y, z]\`, a choice is its name, and \`Zoom.Step\` is written \`{ "Zoom": { "Step": 0.2 } }\`. A settings file's \`$schema\` may name [the schema](../schema/settings.schema.json), for completion in an editor.

An edit during play applies on the next frame. In the game, a value out of range is replaced by the nearest allowed one, with a warning; the command line refuses it.
`;

/** docs/settings.md */
export function reference(): string {
  const entries = Object.entries(SETTINGS as Fields);
  const categories = [...new Set(entries.map(([, field]) => field.category))];
  const sections = categories.map((name) =>
    section(`## ${name}\n`, Object.fromEntries(entries.filter(([, field]) => field.category === name)), ""),
  );
  return [INTRODUCTION, ...sections, lists(), presets()].join("\n");
}

function section(heading: string, fields: Fields, prefix: string): string {
  const entries = Object.entries(fields);
  const rows = entries.flatMap(([name, field]) => (field.kind === "group" ? [] : [row(prefix + name, field)]));
  const groups = entries.flatMap(([name, field]) =>
    field.kind === "group" ? section(`### ${name}\n\n${field.tooltip}\n`, field.fields, `${prefix}${name}.`) : [],
  );
  const own = rows.length ? [table(["Setting", "Default", "Range", "Unit", "Meaning"], rows)] : [];
  return [heading, ...own, ...groups].join("\n");
}

function row(name: string, { initial, min, max, options, unit = "", tooltip }: Setting): string[] {
  const range = options?.join(", ") ?? (min === undefined ? "" : `${min} to ${max}`);
  return [`\`${name}\``, show(initial), range, unit, tooltip];
}

function lists(): string {
  const rows = Object.entries(LISTS).map(([name, { tooltip }]) => [`\`${name}\``, tooltip]);
  const introduction =
    "All are empty at first. [Styles](styles.md) and [Rules and transitions](rules.md) show them in JSON, and [The Details panel](details.md) in Unreal.";
  return `## Lists\n\n${introduction}\n\n${table(["Setting", "Meaning"], rows)}`;
}

function presets(): string {
  const rows = Object.entries(PRESETS).map(([name, patch]) => [name, assignments(patch).join(", ") || "nothing"]);
  const caveat =
    'A field wins over the preset, even at its default, if it is ticked in the Details panel or present in a file. Only in a file with `"version": 1`, a field at its default is left to the preset.';
  return `## What each preset sets\n\n${table(["Preset", "Sets"], rows)}\n${caveat}\n`;
}

function assignments(patch: object, prefix = ""): string[] {
  return Object.entries(patch).flatMap(([name, value]) =>
    typeof value === "object" && !Array.isArray(value)
      ? assignments(value, `${prefix}${name}.`)
      : `\`${prefix}${name}\` ${show(value)}`,
  );
}

function show(value: unknown): string {
  return Array.isArray(value) ? `[${value.join(", ")}]` : String(value);
}

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  return [head, head.map(() => "---"), ...rows].map(line).join("");
}
