import { relative, sep } from "node:path";
import { verbOf } from "./Change";
import type { Plan } from "./planInstall";

const FIRST_RUN = [
  "Build the project with the editor closed, then open it.",
  "Run Puerts.Gen in the editor's console.",
  "Close the editor, and delete ts_file_versions_info.json from the project folder.",
  "Open the editor again. Puerts now makes the AC_Camera Blueprint.",
  "Add the AC_Camera component to your character.",
  "Choose Camera Settings > Preset in its Details panel.",
  "Press Play.",
];

/** What an install does and what it leaves to the user. A dry run lists every file. Call it before applying. */
export function describePlan(plan: Plan, dryRun: boolean): string {
  const heading = dryRun
    ? `Dry run: nothing is written. Installing would change ${plan.project}:`
    : `Installed Jib in ${plan.project}:`;
  const changes = plan.changes.length
    ? [heading, ...listChanges(plan, dryRun)]
    : [`Jib is up to date in ${plan.project}.`];
  const steps = [...plan.problems, ...FIRST_RUN].map((step, i) => `  ${i + 1}. ${step}`);
  return [...changes, "", "Steps that remain:", ...steps].join("\n");
}

function listChanges({ project, folders, changes }: Plan, everyFile: boolean): string[] {
  const counts = new Map<string, number>();
  for (const change of changes) {
    const folder = everyFile ? undefined : folders.find((each) => change.path.startsWith(each + sep));
    const what = folder ? relative(project, folder) + sep : relative(project, change.path);
    const line = `  ${verbOf(change).padEnd(6)} ${what}${change.note ? ` (${change.note})` : ""}`;
    counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  return [...counts].map(([line, count]) =>
    line.endsWith(sep) ? `${line} (${count} ${count > 1 ? "files" : "file"})` : line,
  );
}
