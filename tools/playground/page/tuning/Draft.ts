import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import type { History } from "./History";

/** Settings that the panel can edit, with their own undo. `T` is how the draft holds them. */
export interface Draft<T = unknown> {
  readonly history: History<T>;
  /** Version 2: whatever is present overrides the preset. */
  readonly edits: SettingsPatch;
  /** The state that shows `edits`. With `whole`, nothing of the earlier settings is meant to stay. */
  stateFor(edits: SettingsPatch, whole: boolean): T;
  /** Called after its history has moved, where the browser keeps the draft. */
  store?(): void;
  /** The state as it was last stored or written to a file. */
  saved: T;
}

export function isUnsaved({ history, saved }: Draft): boolean {
  return JSON.stringify(history.state) !== JSON.stringify(saved);
}
