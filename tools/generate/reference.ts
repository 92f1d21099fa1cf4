import { PRESETS } from "../../Content/Camera/Settings/Presets";
import { SETTINGS } from "../../Content/Camera/Settings/Table";
import { Fields, Setting } from "../../Content/Camera/Settings/Setting";
import { NOTICE } from "./structs";

const INTRODUCTION = `<!-- ${NOTICE} -->

# Settings

These are the fields of \`CameraSettings\` on \`AC_Camera\`. The Details panel, a scenario's \`settings\` and a settings file all use the same names. In JSON a vector is \`[x, y, z]\`, a choice is its name, and \`Zoom.Step\` is written \`{ "Zoom": { "Step": 0.2 } }\`.

An edit during play applies on the next frame. In the game, a value out of range is replaced by the nearest allowed one, with a warning; the command line refuses it.
`;

/** docs/settings.md */
export function reference(): string {
  const entries = Object.entries(SETTINGS as Fields);
  const categories = [...new Set(entries.map(([, field]) => field.category))];
  const sections = categories.map((name) =>
    section(`## ${name}\n`, Object.fromEntries(entries.filter(([, field]) => field.category === name)), ""),
  );
  return [INTRODUCTION, ...sections, presets()].join("\n");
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

function presets(): string {
  const rows = Object.entries(PRESETS).map(([name, patch]) => [name, assignments(patch).join(", ") || "nothing"]);
  const caveat =
    "A field set to its default counts as not edited. To get a default back where a preset changes it, choose the Default preset and enter the other values by hand.";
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

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  return [head, head.map(() => "---"), ...rows].map(line).join("");
}
