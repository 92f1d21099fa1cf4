import { Easing, EASING_NAMES } from "../Math/Easing";
import { choiceOf, numberOf, partsOf, Path, SettingsFault, textOf } from "./Checks";
import { checkKeys } from "./Style";

/** In seconds. */
export const LONGEST_BLEND = 600;

/** It has `From`, `To` or both. */
export interface Transition {
  From?: string;
  To?: string;
  Time?: number;
  Curve?: Easing;
}

/** What each part means, for the schema and the playground. */
export const TRANSITION_PARTS: Record<keyof Transition, string> = {
  From: "The mode that gives way, or the layer that leaves. Without it, any.",
  To: "The mode that takes over, or the layer that comes in. Without it, any.",
  Time: "How long the change takes. 0 cuts. Default: the setting BlendTime. Unit: s.",
  Curve: `${EASING_NAMES.join(", ")}, or keys from [0, 0] to [1, 1]. Default ${EASING_NAMES[0]}.`,
};

function checkCurve(value: unknown, path: Path): Easing {
  if (!Array.isArray(value)) return choiceOf(value, path, EASING_NAMES);
  const keys = checkKeys(value, path, "time");
  const mustBe = (index: number, rule: string): SettingsFault =>
    new SettingsFault([...path, index], `the curve must ${rule}, not [${keys[index].join(", ")}]`);
  const last = keys.length - 1;
  if (keys[0][0] !== 0 || keys[0][1] !== 0) throw mustBe(0, "start at [0, 0]");
  if (keys[last][0] !== 1 || keys[last][1] !== 1) throw mustBe(last, "end at [1, 1]");
  // Past either end there is no camera to blend toward.
  const stray = keys.findIndex(([, share]) => share < 0 || share > 1);
  if (stray >= 0) throw mustBe(stray, "keep to values from 0 to 1");
  return keys;
}

export function checkTransition(value: unknown, path: Path, earlier: readonly Transition[]): Transition {
  const transition = partsOf<Transition>(value, path, {
    From: textOf,
    To: textOf,
    Time: (seconds, at) => numberOf(seconds, at, 0, LONGEST_BLEND),
    Curve: checkCurve,
  });
  const { From, To } = transition;
  if (!From && !To) throw new SettingsFault(path, "needs From, To or both; BlendTime is for all other changes");
  if (indexOf(earlier, From, To) >= 0)
    throw new SettingsFault(path, `the transition ${describeEnds(transition)} is given twice`);
  return transition;
}

/** Such as "from Shoulder to Follow". */
export function describeEnds({ From, To }: Transition): string {
  return [From && `from ${From}`, To && `to ${To}`].filter((end) => end).join(" ");
}

function indexOf(transitions: readonly Transition[], from: string | undefined, to: string | undefined): number {
  const isSame = (a?: string, b?: string): boolean => a?.toLowerCase() === b?.toLowerCase();
  return transitions.findIndex(({ From, To }) => isSame(From, from) && isSame(To, to));
}

/** At a layer's other end stands the mode that it runs on. */
export type ChangeKind = "Mode" | "LayerIn" | "LayerOut";

/** The index of the transition that a change takes, or -1. */
export function findTransition(transitions: readonly Transition[], kind: ChangeKind, from: string, to: string): number {
  const matches = [
    indexOf(transitions, from, to),
    // The mode beneath a layer neither comes nor goes, so a transition that names only that one is not meant.
    kind === "LayerOut" ? -1 : indexOf(transitions, undefined, to),
    kind === "LayerIn" ? -1 : indexOf(transitions, from, undefined),
  ];
  return matches.find((index) => index >= 0) ?? -1;
}
