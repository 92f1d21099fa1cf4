import { Command } from "commander";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript-puerts";
import { addInstallCommand } from "../../tools/cli/install";
import { messageOf } from "../../tools/install/program";
import { PACKAGE_ROOT } from "../../tools/io/packageRoot";
import { configOf, contents, project } from "./helpers";

/** One of our declaration files, with those that it re-exports, as the body of a module that Puerts.Gen writes. */
function declarations(name) {
  return readFileSync(join(PACKAGE_ROOT, "Typing", name + ".d.ts"), "utf8")
    .replace('"./puerts-subset"', '"puerts"')
    .replace(/^import [^;]* from "\.\/.*";/gm, "")
    .replace(/^export \* from "\.\/(.*)";/gm, (_, other) => declarations(other));
}

async function jib(...args) {
  const log = jest.spyOn(console, "log").mockImplementation(() => {});
  const program = new Command();
  addInstallCommand(program);
  await program.parseAsync(args, { from: "user" });
  const printed = log.mock.calls.join("\n");
  log.mockRestore();
  return printed;
}

test("--dry-run lists the camera and writes nothing", async () => {
  const folder = project();
  const before = contents(folder);
  expect(await jib("install", folder, "--dry-run")).toContain("AC_Camera.ts");
  expect(contents(folder)).toEqual(before);
});

test("what is installed compiles under TypeScript 4.7.4 and Puerts' default tsconfig.json", async () => {
  const typing = (name) => [
    `Typing/${name}/index.d.ts`,
    `declare module "${name}" {\n${declarations(name + "-subset")}}`,
  ];
  const folder = project(Object.fromEntries(["ue", "puerts"].map(typing)));
  await jib("install", folder);
  const { fileNames, options } = configOf(folder);
  expect(fileNames).toContainEqual(expect.stringMatching(/TypeScript\/Jib\/Camera\/Components\/AC_Camera\.ts$/));
  const diagnostics = ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options));
  expect(diagnostics.map((each) => `${each.file?.fileName.slice(folder.length)}: ${messageOf(each)}`)).toEqual([]);
});
