import { z } from "zod";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import { parseJson } from "../../../io/json";
import type { Draft } from "./Draft";
import { History } from "./History";
import { readSettings, settingsText } from "./settingsFile";

const KEY = "jib.tuning";
const STEPS_KEY = "jib.tuning.steps";
/** Where a saved tuning that cannot be read is put, so that the next edit does not destroy it. */
const SET_ASIDE = "jib.tuning.unread";
const NAME = "The saved tuning";

const STEPS = z.array(
  z.object({ label: z.string(), state: z.unknown().transform((json) => readSettings(json, NAME)) }),
);
const STORED_STEPS = z.object({ undo: STEPS, redo: STEPS });

export type Store = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** The designer's own tuning. The browser keeps it with its undo steps, so all tabs share both, and a reload keeps both. */
export class OwnDraft implements Draft<SettingsPatch> {
  history = new History(readSettings({}, NAME));
  saved = this.history.state;

  /** `storage` is a function because a browser that blocks storage throws on the first mention of it. */
  constructor(private readonly storage: () => Store) {}

  get edits(): SettingsPatch {
    return this.history.state;
  }

  stateFor(edits: SettingsPatch): SettingsPatch {
    return edits;
  }

  /** Takes up what is stored, by an earlier visit or by another tab. */
  load(): void {
    const text = this.storage().getItem(KEY) ?? "{}";
    try {
      this.saved = readSettings(parseJson(text, NAME), NAME);
    } catch (error) {
      this.storage().setItem(SET_ASIDE, text);
      this.storage().setItem(KEY, "{}");
      throw new Error(`${(error as Error).message}. It is set aside in the browser's storage, as ${SET_ASIDE}.`, {
        cause: error,
      });
    }
    this.history = new History(this.saved);
    try {
      this.history.steps = STORED_STEPS.parse(JSON.parse(this.storage().getItem(STEPS_KEY) ?? ""));
    } catch {
      // A tuning is whole without steps, and earlier releases stored none.
    }
  }

  store(): void {
    try {
      // The tuning comes first for the room.
      this.storage().removeItem(STEPS_KEY);
      this.storage().setItem(KEY, settingsText(this.edits));
    } catch (error) {
      throw new Error("The browser does not store your tuning. Use Export JSON to keep it.", { cause: error });
    }
    this.saved = this.edits;
    const { undo, redo } = this.history.steps;
    for (let count = Math.max(undo.length, redo.length); count > 0; count >>= 1) {
      try {
        return this.storage().setItem(
          STEPS_KEY,
          JSON.stringify({ undo: undo.slice(-count), redo: redo.slice(-count) }),
        );
      } catch {
        // The storage is full. The nearer half of the steps may fit, and this tab still has them all.
      }
    }
  }
}
