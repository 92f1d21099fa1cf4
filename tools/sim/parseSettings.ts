import { z } from "zod";
import { placeOf, SettingsFault } from "../../Content/Camera/Settings/Checks";
import { checkSettings } from "../../Content/Camera/Settings/CheckSettings";
import { checkPitchLimits as checkLimits } from "../../Content/Camera/Settings/ResolveSettings";
import { type Change, checkStyle } from "../../Content/Camera/Settings/Style";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { upgradeSettings } from "../../Content/Camera/Settings/Upgrade";
import { InputError } from "../io/InputError";
import { nearest } from "./fields";
import { SETTINGS_SCHEMA } from "./settingsSchema";

/** The game's own message, and the name that was probably meant. */
function explain({ reason, misspelt }: SettingsFault): string {
  const guess = misspelt?.given && nearest(misspelt.given, misspelt.known);
  if (guess) return `${reason}; did you mean "${guess}"?`;
  return misspelt && reason === "unknown name" ? `${reason}; the known ones are ${misspelt.known.join(", ")}` : reason;
}

/** Runs one of the game's checks, and gives its fault as one of `file`, whose settings are at `place`. */
export function checkedIn<T>(file: string, place: string, check: () => T): T {
  try {
    return check();
  } catch (fault) {
    if (!(fault instanceof SettingsFault)) throw fault;
    throw new InputError(file, explain(fault), [place, placeOf(fault.path)].filter(Boolean).join("."));
  }
}

/** The game's validator judges the value, which lies `depth` names deep in settings. The schema only describes it to editors. */
function judgedBy<T>(check: (input: unknown) => T, depth: number, schema: z.ZodType): z.ZodType<T> {
  return z.preprocess((input, context) => {
    try {
      return check(input);
    } catch (fault) {
      if (!(fault instanceof SettingsFault)) throw fault;
      context.addIssue({ code: "custom", path: fault.path.slice(depth), message: explain(fault) });
      return input;
    }
  }, schema) as z.ZodType<T>;
}

/** Settings within a scenario. */
export const SETTINGS_PATCH = judgedBy<SettingsPatch>((input) => checkSettings(input), 0, SETTINGS_SCHEMA);

export const STYLE = judgedBy<readonly Change[]>((input) => checkStyle("Style", input), 2, z.array(z.looseObject({})));

export function checkPitchLimits(settings: SettingsPatch, file: string, place: string): void {
  checkedIn(file, place, () => checkLimits(settings));
}

/** Reads a settings file, such as the playground exports. It comes in the present version. */
export function parseSettings(json: unknown, file: string): SettingsPatch {
  const settings = upgradeSettings(checkedIn(file, "", () => checkSettings(json)));
  checkPitchLimits(settings, file, "");
  return settings;
}
