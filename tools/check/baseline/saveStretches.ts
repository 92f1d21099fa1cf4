import type { Triple } from "../../../Content/Camera/Math/Vec";
import type { Measure } from "../../measure/measures";
import type { Keeper, Kept } from "../Played";
import type { ChangedStretch } from "./pairs";
import type { Outcome } from "./read";

/** A stretch that changed, ready to play with today's settings. */
export interface SavedStretch extends Kept {
  verdict: ChangedStretch["verdict"];
  character: Triple;
  figures: { measure: Measure; earlier: number; now: number }[];
}

/** Saves the stretches of one level, each run's together. */
export function saveStretches(stretches: ChangedStretch[], keepers: Map<Outcome, Keeper>): SavedStretch[] {
  const kept = new Map<ChangedStretch, Kept>();
  for (const run of new Set(stretches.map(({ pair }) => pair.run))) {
    const own = stretches.filter(({ pair }) => pair.run === run);
    const marks = own.map(({ verdict, pair: { now } }) => {
      return { label: verdict, title: verdict === "worse" ? "Worse" : "Better", time: now.time, seconds: now.seconds };
    });
    keepers.get(run)!(marks).forEach((each, i) => kept.set(own[i], each));
  }
  return stretches.map((stretch) => {
    const { verdict, pair, measures } = stretch;
    const figures = measures.map((measure) => ({
      measure,
      earlier: pair.earlier.jib[measure],
      now: pair.now.jib[measure],
    }));
    return { verdict, character: pair.now.character, figures, ...kept.get(stretch)! };
  });
}
