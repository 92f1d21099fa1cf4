import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { upgradeSettings } from "../../Content/Camera/Settings/Upgrade";
import { mergeSettings } from "./mergeSettings";
import type { Scenario } from "./Scenario";

/** Brings a scenario that was just read to the present version, in place. Settings that name none have the scenario's. */
export function upgradeScenario(scenario: Scenario): void {
  const { version, settings, timeline = [] } = scenario;
  const isOld = (patch: SettingsPatch) => (patch.version ?? version) === 1;
  const upgraded = (patch: SettingsPatch) => upgradeSettings({ ...patch, version: 1 });
  /** The settings so far as they were written, for as long as all of them are of version 1. */
  let old = isOld(settings ?? {}) ? (settings ?? {}) : undefined;
  scenario.version = 2;
  if (settings && old) scenario.settings = upgraded(old);

  for (const event of [...timeline].sort((a, b) => a.at - b.at)) {
    if (event.loadSettings) {
      old = isOld(event.loadSettings) ? event.loadSettings : undefined;
      if (old) event.loadSettings = upgraded(old);
    }
    if (!event.settings) continue;
    old = old && isOld(event.settings) ? mergeSettings(old, event.settings) : undefined;
    const asWritten: SettingsPatch = { ...event.settings, version: 2 };
    if (old && JSON.stringify(upgraded(event.settings)) !== JSON.stringify(asWritten)) {
      // A default in such a patch gave its field back to the preset, which no patch can say now.
      event.loadSettings = upgraded(old);
      delete event.settings;
    } else if (event.settings.version) event.settings = asWritten;
  }
}
