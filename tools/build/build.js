// Builds dist/. Content is compiled last, by the TypeScript that the Puerts editor runs, so that the
// headless host loads the very files that Unreal does. Nothing here writes into Content/JavaScript.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const root = path.resolve(__dirname, "../..");

function compile(compiler, ...flags) {
  const tsc = require.resolve(`${compiler}/bin/tsc`);
  return spawnSync(process.execPath, [tsc, ...flags], { cwd: root, stdio: ["ignore", 2, 2] }).status === 0;
}

async function build() {
  const tools = compile("typescript", "-p", "tools", "--incremental", "--tsBuildInfoFile", "dist/tools.tsbuildinfo");
  const content = compile("typescript-puerts", "-p", ".", "--outDir", "dist/Content", "--sourceMap", "false");
  const { describeBlueprints } = require("./blueprints");
  fs.writeFileSync(
    path.join(root, "dist/Content/blueprints.json"),
    JSON.stringify(describeBlueprints(path.join(root, "Content"))),
  );
  await require("../../dist/tools/playground/bundle").bundlePlayground();
  fs.chmodSync(path.join(root, "dist/tools/cli/main.js"), 0o755);
  if (!tools || !content) process.exitCode = 1;
}

build();
