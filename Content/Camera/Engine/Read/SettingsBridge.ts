import * as UE from "ue";
import type { SealedRig } from "../../Rig/SealedRig";
import { checkSettings, SETTINGS_VERSION } from "../../Settings/CheckSettings";
import { quote, Warn } from "../../Settings/Checks";
import { ModeSettings } from "../../Settings/DeclaredSettings";
import { settingsDetails, tickOf } from "../../Settings/Details";
import { checkPitchLimits } from "../../Settings/ResolveSettings";
import { upgradeSettings } from "../../Settings/Upgrade";
import { describe, Fields, Setting, Values } from "../../Settings/Setting";
import { Change, Styles } from "../../Settings/Style";
import { Lists, SETTINGS, SettingsPatch } from "../../Settings/Table";
import { assign, readTriple, toArray } from "../Bridge";
import { readRule, readTransition } from "./RuleBridge";
import { makeStyle, namedStyles, readChanges } from "./StyleBridge";

/**
 * The engine's struct as settings. A field counts if it is ticked or differs from its default, since
 * graphs and scripts write fields and no ticks. Every field crosses the bridge, so do this only after a change.
 */
export function readSettings(struct: UE.S_CameraSettings, warn: Warn): SettingsPatch {
  return {
    ...read(SETTINGS, struct as unknown as Values),
    version: SETTINGS_VERSION,
    Styles: readStyles(struct, warn),
    // An entry that has just been added in the Details panel is still empty.
    Layers: toArray(struct.Layers).filter((name) => name),
    Rules: toArray(struct.Rules).map(readRule) as Lists["Rules"],
    Transitions: toArray(struct.Transitions).map(readTransition) as Lists["Transitions"],
    ModeSettings: readModeSettings(struct),
  };
}

/**
 * Replaces all but the style assets by a settings file's values. A faulty style, rule or transition is skipped with a
 * warning; for any other fault it throws, with the cause, before it changes anything.
 */
export function loadSettings(json: string, struct: UE.S_CameraSettings, warn: Warn): void {
  // trim() also takes off a byte order mark.
  const patch = upgradeSettings(checkSettings(JSON.parse(json.trim()), warn));
  checkPitchLimits(patch);
  const styles = Object.entries(patch.Styles ?? {}).map(([name, changes]) => makeStyle(name, changes));
  // No file can hold post-process settings, so a style keeps those of the one that it replaces.
  for (const old of toArray(struct.Styles)) {
    const style = styles.find(({ Name }) => Name.toLowerCase() === old.Name.toLowerCase());
    if (style) style.PostProcess = old.PostProcess;
  }
  assign(struct, settingsDetails({ ...patch, Styles: {} }));
  for (const style of styles) struct.Styles.Add(style);
}

/** Hands the editor the names for its drop-downs, and what a team's modes say of their settings. */
export function describeToEditor(owner: UE.Actor, modes: SealedRig["modes"]): void {
  const Settings = modes.declared.flatMap(({ name: group, fields }) =>
    Object.entries(fields).map(([name, field]) => {
      const { initial: Initial, min: Min = 0, max: Max = 0 } = field;
      const About = `${describe(field)} Default ${Initial}, from ${Min} to ${Max}.`;
      return { Name: `${group}.${name}`, About, Initial, Min, Max };
    }),
  );
  UE.JibCatalog.Remember(owner, assign(new UE.JibDeclared(), { Modes: modes.knownNames, Settings }));
}

function read(fields: Fields, struct: Values): Values {
  const values: Values = {};
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind === "group") {
      values[name] = read(field.fields, struct[name] as Values);
      continue;
    }
    const value = readValue(field, struct[name]);
    const tick = tickOf(name, field);
    if (String(value) !== String(field.initial) || (tick && struct[tick])) values[name] = value;
  }
  return values;
}

function readValue(field: Setting, value: unknown): unknown {
  if (field.kind !== "vector") return field.options ? field.options[value as number] : value;
  return readTriple(value as UE.Vector);
}

function readStyles(struct: UE.S_CameraSettings, warn: Warn): Styles {
  const styles = new Map<string, [string, Change[]]>();
  for (const [list, named] of Object.entries(namedStyles(struct))) {
    const seen = new Set<string>();
    named.forEach(({ name, style }, index) => {
      const key = name.toLowerCase();
      const changes = readChanges(style);
      if (seen.has(key)) warn(`${list} has two styles named ${quote(name)}. The second is skipped.`);
      else if (name) styles.set(key, [name, changes]);
      else if (changes.length > 0) warn(`${list}[${index}] has no Name. The style is skipped.`);
      if (name) seen.add(key);
    });
  }
  return Object.fromEntries(styles.values());
}

function readModeSettings(struct: UE.S_CameraSettings): ModeSettings {
  const groups = new Map<string, Record<string, number>>();
  for (const { Name, Value } of toArray(struct.ModeSettings)) {
    const dot = Name.lastIndexOf(".");
    const group = dot < 0 ? Name : Name.slice(0, dot);
    if (Name) groups.set(group, { ...groups.get(group), [Name.slice(dot + 1)]: Value });
  }
  return Object.fromEntries(groups);
}
