import { InvalidArgumentError, Option, type Command } from "commander";
import type { Triple } from "../../Content/Camera/Math/Vec";
import { spelling } from "../../Content/Camera/Settings/Checks";
import { PRESET_NAMES } from "../../Content/Camera/Settings/Table";
import { flagOf, THRESHOLDS } from "../check/thresholds";
import { LIMITS } from "../io/limits";
import { DEFAULT_FPS } from "../sim/Scenario";
import { numberBetween, repeated, several, wholeNumberUpTo } from "./options";
import type { CheckOptions } from "./runCheck";

export function addCheckCommand(program: Command): Command {
  const command = program
    .command("check")
    .description("tour levels or replay recordings, and judge the camera beside the stock arm")
    .argument(
      "[levels...]",
      ".jiblevel files from Jib.ExportLevel, OBJ, glTF or GLB files, or JSON lists of them; or recordings, or folders of those (default: the built-in course)",
    )
    .optionsGroup("The level:")
    .option("--scale <cm>", "centimetres for each unit of the file (default: guessed)", numberBetween(1e-6, 1e6))
    .option("--up <y|z>", "the file's up axis (default: guessed)", oneOf(["y", "z"]))
    .option("--spawn <x,y,z>", "where the feet start, in Unreal's centimetres (default: found)", point)
    .option("--ignore <pattern>", "leave out nodes by name; may be repeated", repeated)
    .option(
      "--sides <1|2>",
      "with 1, the camera's sweeps pass through the backs of faces, as in Unreal (default: 2)",
      (text) => Number(oneOf(["1", "2"])(text)),
    )
    .optionsGroup("The tour:")
    .addOption(
      listOption(
        "--walk <kind,...>",
        "tour covers the level; random wanders from the spawns",
        oneOf(["tour", "random"]),
        "tour",
      ),
    )
    .addOption(listOption("--seed <n,...>", "picks the tour", wholeNumberUpTo(2 ** 32 - 1), 1))
    .option(
      "--duration <seconds>",
      "its length (default: until the level is covered)",
      numberBetween(0.1, LIMITS.duration),
    )
    .addOption(listOption("--fps <n,...>", "the frame rate", numberBetween(5, LIMITS.fps), DEFAULT_FPS))
    .option("--aspect <ratio>", "the screen's shape, as 1.778 or 32:9 (default: 16:9)", aspect)
    .optionsGroup("The camera:")
    .option("--settings <file>", "a settings file, as the playground exports")
    .option("--preset <name,...>", PRESET_NAMES.join(", "), several(oneOf(PRESET_NAMES)))
    .option("--modes <file>", "a .ts or .js module that exports your own modes; may be repeated", repeated)
    .option("--mode <name>", "the mode to tour in (default: the DefaultMode setting)")
    .optionsGroup("Output:")
    .option("--lyra", "compare with the rule of Lyra's camera too")
    .option("--baseline <earlier.json>", "compare with what --json printed before, and fail if it got worse")
    .option("--json", "print the result as JSON")
    .option("--junit <file>", "write JUnit XML")
    .option("--report <file.html>", "write one page with a map, pictures of the worst places and a plot")
    .option(
      "--places <folder>",
      "where the worst places are saved as scenarios (default: jib-places, beside the report)",
    )
    .optionsGroup("Thresholds, which decide the exit code:");
  for (const [name, { unit, help, initial }] of Object.entries(THRESHOLDS)) {
    command.option(`${flagOf(name)} <${unit}>`, help, numberBetween(0, unit === "percent" ? 100 : 1e9), initial);
  }
  return command.action(async (files: string[], options: CheckOptions) => {
    const { runCheck } = await import("./runCheck");
    const given = Object.keys(options).filter((name) => command.getOptionValueSource(name) === "cli");
    process.exitCode = await runCheck(files, { ...options, given });
  });
}

/** The help shows its default as it is typed, and not as a JSON list. */
function listOption<T>(flags: string, help: string, read: (text: string) => T, initial: T): Option {
  return new Option(flags, help).argParser(several(read)).default([initial], String(initial));
}

function oneOf(names: readonly string[]): (text: string) => string {
  return (text) => {
    const name = spelling(text, names);
    if (name) return name;
    throw new InvalidArgumentError(`It must be one of ${names.join(", ")}.`);
  };
}

/** Also takes a location as Unreal copies it: (X=1.0,Y=2.0,Z=3.0). */
function point(text: string): Triple {
  const parts = text
    .replace(/[()[\]]|[xyz]=/gi, "")
    .trim()
    .split(/\s*,\s*|\s+/);
  const [x, y, z] = parts.map((part) => (part ? Number(part) : NaN));
  if (parts.length === 3 && [x, y, z].every((value) => Math.abs(value) <= LIMITS.coordinate)) return [x, y, z];
  throw new InvalidArgumentError(`It must be three numbers, as in 100,-250,0, none past ${LIMITS.coordinate}.`);
}

function aspect(text: string): number {
  const [width, height = 1, ...rest] = text.split(/[:/x]/).map(Number);
  return numberBetween(0.05, 20)(rest.length ? text : String(width / height));
}
