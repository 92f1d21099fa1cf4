import type { Command } from "commander";
import { PACKAGE_ROOT } from "../io/packageRoot";
import { print } from "../io/terminal";

export function addInstallCommand(program: Command): void {
  program
    .command("install")
    .description("put the camera into an Unreal project, or upgrade it there")
    .argument("<project-folder>", "the folder that holds the .uproject")
    .option("--dry-run", "list what would change, and write nothing")
    .action(async (folder: string, { dryRun = false }: { dryRun?: boolean }) => {
      const { applyChanges } = await import("../install/Change");
      const { describePlan } = await import("../install/describePlan");
      const { planInstall } = await import("../install/planInstall");
      const plan = planInstall(folder, PACKAGE_ROOT);
      const description = describePlan(plan, dryRun);
      if (!dryRun) applyChanges(plan.changes);
      print(description);
    });
}
