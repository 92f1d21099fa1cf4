import { applyChanges, checkChanges, verbOf } from "../install/Change";
import { openProject } from "../install/project";
import { onFile } from "../io/refusal";
import { diagnose } from "./diagnose";

/** Does `jib doctor` with the Jib package at `source`. Writes nothing unless told to `fix`. */
export function runDoctor(given: string, source: string, fix: boolean): { report: string; healthy: boolean } {
  const project = openProject(given);
  const examine = () => onFile(given, "read", () => diagnose(openProject(given), source));
  let findings = examine();
  const lines: string[] = [];
  const changes = findings.flatMap((finding) => finding.fix ?? []);
  if (fix && changes.length) {
    checkChanges(changes, project.folder);
    const mended = changes.map((change) => `  ${verbOf(change)} ${project.name(change.path)} (${change.note})`);
    lines.push("Fixed:", ...mended, "");
    applyChanges(changes);
    findings = examine();
  }
  if (!findings.length) lines.push(`Nothing is wrong in ${project.folder}.`);
  else lines.push(`${findings.length} ${findings.length > 1 ? "problems" : "problem"} in ${project.folder}:`);
  for (const [i, { text, fix }] of findings.entries())
    lines.push(`  ${i + 1}. ${text.replaceAll("\n", "\n       ")}${fix ? " --fix does that." : ""}`);
  return { report: lines.join("\n"), healthy: !findings.length };
}
