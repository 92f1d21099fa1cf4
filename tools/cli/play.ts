import type { Command } from "commander";
import { print } from "../io/terminal";
import type { PlayOptions } from "../playground/launch";
import { numberBetween, wholeNumberUpTo } from "./options";

const SHARED_WITH_CHECK = ["scale", "up", "spawn", "ignore", "sides", "modes"];

/** Comes after `addCheckCommand`: it takes that command's flags, so that both read a level in the same way. */
export function addPlayCommand(program: Command): void {
  const command = program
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
  const check = program.commands.find((each) => each.name() === "check")!;
  for (const option of check.options) if (SHARED_WITH_CHECK.includes(option.name())) command.addOption(option);
}
