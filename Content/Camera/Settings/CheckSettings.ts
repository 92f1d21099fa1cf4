import {
  choiceOf,
  entriesOf,
  flagOf,
  listOf,
  numberOf,
  numbersOf,
  Path,
  SettingsFault,
  textOf,
  unlessFaulty,
  Warn,
  wholeNumberOf,
} from "./Checks";
import { checkModeSettings } from "./DeclaredSettings";
import { checkRule } from "./Rules";
import { Fields, Group, Setting } from "./Setting";
import { checkStyle } from "./Style";
import { Lists, SETTINGS, SettingsPatch } from "./Table";
import { checkTransition } from "./Transitions";

export const SETTINGS_VERSION = 2;

/** The settings that are not rows of the table. */
export const LIST_CHECKS: { [Name in keyof Lists]: (value: unknown, warn?: Warn) => Lists[Name] } = {
  Styles: (value, warn) =>
    Object.fromEntries(entriesOf(value, ["Styles"]).map(([name, style]) => [name, checkStyle(name, style, warn)])),
  Layers: (value) => listOf(value, ["Layers"]).map((name, i) => textOf(name, ["Layers", i])),
  Rules: (value, warn) => checkEach(value, "Rules", "rule", checkRule, warn),
  Transitions: (value, warn) => checkEach(value, "Transitions", "transition", checkTransition, warn),
  ModeSettings: (value) => checkModeSettings(value),
};

/** With `warn`, a faulty entry is left out. */
function checkEach<T>(
  list: unknown,
  name: string,
  what: string,
  check: (entry: unknown, path: Path, earlier: readonly T[]) => T,
  warn?: Warn,
): T[] {
  const checked: T[] = [];
  listOf(list, [name]).forEach((entry, index) => {
    // The Details panel's unfinished entries come as gaps, so that a warning gives the place that it shows.
    if (entry === undefined) return;
    unlessFaulty(() => checked.push(check(entry, [name, index], checked)), warn, `The ${what} is skipped.`);
  });
  return checked;
}

function checkValue(field: Setting | Group, value: unknown, path: Path): unknown {
  switch (field.kind) {
    case "group":
      return Object.fromEntries(
        entriesOf(value, path, Object.keys(field.fields)).map(([name, item]) => [
          name,
          checkValue(field.fields[name], item, [...path, name]),
        ]),
      );
    case "vector":
      return numbersOf(value, path, ["x", "y", "z"], field.min, field.max);
    case "flag":
      return flagOf(value, path);
    case "choice":
      return choiceOf(value, path, field.options ?? []);
    case "text":
      return textOf(value, path);
    default:
      return (field.kind === "number" ? numberOf : wholeNumberOf)(value, path, field.min, field.max);
  }
}

/** Throws unless `value` is a version that this release reads. */
export function checkVersion(value: unknown, path: Path): 1 | 2 {
  if (value === 1 || value === SETTINGS_VERSION) return value;
  const isNewer = typeof value === "number" && value > SETTINGS_VERSION;
  throw new SettingsFault(
    path,
    isNewer
      ? `this file is version ${value}, and this Jib reads versions 1 and 2; upgrade Jib`
      : 'must be the number 1 or 2, as in "version": 2',
  );
}

/**
 * The one validator, for the game and the tools. Gives the settings with every name in its known spelling, or
 * throws a SettingsFault. With `warn`, a faulty style, rule or transition is skipped and the rest is kept.
 */
export function checkSettings(json: unknown, warn?: Warn): SettingsPatch {
  // First, because a newer file has names that would be taken for misspellings.
  for (const [name, value] of entriesOf(json, [])) if (/^version$/i.test(name.trim())) checkVersion(value, [name]);
  const known = [...Object.keys(SETTINGS), ...Object.keys(LIST_CHECKS), "version", "$schema"];
  const entries = entriesOf(json, [], known).flatMap(([name, value]) => {
    if (name === "$schema") return [];
    if (name === "version") return [[name, value]];
    if (name in LIST_CHECKS) return [[name, LIST_CHECKS[name as keyof Lists](value, warn)]];
    return [[name, checkValue((SETTINGS as Fields)[name], value, [name])]];
  });
  return Object.fromEntries(entries);
}
