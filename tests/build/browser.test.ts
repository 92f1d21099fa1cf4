import { join } from "node:path";
import { scratch } from "../io/helpers";

const { findBrowser } = jest.requireActual("../../tools/build/browser");

test.each([
  ["ProgramFiles(x86)", "Microsoft/Edge/Application/msedge.exe"],
  ["ProgramFiles", "Google/Chrome/Application/chrome.exe"],
  ["LOCALAPPDATA", "Google/Chrome/Application/chrome.exe"],
  ["PATH", "chromium"],
  ["PATH", "msedge.exe"],
])("a browser is found in %s at %s, unless JIB_CHROMIUM names another", (variable, file) => {
  const env = { [variable]: scratch({ [file]: "" }) };
  expect(findBrowser(env)).toBe(join(env[variable], file));
  expect(findBrowser({ ...env, JIB_CHROMIUM: "mine" })).toBe("mine");
});
