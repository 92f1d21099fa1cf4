import { isRecord } from "../../sim/fields";
import type { Outcome } from "./read";

/** A setting, or a condition of the run, that is not as it was. Values are text. */
export interface Difference {
  name: string;
  earlier: string;
  now: string;
}

/** Fields of a run, as `--json` prints it. */
const CONDITIONS = ["triangles", "scale", "up", "sides", "walk", "seed", "fps", "aspect", "modes"];

/** What differs between the baseline's runs and today's. Settings are left out if the baseline did not record them. */
export function differencesOf(sides: Outcome[][]): Difference[] {
  const hasSettings = sides.flat().every((run) => run.settingsInEffect);
  const fieldsOf = (run: Outcome) =>
    new Map([
      ...Object.entries(run).filter(([name]) => CONDITIONS.includes(name)),
      ...(hasSettings ? flatten(run.settingsInEffect!) : [["Preset", run.preset] as const]),
    ]);
  const fields = sides.map((runs) => runs.map(fieldsOf));
  const names = new Set(fields.flat().flatMap((each) => [...each.keys()]));
  return [...names].flatMap((name) => {
    const [earlier, now] = fields.map((runs) => [...new Set(runs.map((run) => show(run.get(name))))].join(","));
    return earlier === now ? [] : [{ name, earlier, now }];
  });
}

function flatten(group: object, prefix = ""): [string, unknown][] {
  return Object.entries(group).flatMap(([name, value]) =>
    isRecord(value) ? flatten(value, `${prefix}${name}.`) : [[prefix + name, value]],
  );
}

function show(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "none");
}
