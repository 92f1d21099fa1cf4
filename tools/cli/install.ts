import type { Command } from "commander";
import { applyChanges } from "../install/Change";
import { describePlan } from "../install/describePlan";
import { PACKAGE_ROOT } from "../io/packageRoot";

export function addInstallCommand(program: Command): void {
  program
    .command("install")
    .description("put the camera into an Unreal project, or upgrade it there")
    .argument("<project-folder>", "the folder that holds the .uproject")
    .option("--dry-run", "list what would change, and write nothing")
    .action(async (folder: string, { dryRun = false }: { dryRun?: boolean }) => {
      // Loaded here because it brings in the TypeScript compiler, which other commands should not wait for.
      const { planInstall } = await import("../install/planInstall");
      const plan = planInstall(folder, PACKAGE_ROOT);
      const description = describePlan(plan, dryRun);
      if (!dryRun) applyChanges(plan.changes);
      console.log(description);
    });
}
