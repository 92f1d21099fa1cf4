import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import type { Mesh } from "../level/Mesh";
import type { Sample } from "../sim/Sample";
import type { Zone } from "../sim/Scenario";
import type { Spot } from "../survey/Spot";
import type { Survey } from "../survey/survey";
import type { Check } from "./Check";
import type { TourFacts } from "./checkLevel";
import type { Place } from "./places";

/** Some seconds of a run that a report points to. */
export interface Mark {
  /** What its file is named after, and its scenario. */
  label: string;
  title: string;
  time: number;
  seconds: number;
}

/** How to see a mark again. */
export interface Kept {
  scenario: string;
  /** When it happens in `scenario`. */
  replayTime: number;
  /** `scenario` is a whole recording, so `jib play` must be told the time. */
  isWhole?: boolean;
  /** The settings that were checked, if they are not the scenario's own. */
  settings?: string;
}

/** Saves what marks need in a folder of their own, which no later check changes. */
export type Keeper = (marks: Mark[]) => Kept[];

/** A tour or a recording that has been judged, and all that the reports need of it. */
export interface Played {
  /** What it is compared and pooled under. */
  level: string;
  facts: Partial<TourFacts> & { recording?: string };
  settings: SettingsPatch;
  fps: number;
  aspect?: number;
  check: Check;
  warnings: string[];
  /** The faces that stand still, and those that move, at a game time. */
  drawn: Mesh[];
  movingAt?: (gameTime: number) => Mesh[];
  zones: readonly Zone[];
  /** A tour's. */
  floor?: { survey: Survey; covered: ReadonlySet<Spot> };
  keep: Keeper;
  /** The very frames around a place, with the times that its kept scenario gives them. */
  replay(place: Place): Iterable<Sample>;
}
