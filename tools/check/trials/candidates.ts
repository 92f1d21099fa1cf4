// The cameras that a level and its settings can bring in, and how a check gets to each.
import type { RuleState } from "../../../Content/Camera/Rig/Rules";
import {
  describeCondition,
  describeRule,
  pushedBy,
  type Condition,
  type Rule,
} from "../../../Content/Camera/Settings/Rules";
import { isPlaced, SIGNAL_NAMES, type Change, type Signal } from "../../../Content/Camera/Settings/Style";
import type { S_CameraSettings } from "../../../Content/Camera/Structs/S_CameraSettings";
import type { Body } from "../../sim/Sample";
import type { Zone } from "../../sim/Scenario";
import { squareMetres, type Survey } from "../../survey/survey";
import { floorOf, floorOutside, Region, type Floor } from "./floors";
import type { Way } from "./Trial";

/** What is in effect in one frame. */
export interface Standing {
  mode: string;
  layers: string[];
  rules: RuleState[];
  subject: Body;
}

/** A zone, a rule or a style. */
export interface Candidate {
  name: string;
  /** The mode or style that it brings in. */
  pushes?: string;
  /** Asked in every frame. `onTrial` is true while its own trial acts out its way. */
  isInEffect(standing: Standing, onTrial: boolean): boolean;
  /** How to bring it in, or why that cannot be done. `reached` are the candidates that have been in effect so far. */
  way(reached: Candidate[]): Way | string;
  /** Why its trial did not bring it in. */
  whyNot(): string;
}

/** Square metres that a walk takes in each second, with its detours. */
const FLOOR_A_SECOND = 15;
/** A state's signal is set to within this of its key. */
const EXACTLY = 1e-6;

const isNamed = (name: string, other = "") => name.toLowerCase() === other.toLowerCase();

/** Zones and rules come first, since they are how a game gets to its styles. */
export function candidatesOf(settings: S_CameraSettings, zones: readonly Zone[], survey: Survey): Candidate[] {
  const regions = zones.map((zone) => new Region(zone));
  let outside: Floor | undefined;
  const floor = () => (outside ??= floorOutside(regions, survey));
  return [
    ...zones.flatMap((zone, i) => zoneCandidates(zone, i, regions[i], survey, settings)),
    ...settings.Rules.map((rule, i) => ruleCandidate(rule, i, settings, floor)),
    ...Object.keys(settings.Styles).flatMap((name) => styleCandidates(name, settings, floor)),
  ];
}

function zoneCandidates(
  zone: Zone,
  index: number,
  region: Region,
  survey: Survey,
  settings: S_CameraSettings,
): Candidate[] {
  const { name = index + 1, mode, layer, style = [] } = zone;
  const pushes = mode ?? layer;
  let rival = "";
  const candidate: Candidate = {
    name: `zone ${name}${pushes ? ` (${pushes})` : ""}`,
    pushes,
    isInEffect(standing) {
      if (!region.holds(standing.subject)) return false;
      rival = standing.mode;
      return mode ? isNamed(mode, rival) : true;
    },
    way() {
      const floor = floorOf(region, survey);
      if (!floor) return "the survey found no floor in it";
      const walk = squareMetres(floor.spots.length, survey.spacing) / FLOOR_A_SECOND;
      return { floor, length: Math.max(walk, lengthOf(zone.style ?? changesOf(settings, pushes))) };
    },
    whyNot: () => (rival ? `${rival} stayed in effect there` : "the character did not get into it"),
  };
  return [candidate, ...statesOf(candidate, style)];
}

function ruleCandidate(rule: Rule, index: number, settings: S_CameraSettings, floor: () => Floor): Candidate {
  const pushes = pushedBy(rule);
  const length = lengthOf(changesOf(settings, pushes));
  const neverHeld = new Set(rule.When.keys());
  let [heldTogether, rival] = [false, ""];
  return {
    name: `rule ${index + 1} (${describeRule(rule)})`,
    pushes,
    isInEffect({ rules, mode }) {
      const { on, inEffect, holds, conditions } = rules[index];
      conditions.forEach((condition, i) => condition.holds && neverHeld.delete(i));
      heldTogether ||= holds;
      if (on && !inEffect) rival = mode;
      return inEffect;
    },
    way: () => ({ floor: floor(), conditions: rule.When, delay: rule.Delay, length, hold: rule.Hold }),
    whyNot() {
      const failed = [...neverHeld].map((i) => describeCondition(rule.When[i]));
      if (failed.length) return `this never held: ${failed.join(", ")}`;
      if (!heldTogether) return "its conditions never held together";
      if (rival) return `${rival} outranks it whenever it holds`;
      return rule.Delay ? "its conditions never held for all of its Delay" : "what it pushes ends at once";
    },
  };
}

function styleCandidates(name: string, settings: S_CameraSettings, floor: () => Floor): Candidate[] {
  const changes = settings.Styles[name];
  const isAlwaysOn = [settings.DefaultMode, ...settings.Layers].some((each) => isNamed(name, each));
  const isMode = settings.Rules.some((rule) => isNamed(name, rule.Mode));
  const candidate: Candidate = {
    name: `style ${name}`,
    isInEffect: ({ mode, layers }) => [mode, ...layers].some((each) => isNamed(name, each)),
    way(reached) {
      const length = lengthOf(changes);
      if (isAlwaysOn) return { floor: floor(), length };
      const usual = reached.find(({ pushes }) => isNamed(name, pushes))?.way(reached);
      if (usual) return usual;
      if (isPlaced(changes)) return "it is placed, and no zone that was reached gives it points";
      return { floor: floor(), length, push: { as: isMode ? "mode" : "layer", name } };
    },
    whyNot: () => "another mode stayed in effect",
  };
  return [candidate, ...statesOf(candidate, changes)];
}

/** A style is another camera for each end of a signal that a walk leaves at 0: the game's own, and swimming. */
function statesOf(style: Candidate, changes: readonly Change[]): Candidate[] {
  const states = new Map<string, Condition>();
  for (const { By, Keys } of changes) {
    if (!By || (SIGNAL_NAMES.includes(By as Signal) && By !== "Swimming")) continue;
    const ranked = Keys && By !== "Swimming" ? [...Keys].sort((a, b) => a[1] - b[1]) : undefined;
    for (const value of ranked ? [ranked[0][0], ranked.at(-1)![0]] : [1]) {
      if (value) states.set(`${By} at ${value}`, { Signal: By, Above: value - EXACTLY, Below: value + EXACTLY });
    }
  }
  return [...states].map(([state, condition]) => ({
    name: `${style.name} with ${state}`,
    isInEffect: (standing, onTrial) => onTrial && style.isInEffect(standing, onTrial),
    way(reached) {
      const way = style.way(reached);
      return typeof way === "string" ? way : { ...way, conditions: [...(way.conditions ?? []), condition] };
    },
    whyNot: () => `it is never in effect with ${state}`,
  }));
}

function changesOf({ Styles }: S_CameraSettings, name?: string): readonly Change[] {
  return Object.entries(Styles).find(([each]) => isNamed(each, name))?.[1] ?? [];
}

/** Seconds until a style has ended by itself, or has passed its last key along Time. */
function lengthOf(changes: readonly Change[]): number {
  const ends = changes.map(({ Set, Value = 0, By, Keys }) =>
    By === "Time" && Keys ? Keys.at(-1)![0] : Set === "Duration" ? Value : 0,
  );
  return Math.max(0, ...ends);
}
