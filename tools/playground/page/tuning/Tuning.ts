import { resolveSettings } from "../../../../Content/Camera/Settings/ResolveSettings";
import { SETTINGS, type SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import { parseJson } from "../../../io/json";
import { parseSettings } from "../../../sim/parseSettings";
import { difference, withValue } from "./patches";

const KEY = "jib.tuning";

/** The designer's edits. Only fields off their defaults are kept, so that a preset still supplies the rest. */
export class Tuning {
  edits: SettingsPatch = {};
  inEffect = resolveSettings();
  private readonly listeners: ((change: SettingsPatch) => void)[] = [];

  /** `storage` is a function because a browser that blocks storage throws on the first mention of it. */
  constructor(private readonly storage: () => Pick<Storage, "getItem" | "setItem">) {}

  onChange(listener: (change: SettingsPatch) => void): void {
    this.listeners.push(listener);
  }

  restore(): void {
    const saved = this.storage().getItem(KEY);
    if (saved) this.load(saved, "The saved tuning");
  }

  /** Replaces the edits with those of a settings file. A bad one throws, and changes nothing. */
  load(text: string, file: string): void {
    this.replace(parseSettings(parseJson(text, file), file));
  }

  set(path: readonly string[], value: unknown): void {
    this.replace(parseSettings(withValue(this.edits, path, value), "Settings"));
  }

  replace(edits: SettingsPatch): void {
    const change = difference(SETTINGS, this.edits, edits);
    this.edits = difference(SETTINGS, {}, edits);
    this.inEffect = resolveSettings(this.edits);
    for (const listener of this.listeners) listener(change);
    this.storage().setItem(KEY, this.toFile());
  }

  toFile(): string {
    return JSON.stringify({ version: 1, ...this.edits }, null, 2) + "\n";
  }
}
