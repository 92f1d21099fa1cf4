#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { inspect } from "node:util";
import { versionOf } from "../install/payload";
import { InputError } from "../io/InputError";
import { PACKAGE_ROOT } from "../io/packageRoot";
import { print } from "../io/terminal";
import { addCommands } from "./commands";

const BAD_INPUT = 2;
/** Kept apart from 1, so that a script does not take a fault in Jib for a failed check. */
const INTERNAL_ERROR = 3;

const program = new Command("jib")
  .description("Test, tune and install Jib, a third-person camera for Unreal Engine 5.")
  .version(versionOf(PACKAGE_ROOT))
  .addHelpText("after", "\nExit codes: 0 all well, 1 a check failed or the doctor found something, 2 bad input.")
  .exitOverride();
addCommands(program);

function report(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  print(error instanceof InputError ? `error: ${error.message}` : inspect(error), process.stderr);
  return error instanceof InputError ? BAD_INPUT : INTERNAL_ERROR;
}

// A reader that leaves early, as `head` does, changes neither the files written nor the exit code.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    process.exit(report(new InputError("the output", `cannot be written: ${error.message}`)));
  });
}

program.parseAsync().catch((error) => (process.exitCode = report(error)));
