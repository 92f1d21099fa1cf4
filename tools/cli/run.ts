import type { Command } from "commander";
import { LIMITS } from "../io/limits";
import { numberBetween, repeated } from "./options";
import type { RunOptions } from "./runScenario";

export function addRunCommand(program: Command): void {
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
}
