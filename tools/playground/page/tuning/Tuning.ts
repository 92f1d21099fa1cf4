import { resolveSettings, upgradeSettings } from "../../../../Content/Camera/Settings/ResolveSettings";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import { parseJson } from "../../../io/json";
import { parseSettings } from "../../../sim/parseSettings";
import { withValue, type Path } from "./patches";

const KEY = "jib.tuning";
/** Where a saved tuning that cannot be read is put, so that the next edit does not destroy it. */
const SET_ASIDE = "jib.tuning.unread";

/** The settings that the panel shows: the designer's own, which the browser keeps, or those of a scenario. */
export class Tuning {
  /** Version 2: whatever is present overrides the preset. */
  edits = upgradeSettings({});
  inEffect = resolveSettings();
  /** The edits are a scenario's, and are not stored. */
  borrowed = false;
  private readonly listeners: (() => void)[] = [];

  /** `storage` is a function because a browser that blocks storage throws on the first mention of it. */
  constructor(private readonly storage: () => Pick<Storage, "getItem" | "setItem">) {}

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Takes up what is stored, by an earlier visit or by another tab. */
  restore(): void {
    if (!this.borrowed) this.show(this.stored());
  }

  /** The designer's own. */
  stored(): SettingsPatch {
    const saved = this.storage().getItem(KEY);
    try {
      return read(parseJson(saved ?? "{}", "The saved tuning"), "The saved tuning");
    } catch (error) {
      this.storage().setItem(SET_ASIDE, saved!);
      this.storage().setItem(KEY, "{}");
      throw new Error(`${(error as Error).message}. It is set aside in the browser's storage, as ${SET_ASIDE}.`, {
        cause: error,
      });
    }
  }

  borrow(settings: SettingsPatch = {}): void {
    this.borrowed = true;
    this.show(upgradeSettings(settings));
  }

  giveBack(): void {
    this.borrowed = false;
    this.restore();
  }

  /** Makes the borrowed settings the designer's own. */
  keep(): void {
    this.borrowed = false;
    this.replace(this.edits);
  }

  /** Undefined takes the override away. */
  set(path: Path, value: unknown): void {
    this.replace(withValue(this.edits, path, value));
  }

  /** Bad settings throw, and change nothing. */
  replace(settings: unknown, file = ""): void {
    this.show(read(settings, file));
    if (!this.borrowed) this.storage().setItem(KEY, this.toFile());
  }

  toFile(): string {
    return JSON.stringify({ version: 2, ...this.edits }, null, 2) + "\n";
  }

  private show(edits: SettingsPatch): void {
    this.edits = edits;
    this.inEffect = resolveSettings(edits);
    for (const listener of this.listeners) listener();
  }
}

function read(json: unknown, file: string): SettingsPatch {
  return upgradeSettings(parseSettings(json, file));
}
