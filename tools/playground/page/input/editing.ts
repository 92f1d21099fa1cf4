import { attempt, say } from "../dom";
import { finishTyping, isTyping } from "../panel/controls";
import type { Direction } from "../tuning/History";
import { differences, listNames, valueAt } from "../tuning/patches";
import type { Tuning } from "../tuning/Tuning";

/** Undoes or redoes, and says what, since the setting may be out of sight. */
export function travel(tuning: Tuning, direction: Direction): void {
  const label = tuning.next(direction);
  if (label === undefined) return say(`There is nothing to ${direction}.`);
  tuning.go(direction);
  say(`${direction === "undo" ? "Undid" : "Redid"} ${label}.`);
}

/** Tells of an edit that took something away, with the way back beside it. */
export function sayWithUndo(tuning: Tuning, text: string): void {
  say(text, "note", { label: "Undo", run: () => travel(tuning, "undo") });
}

/** Runs a task that replaces all the settings, and says which of them it changed or took away. */
export function replaceAll(tuning: Tuning, news: string, task: () => void, before = tuning.edits): void {
  task();
  const lost = differences(before, tuning.edits).filter(([path]) => valueAt(before, path) !== undefined);
  if (lost.length) sayWithUndo(tuning, `${news} That replaced ${listNames(lost.map(([path]) => path.join(".")))}.`);
  else say(news);
}

/** What holds for every editor on the page: a press first applies what was typed, a drag is one step, and the undo keys. */
export function watchEditing(tuning: Tuning): void {
  const first = { capture: true };
  /** The latest to go down. Another, such as a thumb that walks, may come up in the middle of its drag. */
  let pointer: number;
  const press = ({ target, pointerId }: PointerEvent) => {
    if (target !== document.activeElement) finishTyping();
    pointer = pointerId;
    void attempt(() => tuning.beginGesture());
  };
  const release = ({ type, pointerId }: PointerEvent) =>
    pointerId === pointer && attempt(() => tuning.endGesture(type === "pointercancel"));
  addEventListener("pointerdown", press, first);
  addEventListener("pointerup", release, first);
  addEventListener("pointercancel", release, first);
  // A drop-down's list swallows the pointer's release.
  addEventListener("change", () => attempt(() => tuning.endGesture()), first);
  for (const event of ["drop", "beforeunload", "pagehide"]) addEventListener(event, finishTyping, first);

  addEventListener("keydown", (event) => {
    // On a keyboard with no Latin letters, the key's place stands for its letter.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["Z", "Y"].includes(letter) || isTyping()) return;
    event.preventDefault();
    void attempt(() => travel(tuning, letter === "Y" || event.shiftKey ? "redo" : "undo"));
  });
}
