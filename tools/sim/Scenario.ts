import type { z } from "zod";
import type { Zone } from "../../Content/Camera/Level/LevelFile";
import type { Recording } from "../../Content/Camera/Record/Recording";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import type { SCENARIO } from "./scenarioSchema";

export type { Zone };

export type Pair = readonly [number, number];

export const DEFAULT_FPS = 60;

/** A scenario that has been read. Its schema says what each field means. */
export interface Scenario extends Omit<z.output<typeof SCENARIO>, "$schema" | "settings" | "recording"> {
  settings?: SettingsPatch;
  /** From the game's recorder. The character follows it, and the timeline only changes settings. */
  recording?: Recording;
}

/** Its held fields last `for` a time. The rest happen once, before the first frame that starts at or after `at`. */
export type TimelineEvent = NonNullable<Scenario["timeline"]>[number];

/** What an event does, without its time. */
export type Input = Omit<TimelineEvent, "at" | "for">;

/** What the start of a scenario and its events can both say of the character. */
export type Stance = Pick<Input, "up" | "planet" | "scale" | "yaw" | "look">;

/** A pawn besides the player's. */
export type ScenarioActor = NonNullable<Scenario["actors"]>[number];
