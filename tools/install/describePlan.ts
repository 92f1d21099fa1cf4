import { relative, sep } from "node:path";
import { verbOf } from "./Change";
import type { Plan } from "./planInstall";

/** What an install does and what it leaves to the user. A dry run lists every file. Call it before applying. */
export function describePlan(plan: Plan, dryRun: boolean): string {
  const heading = dryRun
    ? `Dry run: nothing is written. Installing Jib ${plan.version} would change ${plan.project}:`
    : `Installed Jib ${plan.version} in ${plan.project}:`;
  const changes = plan.changes.length
    ? [heading, ...listChanges(plan, dryRun)]
    : [`Jib ${plan.version} is up to date in ${plan.project}.`];
  const steps = [...plan.problems, ...plan.steps].map((step, i) => `  ${i + 1}. ${step}`);
  const rest = steps.length
    ? ["Steps that remain:", ...steps, "", "If there is no camera after that, `jib doctor` says why."]
    : ["No steps remain."];
  return [...changes, "", ...rest].join("\n");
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
