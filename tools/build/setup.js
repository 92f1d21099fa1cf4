// Makes a checkout ready to run: installs and builds what is missing or stale, and nothing else.
// With --browser it also installs Chromium where there is no browser.
// It runs before any package exists, so it uses only Node.
const { spawnSync } = require("node:child_process");
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const { findBrowser, findProgram } = require("./browser");

const SOURCES = ["Content", "Typing", "tools", "tsconfig.json", "package-lock.json"];
const STAMP = "dist/.sources";

/** Output goes to stderr, so that the command which follows has stdout to itself. */
function succeeds(command) {
  console.error(`> ${command}`);
  return spawnSync(command, { shell: true, stdio: ["inherit", 2, 2] }).status === 0;
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function read(file) {
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : undefined;
}

function installPackages() {
  const { packages } = JSON.parse(read("package-lock.json"));
  const isInstalled = ([folder, { version, optional }]) =>
    !folder || optional || JSON.parse(read(`${folder}/package.json`) ?? "{}").version === version;
  if (Object.entries(packages).every(isInstalled)) return;
  // --ignore-scripts keeps `prepare` from coming back here. The last three undo flags that an outer npm passes down.
  if (!succeeds("npm ci --ignore-scripts --no-audit --no-fund --include=dev --global=false --dry-run=false"))
    fail("The packages could not be installed; npm's message is above.");
}

function listFiles(entry) {
  const stats = fs.statSync(entry, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return fs.readdirSync(entry).flatMap((name) => listFiles(path.join(entry, name)));
  return stats ? [`${entry} ${stats.size} ${stats.mtimeMs}`] : [];
}

function build() {
  const sources = createHash("sha256").update(SOURCES.flatMap(listFiles).join("\n")).digest("hex");
  if (read(STAMP) === sources) return;
  fs.rmSync(STAMP, { force: true });
  if (!succeeds("node tools/build/build.js")) fail("The build failed; its message is above.");
  fs.writeFileSync(STAMP, sources);
}

function installBrowser() {
  if (findBrowser()) return;
  const sudo = process.getuid?.() === 0 ? "" : "sudo ";
  const aptGet = (task) => succeeds(`${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq ${task}`);
  if (findProgram("apt-get")) {
    // One dead package source fails the update, though the install may still work.
    aptGet("update");
    if (aptGet("install --yes --no-install-recommends chromium")) return;
  }
  fail(
    "The playground's tests need Edge, Chrome or Chromium, and none was found.\n" +
      "Install one (on Debian: sudo apt-get install chromium), or set JIB_CHROMIUM to its path, and try again.",
  );
}

process.chdir(path.join(__dirname, "..", ".."));
installPackages();
build();
if (process.argv.includes("--browser")) installBrowser();
