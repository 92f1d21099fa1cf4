import { resolveSettings } from "../../../../Content/Camera/Settings/ResolveSettings";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import type { Draft } from "./Draft";
import type { Direction } from "./History";
import { OwnDraft, type Store } from "./OwnDraft";
import { differences, nameChanges, withValue, type Path } from "./patches";
import { readSettings } from "./settingsFile";

/**
 * The settings that the panel shows: the designer's own, or a scenario's. An editor changes them by `set` or `edit`
 * alone, and so gets checking, storing, undo and redo with no code of its own.
 */
export class Tuning {
  readonly own: OwnDraft;
  draft: Draft;
  /** Version 2: whatever is present overrides the preset. */
  edits: SettingsPatch;
  inEffect = resolveSettings();
  /** Called after any change in what the panel shows. */
  onShow = () => {};
  /** Called after one that the designer made, in this tab or another. */
  onEdit = () => {};
  private gesture?: { edited: boolean };

  constructor(storage: () => Store) {
    this.draft = this.own = new OwnDraft(storage);
    this.edits = this.own.edits;
  }

  get borrowed(): boolean {
    return this.draft !== this.own;
  }

  /** Takes up what is stored, by an earlier visit or by another tab. */
  restore(): void {
    this.own.load();
    if (!this.borrowed) this.edited();
  }

  show(draft = this.draft): void {
    this.draft = draft;
    this.edits = draft.edits;
    this.inEffect = resolveSettings(this.edits);
    this.onShow();
  }

  /** Undefined takes the override away. */
  set(path: Path, value: unknown): void {
    this.edit(withValue(this.edits, path, value));
  }

  /** `edits` is a changed copy of those shown. Bad settings throw, and change nothing. */
  edit(edits: SettingsPatch, label = nameChanges(differences(this.edits, edits))): void {
    this.record(readSettings(edits, ""), label, false);
  }

  /** Puts other settings in the place of all that is shown, as an import or a reset does. */
  replace(json: unknown, label: string, file = ""): void {
    this.record(readSettings(json, file), label, true);
  }

  /** What undo or redo would do, if anything. */
  next(direction: Direction): string | undefined {
    return this.draft.history.steps[direction].at(-1)?.label;
  }

  go(direction: Direction): void {
    this.draft.history.go(direction);
    this.commit();
  }

  /** The edits from here to `endGesture` are one step, and are stored once. */
  beginGesture(): void {
    this.endGesture();
    this.gesture = { edited: false };
  }

  /** A cancelled gesture, such as a touch that turned out to scroll, leaves no edit. */
  endGesture(cancelled = false): void {
    const { gesture } = this;
    this.gesture = undefined;
    if (!gesture?.edited) return;
    if (cancelled) this.draft.history.cancel(gesture);
    this.commit();
  }

  private record(edits: SettingsPatch, label: string, whole: boolean): void {
    const { draft } = this;
    draft.history.record(draft.stateFor(edits, whole), label, this.gesture);
    this.commit();
  }

  private commit(): void {
    this.edited();
    if (this.gesture) this.gesture.edited = true;
    else this.draft.store?.();
  }

  private edited(): void {
    this.show();
    this.onEdit();
  }
}
