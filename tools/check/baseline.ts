import { z } from "zod";
import { readJson } from "../io/read";
import { InputError } from "../io/InputError";
import type { Measures } from "../measure/Meter";
import { rateOf } from "../measure/noise";
import { poolParts, type Part } from "../measure/pool";
import { isMeasured, MEASURE_KEYS, MEASURES } from "../measure/table";
import { isRecord } from "../sim/fields";
import { validate } from "../sim/validate";

/** What is compared of a run. One from release 1.0 lacks the newer measures, and the noise. */
interface Outcome extends Part {
  level: string;
  preset: string;
  noise?: Measures;
}

/** Figures are rates, as `rateOf` gives them. */
export interface Change {
  measure: keyof Measures;
  earlier?: number;
  now?: number;
  /** The largest difference that another tour might give by chance. */
  noise?: number;
  verdict: "better" | "worse" | "within noise" | "too short to tell" | "not judged" | "not measured";
}

export interface LevelChanges {
  level: string;
  changes: Change[];
}

/** Standard errors. A dozen measures are judged at once, and a false alarm stops a build. */
const BEYOND_CHANCE = 3;
const ROUNDING = 1e-9;

const FIGURES = z.record(z.string(), z.number());
const OUTCOME = z
  .object({
    level: z.string(),
    preset: z.string(),
    frames: z.number(),
    duration: z.number(),
    seconds: z.number().optional(),
    armFrames: z.number().optional(),
    jib: FIGURES,
    noise: FIGURES.optional(),
  })
  .transform(
    (run) => ({ seconds: run.duration, armFrames: run.jib.meanReach ? run.frames : 0, ...run }) as unknown as Outcome,
  );

/** Reads what `jib check --json` printed, and refuses it unless it has one of these levels. */
export function readBaseline(file: string, levels: string[]): Outcome[] {
  const json = readJson(file);
  if (!isRecord(json) || !("runs" in json || "level" in json)) {
    throw new InputError(file, "this is not what jib check --json prints", "--baseline");
  }
  const runs =
    "runs" in json ? validate(z.object({ runs: z.array(OUTCOME) }), json, file).runs : [validate(OUTCOME, json, file)];
  const known = [...new Set(runs.map((run) => run.level))];
  // One level against one is the same level, even if its file has been renamed.
  if (known.length === 1 && levels.length === 1) return runs.map((run) => ({ ...run, level: levels[0] }));
  if (levels.some((level) => known.includes(level))) return runs;
  throw new InputError(file, `it has none of these levels, only ${known.join(", ")}`, "--baseline");
}

/** Compares each level's runs, pooled. Presets are kept apart wherever either side has several. */
export function compare(baseline: Outcome[], runs: Outcome[]): LevelChanges[] {
  const byPreset = [baseline, runs].some((side) => side.some((run) => run.preset !== side[0].preset));
  const nameOf = ({ level, preset }: Outcome) => (byPreset ? `${level}, ${preset} preset` : level);
  return [...new Set(runs.map(nameOf))].map((level) => {
    const [earlier, now] = [baseline, runs].map((side) => side.filter((run) => nameOf(run) === level));
    return { level, changes: MEASURE_KEYS.map((measure) => changeOf(measure, earlier, now)) };
  });
}

function changeOf(measure: keyof Measures, ...sides: [Outcome[], Outcome[]]): Change {
  const [earlier, now] = sides.map((runs) => pooledRate(measure, runs));
  if (earlier === undefined || now === undefined) return { measure, earlier, now, verdict: "not measured" };
  // A longest stretch is a single incident, which is mostly luck. Its threshold guards it.
  if (MEASURES[measure].unit === "s") return { measure, earlier, now, verdict: "not judged" };
  const [errorThen, errorNow] = sides.map((runs) => pooledError(measure, runs));
  const noise = BEYOND_CHANCE * Math.hypot(errorNow, Number.isNaN(errorThen) ? errorNow : errorThen);
  if (Number.isNaN(noise)) return { measure, earlier, now, verdict: "too short to tell" };
  const isBetter = now > earlier === (measure === "meanReach");
  const verdict = Math.abs(now - earlier) <= noise + ROUNDING ? "within noise" : isBetter ? "better" : "worse";
  return { measure, earlier, now, noise, verdict };
}

function pooledRate(measure: keyof Measures, runs: Outcome[]): number | undefined {
  if (!runs.length || runs.some((run) => !(measure in run.jib))) return undefined;
  const pooled = poolParts(runs);
  return isMeasured(measure, pooled) ? rateOf(measure, pooled) : undefined;
}

/** NaN where a run does not know its own. */
function pooledError(measure: keyof Measures, runs: Outcome[]): number {
  const errors = runs.map((run) => run.noise?.[measure] ?? NaN);
  return Math.hypot(...errors.map((error, i) => error * runs[i].seconds)) / poolParts(runs).seconds;
}
