// Finds the browser that the tests drive. It runs before any package exists, so it uses only Node.
const fs = require("node:fs");
const path = require("node:path");

const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge", "msedge", "chrome"];
const WINDOWS_FOLDERS = ["ProgramFiles(x86)", "ProgramFiles", "LOCALAPPDATA"];
const ON_WINDOWS = ["Microsoft/Edge/Application/msedge.exe", "Google/Chrome/Application/chrome.exe"];
const ON_MACOS = ["Google Chrome", "Microsoft Edge", "Chromium"];

/** The full path of a program on PATH, if it is there. */
function findProgram(name, env = process.env) {
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return folders.flatMap((folder) => [name, `${name}.exe`].map((file) => path.join(folder, file))).find(fs.existsSync);
}

/** The path in JIB_CHROMIUM, or else that of an installed Chromium, Chrome or Edge, if there is one. */
function findBrowser(env = process.env) {
  const installed = [
    ...ON_PATH.flatMap((name) => findProgram(name, env) ?? []),
    ...ON_WINDOWS.flatMap((file) => WINDOWS_FOLDERS.flatMap((name) => (env[name] ? path.join(env[name], file) : []))),
    ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
  ];
  return env.JIB_CHROMIUM || installed.find(fs.existsSync);
}

module.exports = { findBrowser, findProgram };
