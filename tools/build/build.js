// Builds dist/, compiling only what has changed. The scripts of Content come from the TypeScript that the Puerts
// editor runs, so that the headless host loads the very files that Unreal does. Nothing here writes into Content/.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const { describeBlueprints } = require("./blueprints");

process.chdir(path.join(__dirname, "../.."));

/** Resolves to whether there was no error. Errors go to stderr. */
async function compile(compiler, ...flags) {
  const tsc = path.join(require.resolve(`${compiler}/package.json`), "../bin/tsc");
  const memory = ["--incremental", "--tsBuildInfoFile", `dist/${compiler}.tsbuildinfo`];
  const [status] = await once(spawn(process.execPath, [tsc, ...flags, ...memory], { stdio: ["ignore", 2, 2] }), "exit");
  return status === 0;
}

/** A compiler leaves the output of a deleted source behind, where the host would load it and npm would pack it. */
function removeOrphans(folder) {
  for (const file of fs.readdirSync(path.join("dist", folder), { recursive: true })) {
    const source = file.replace(/\.(js|d\.ts)$/, ".ts");
    if (source !== file && !fs.existsSync(path.join(folder, source))) fs.rmSync(path.join("dist", folder, file));
  }
}

async function build() {
  const compiled = await Promise.all([
    compile("typescript-native", "-p", "tools", "--singleThreaded"),
    compile("typescript-puerts", "-p", ".", "--outDir", "dist/puerts", "--sourceMap", "false"),
  ]);
  // The tools import the core, so their compiler has written it too. Its declarations stay.
  fs.cpSync("dist/puerts", "dist/Content", { recursive: true });
  ["Content", "tools"].forEach(removeOrphans);
  fs.writeFileSync("dist/Content/blueprints.json", JSON.stringify(describeBlueprints("Content")));
  await require("../../dist/tools/playground/bundle").bundlePlayground();
  fs.chmodSync("dist/tools/cli/main.js", 0o755);
  if (compiled.includes(false)) process.exitCode = 1;
}

build();
