// The sentences and tables about a level's zones, and the settings' rules and styles.
import { printable } from "../../io/terminal";
import { MEASURES } from "../../measure/measures";
import type { Tried } from "../trials/results";

export function triedRows(tried: Tried[]): string[][] {
  const rows = tried.map(({ name, seconds, unreached, faults, passed }) =>
    unreached
      ? [name, "", "", `NOT REACHED: ${unreached}`]
      : [name, `${seconds.toFixed(1)} s`, faults.map(describeFault).join(", "), passed ? "ok" : "FAILED"],
  );
  return [["Zone, rule or style", "In effect", "Faults in that time", "Result"], ...rows];
}

/** Empty if it passed. */
export function describeBroken({ name, faults }: Tried): string {
  const failed = faults.filter(({ passed }) => !passed).map(describeFault);
  return failed.length ? `${printable(name)} has ${failed.join(", ")}` : "";
}

/** A sentence to follow another, or nothing. */
export function describeUnreached(tried: Tried[]): string {
  const names = new Set(tried.filter(({ unreached }) => unreached).map(({ name }) => printable(name)));
  return names.size ? ` Not reached, so not checked: ${[...names].join("; ")}.` : "";
}

function describeFault({ measure, percent }: Tried["faults"][number]): string {
  return `${MEASURES[measure].name.toLowerCase()} ${percent.toFixed(percent < 10 ? 1 : 0)}%`;
}
