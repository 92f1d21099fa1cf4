// Builds dist/. The scripts of Content come from the TypeScript that the Puerts editor runs, so that the
// headless host loads the very files that Unreal does. Nothing here writes into Content/JavaScript.
const fs = require("node:fs");
const path = require("node:path");
const { describeBlueprints } = require("./blueprints");

const root = path.resolve(__dirname, "../..");
const dist = path.join(root, "dist");

/** Compiles what has changed since the last build, and prints any errors. Returns whether there were none. */
function compile(ts, project, overrides, shouldWrite = () => true) {
  const host = {
    ...ts.sys,
    getCanonicalFileName: (file) => file,
    getNewLine: () => ts.sys.newLine,
    onUnRecoverableConfigFileDiagnostic: (error) => console.error(ts.formatDiagnostic(error, host)),
  };
  const flags = { ...overrides, incremental: true };
  const config = ts.getParsedCommandLineOfConfigFile(path.join(root, project), flags, host);
  if (!config) return false;
  const { fileNames: rootNames, options } = config;
  const files = ts.createIncrementalCompilerHost(options);
  // As tsc does, where the compiler can: the libraries' comments take long to parse.
  files.jsDocParsingMode = ts.JSDocParsingMode?.ParseForTypeErrors;
  const program = ts.createIncrementalProgram({ rootNames, options, host: files });
  const errors = [
    ...ts.getConfigFileParsingDiagnostics(config),
    ...program.getOptionsDiagnostics(),
    ...program.getGlobalDiagnostics(),
    ...program.getSyntacticDiagnostics(),
    ...program.getSemanticDiagnostics(),
    ...program.emit(undefined, (file, text) => shouldWrite(file) && ts.sys.writeFile(file, text)).diagnostics,
  ];
  process.stderr.write(ts.formatDiagnostics(errors, host));
  return errors.length === 0;
}

/** A compiler leaves the output of a deleted source behind, where the host would load it and npm would pack it. */
function removeOrphans(folder) {
  for (const file of fs.readdirSync(path.join(dist, folder), { recursive: true })) {
    const source = file.replace(/\.(js|d\.ts)$/, ".ts");
    if (source !== file && !fs.existsSync(path.join(root, folder, source))) fs.rmSync(path.join(dist, folder, file));
  }
}

async function build() {
  const outDir = path.join(dist, "Content");
  const isContentScript = (file) => file.endsWith(".js") && path.normalize(file).startsWith(outDir + path.sep);
  const tools = compile(
    require("typescript"),
    "tools/tsconfig.json",
    { tsBuildInfoFile: `${dist}/tools.tsbuildinfo` },
    (file) => !isContentScript(file),
  );
  const content = compile(require("typescript-puerts"), "tsconfig.json", {
    outDir,
    sourceMap: false,
    tsBuildInfoFile: `${dist}/content.tsbuildinfo`,
  });
  ["Content", "tools"].forEach(removeOrphans);
  fs.writeFileSync(
    path.join(outDir, "blueprints.json"),
    JSON.stringify(describeBlueprints(path.join(root, "Content"))),
  );
  await require("../../dist/tools/playground/bundle").bundlePlayground();
  fs.chmodSync(path.join(dist, "tools/cli/main.js"), 0o755);
  if (!tools || !content) process.exitCode = 1;
}

build();
