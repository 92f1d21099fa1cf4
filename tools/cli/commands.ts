import { Command } from "commander";
import { LIMITS } from "../io/limits";
import { PACKAGE_ROOT } from "../io/packageRoot";
import { print } from "../io/terminal";
import type { PlayOptions } from "../playground/launch";
import { addCheckCommand } from "./check";
import { numberBetween, repeated, wholeNumberUpTo } from "./options";
import type { RunOptions } from "./runScenario";

const SHARED_WITH_CHECK = ["scale", "up", "spawn", "ignore", "sides", "modes"];

/** Each command imports what it needs only once it runs, so that --help and a usage error are quick. */
export function addCommands(program: Command): void {
  program
    .command("run")
    .description("play a scenario, and measure the camera beside the stock arm")
    .argument("<scenario>", "a JSON file with a level and a timeline of input, or a recording from the game")
    .option("--fps <n>", "the frame rate, in place of the scenario's", numberBetween(0.01, LIMITS.fps))
    .option("--settings <file>", "a settings file, in place of the scenario's settings")
    .option("--trace <file.jsonl>", "write one line of JSON for each frame")
    .option("--record <file.json>", "save the last minute with the game's own recorder")
    .option("--lyra", "compare with the rule of Lyra's camera too")
    .option("--json", "print the summary as JSON")
    .option("--modes <file>", "a .ts or .js module that exports your own modes; may be repeated", repeated)
    .action(async (file: string, options: RunOptions) => {
      const { runScenario } = await import("./runScenario");
      process.exitCode = await runScenario(file, options);
    });

  const check = addCheckCommand(program);

  const play = program
    .command("play")
    .description("play and tune the camera in a browser, or watch a scenario or a recording there")
    .argument(
      "[file]",
      "a .jiblevel, OBJ, glTF or GLB level to play, or a scenario or a game's recording to watch (default: the built-in course)",
    )
    .option(
      "--at <seconds>",
      "play a scenario or a recording up to this moment, and pause there",
      numberBetween(0, 1e6),
    )
    .option("--settings <file>", "a settings file to try; a scenario is shown with its own and with these")
    .option("--port <n>", "the port on 127.0.0.1; 0 takes any free one", wholeNumberUpTo(65535))
    .action(async (file: string | undefined, options: PlayOptions) => {
      const { launch } = await import("../playground/launch");
      print(await launch(file, options));
    });
  // So that both commands read a level in the same way.
  for (const option of check.options) if (SHARED_WITH_CHECK.includes(option.name())) play.addOption(option);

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
