import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import type { Draft } from "./Draft";
import { History } from "./History";
import { differences, valueAt, withChanges, type Edit } from "./patches";
import { namesUsed } from "./names";

/**
 * A scenario's settings, which the browser does not keep. Its timeline may change them as it runs, so the draft holds
 * the designer's changes apart, and lays them over the settings of any frame.
 */
export class ScenarioDraft implements Draft<Edit[]> {
  readonly history = new History<Edit[]>([]);
  saved: Edit[] = [];

  /** `base` is the scenario's own, at the frame on screen. */
  constructor(public base: SettingsPatch) {}

  get edits(): SettingsPatch {
    return withChanges(this.base, this.history.state);
  }

  stateFor(edits: SettingsPatch, whole: boolean): Edit[] {
    if (whole) return [[[], edits]];
    const changes = differences(this.edits, edits);
    const names = ({ Styles = {} }: SettingsPatch) => String(Object.keys(Styles));
    // A renamed style keeps its place in the list.
    if (names(withChanges(this.edits, changes)) !== names(edits)) changes.push([["Styles"], edits.Styles]);
    // A style that is now used throughout must exist throughout.
    for (const path of namesUsed(withChanges({}, changes)).map((name) => ["Styles", name]))
      if (valueAt(edits, path)) changes.push([path, valueAt(edits, path)]);
    const isReplaced = ([path]: Edit) => changes.some(([outer]) => outer.every((name, i) => name === path[i]));
    return [...this.history.state.filter((each) => !isReplaced(each)), ...changes];
  }
}
