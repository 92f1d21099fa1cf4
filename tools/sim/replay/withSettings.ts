import type { SettingsPatch } from "../../../Content/Camera/Settings/Table";
import { isRecord } from "../fields";
import { mergeSettings } from "../mergeSettings";
import type { Scenario } from "../Scenario";
import { Timeline } from "../Timeline";

/**
 * A recording under other settings. Whatever they change from those that it starts with holds to its end, or the
 * game's next change of any setting would undo them. Its changes to other fields still happen.
 */
export function withSettings(scenario: Scenario, settings: SettingsPatch): Scenario {
  const before = scenario.settings ?? {};
  let soFar = before;
  const timeline = new Timeline(scenario.timeline ?? []).events.map(({ settings: patch, loadSettings, ...event }) => {
    if (!patch && !loadSettings) return event;
    soFar = mergeSettings(loadSettings ?? soFar, patch ?? {});
    return { ...event, loadSettings: overlay(before, settings, soFar) as SettingsPatch };
  });
  return { ...scenario, settings, timeline };
}

function overlay(before: unknown, after: unknown, later: unknown): unknown {
  if (JSON.stringify(before) === JSON.stringify(after)) return later;
  if (![before, after, later].every((each) => each === undefined || isRecord(each))) return after;
  const [was, is, will] = [before, after, later].map((each) => new Map(Object.entries(each ?? {})));
  const names = new Set([...is.keys(), ...will.keys()]);
  const entries = [...names].map((name) => [name, overlay(was.get(name), is.get(name), will.get(name))]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
