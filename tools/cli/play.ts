import { InvalidArgumentError, Option, type Command } from "commander";
import { LIMITS } from "../io/limits";
import type { PlayOptions } from "../playground/launch";
import { numberBetween } from "./options";

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}

function point(text: string): number[] {
  const parts = text.split(",");
  if (parts.length !== 3) throw new InvalidArgumentError("It must be three numbers, as in 100,-250,0.");
  return parts.map(numberBetween(-LIMITS.coordinate, LIMITS.coordinate));
}

export function addPlayCommand(program: Command): void {
  program
    .command("play")
    .description("play and tune the camera in a browser")
    .argument("[level]", "an OBJ, glTF or GLB file; without one, the built-in course")
    .option("--port <n>", "the port on localhost; 0 takes any free one", port)
    .option("--scale <cm>", "centimetres for each unit of the file", numberBetween(1e-6, 1e6))
    .addOption(new Option("--up <axis>", "the file's up axis").choices(["y", "z"]))
    .option("--spawn <x,y,z>", "where the feet start, in Unreal's axes", point)
    .option("--modes <file>", "a module of your own modes")
    .action(async (level: string | undefined, options: PlayOptions) => {
      const { launch } = await import("../playground/launch");
      console.log(await launch(level, options));
    });
}
