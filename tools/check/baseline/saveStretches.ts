import type { Triple } from "../../../Content/Camera/Math/Vec";
import type { Measure } from "../../measure/measures";
import { excerptOf } from "../places";
import { keepScenarios } from "../savePlaces";
import type { Leg } from "../tour/Tour";
import type { ChangedStretch } from "./pairs";
import type { Outcome } from "./read";

/** A stretch that changed, ready to play with today's settings. */
export interface SavedStretch {
  verdict: ChangedStretch["verdict"];
  character: Triple;
  figures: { measure: Measure; earlier: number; now: number }[];
  scenario: string;
  replayTime: number;
}

/** Saves the stretches of one level. `sources` has each run's legs, and what its level's files are named after. */
export function saveStretches(
  stretches: ChangedStretch[],
  folder: string,
  sources: Map<Outcome, { legs: Leg[]; stem: string }>,
): SavedStretch[] {
  if (!stretches.length) return [];
  const excerpts = stretches.map(({ verdict, pair: { run, now } }) =>
    excerptOf(sources.get(run)!.legs, verdict === "worse" ? "Worse" : "Better", now.time, now.seconds),
  );
  const { stem } = sources.get(stretches[0].pair.run)!;
  const paths = keepScenarios(
    excerpts.map(({ scenario }, i) => [stretches[i].verdict, scenario]),
    folder,
    stem,
  );
  return stretches.map(({ verdict, pair: { earlier, now }, measures }, i) => ({
    verdict,
    character: now.character,
    figures: measures.map((measure) => ({ measure, earlier: earlier.jib[measure], now: now.jib[measure] })),
    scenario: paths[i],
    replayTime: excerpts[i].replayTime,
  }));
}
