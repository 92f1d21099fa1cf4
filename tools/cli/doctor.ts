import type { Command } from "commander";
import { PACKAGE_ROOT } from "../io/packageRoot";
import { print } from "../io/terminal";

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("say why an Unreal project has no camera")
    .argument("<project-folder>", "the folder that holds the .uproject")
    .option("--fix", "mend what is safe to mend, then look again")
    .action(async (folder: string, { fix = false }: { fix?: boolean }) => {
      const { runDoctor } = await import("../doctor/runDoctor");
      const { report, healthy } = runDoctor(folder, PACKAGE_ROOT, fix);
      print(report);
      process.exitCode = healthy ? 0 : 1;
    });
}
