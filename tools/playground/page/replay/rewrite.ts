import { spelling } from "../../../../Content/Camera/Settings/Checks";
import type { DeclaredSettings } from "../../../../Content/Camera/Settings/DeclaredSettings";
import { resolveSettings } from "../../../../Content/Camera/Settings/ResolveSettings";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import { mergeSettings } from "../../../sim/mergeSettings";
import type { Scenario, TimelineEvent } from "../../../sim/Scenario";
import { EPSILON, Timeline, TOTALS } from "../../../sim/Timeline";
import { undeclared, withChanges, type Edit } from "../tuning/patches";
import { nameable, unusable, withoutUse } from "../tuning/names";

/** The scenario with some settings changed throughout, also where its timeline sets them. */
export function retuned(scenario: Scenario, changes: readonly Edit[]): Scenario {
  let soFar = scenario.settings ?? {};
  const changed = () => withChanges(soFar, changes);
  const atStart: SettingsPatch = changed();
  const timeline = new Timeline(scenario.timeline ?? []).events.map(({ settings, loadSettings, ...event }) => {
    if (!settings && !loadSettings) return event;
    soFar = mergeSettings(loadSettings ?? soFar, settings ?? {});
    return { ...event, loadSettings: changed() };
  });
  return { ...scenario, settings: atStart, timeline };
}

/** The settings that a scenario starts with, and then those after each event that changes them. */
export function settingsOverTime(scenario: Scenario): { at: number; settings: SettingsPatch }[] {
  const { settings = {}, timeline = [] } = retuned(scenario, []);
  const later = timeline.flatMap(({ at, loadSettings }) => (loadSettings ? [{ at, settings: loadSettings }] : []));
  return [{ at: -Infinity, settings }, ...later];
}

/**
 * A recording without the layers, modes, rules and mode settings that the page could not run. They did nothing while it was
 * played, and `jib` would refuse the file for them.
 */
export function withoutUnknown(
  recording: Scenario,
  modes: readonly string[],
  declared: readonly DeclaredSettings[],
): Scenario {
  let lastMode: string | undefined;
  const known = (settings: SettingsPatch) => {
    const changes = undeclared(settings, declared).map((path): Edit => [path, undefined]);
    // The camera stays in its mode when it is given an unknown one.
    const { DefaultMode } = resolveSettings(settings);
    if (spelling(DefaultMode, nameable(settings, modes))) lastMode = DefaultMode;
    else changes.push([["DefaultMode"], lastMode]);
    const usable = unusable(settings, modes).reduce((rest, name) => withoutUse(rest, modes, name), settings);
    return withChanges(usable, changes);
  };
  const settings = recording.settings && known(recording.settings);
  const timeline = recording.timeline?.map((event) =>
    event.loadSettings ? { ...event, loadSettings: known(event.loadSettings) } : event,
  );
  return { ...recording, settings, timeline };
}

/** The scenario up to the end of a frame. What is held then is let go. */
export function until(scenario: Scenario, end: number): Scenario {
  const cutShort = (event: TimelineEvent): TimelineEvent => {
    const share = (end - event.at) / (event.for ?? 0);
    if (share >= 1) return event;
    const part = (total: number | readonly number[]) =>
      typeof total === "number" ? total * share : total.map((each) => each * share);
    const totals = TOTALS.flatMap((name) => (event[name] ? [[name, part(event[name])]] : []));
    return { ...event, ...Object.fromEntries(totals), for: end - event.at };
  };
  const timeline = scenario.timeline?.filter(({ at }) => at < end - EPSILON).map(cutShort);
  return { ...retuned({ ...scenario, timeline }, []), duration: end };
}
