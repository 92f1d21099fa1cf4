import { z } from "zod";
import { InputError } from "../../io/InputError";
import { readJson } from "../../io/read";
import { eachMeasure, MEASURE_KEYS, type Measures, type Part } from "../../measure/measures";
import type { Stretch } from "../../measure/Meter";
import { isRecord } from "../../sim/fields";
import { validate } from "../../sim/validate";

/** What is compared of a run. One from an earlier release lacks some measures, and all that is optional. */
export interface Outcome extends Part {
  level: string;
  /** Its file, if the run is no tour. */
  recording?: string;
  preset: string;
  stock: Measures;
  /** The file's name, and what it came to with the preset and the defaults. */
  settings?: string;
  settingsInEffect?: object;
  noise?: Measures;
  stretches?: Walked[];
}

/** A stretch, and the zone, rule or style whose trial it is part of, if any. */
export type Walked = Stretch & { trial?: string };

const FIGURES = z.record(z.string(), z.number());
const STRETCH = z.object({
  time: z.number(),
  trial: z.string().optional(),
  character: z.tuple([z.number(), z.number(), z.number()]),
  frames: z.number(),
  seconds: z.number(),
  jib: FIGURES.transform((figures) => eachMeasure((key) => figures[key] ?? 0)),
});
const OUTCOME = z
  .looseObject({
    level: z.string(),
    recording: z.string().optional(),
    preset: z.string(),
    frames: z.number(),
    duration: z.number(),
    seconds: z.number().optional(),
    jib: FIGURES,
    stock: FIGURES,
    settings: z.string().optional(),
    settingsInEffect: z.looseObject({}).optional(),
    noise: FIGURES.optional(),
    stretches: z.array(STRETCH).optional(),
  })
  .transform((run) => {
    // Until blind frames were measured, off screen left out the frames in which the settings lost the character.
    if (!("blind" in run.jib)) for (const key of ["offScreen", "longestOffScreen"]) delete run.jib[key];
    // Releases that left a detached camera's frames out of most measures have nothing to compare there.
    if (!run.jib.meanReach) for (const key of Object.keys(run.jib)) if (key !== "clips") delete run.jib[key];
    return { seconds: run.duration, ...run } as unknown as Outcome;
  });

/** Reads what `jib check --json` printed, less the runs that measured nothing. */
export function readBaseline(file: string): Outcome[] {
  const json = readJson(file);
  if (!isRecord(json) || !("runs" in json || "level" in json)) {
    throw new InputError(file, "this is not what jib check --json prints", "--baseline");
  }
  const runs =
    "runs" in json ? validate(z.object({ runs: z.array(OUTCOME) }), json, file).runs : [validate(OUTCOME, json, file)];
  const measured = runs.filter((run) => run.frames > 0 && MEASURE_KEYS.some((key) => key in run.jib));
  if (!measured.length) throw new InputError(file, "it measured nothing, so nothing can be compared", "--baseline");
  return measured;
}
