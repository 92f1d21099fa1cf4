import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../tools/io/packageRoot";
import { contents, install, project, release } from "./helpers";

const fixture = (name) => fs.readFileSync(join(__dirname, "../fixtures/v1-install", name), "utf8");
const MOVED = "Camera/Modes/BuiltIn.ts";
const MOVED_PATH = `TypeScript/Jib/${MOVED}`;

/** A project with every file that release 1.0 installed. One has its real text and hash, and the others a placeholder's. */
function installedByRelease1(files = {}) {
  const placeholder = "export {};\n";
  const installed = { [MOVED_PATH]: fixture("moved.txt") };
  for (const [folder, name] of Object.entries({ "TypeScript/Jib": "scripts.json", "Plugins/Jib": "plugin.json" })) {
    const manifest = JSON.parse(fixture(name));
    for (const file of Object.keys(manifest.files).filter((file) => file !== MOVED)) {
      manifest.files[file] = createHash("sha256").update(placeholder).digest("hex");
      installed[`${folder}/${file}`] = placeholder;
    }
    installed[`${folder}/jib-install.json`] = JSON.stringify(manifest);
  }
  return project({ ...installed, ...files });
}

test("an upgrade from 1.0 leaves no file or folder that a fresh install lacks, and names an import that it breaks", () => {
  const mine = { "TypeScript/Jib/MyModes/Mine.ts": `import "../Camera/Jib";\nimport "../${MOVED.slice(0, -3)}";` };
  const [folder, fresh] = [installedByRelease1(mine), project({ ...mine, "TypeScript/Top.ts": "export {};" })];
  const { problems } = install(folder, PACKAGE_ROOT);
  install(fresh, PACKAGE_ROOT);
  fs.rmSync(join(fresh, "TypeScript/Top.ts"));
  expect(fs.readdirSync(folder, { recursive: true }).sort()).toEqual(fs.readdirSync(fresh, { recursive: true }).sort());
  expect(contents(folder)).toEqual({ ...contents(fresh), "tsconfig.json": expect.stringContaining("skipLibCheck") });
  expect(problems).toEqual([expect.stringMatching(/MyModes\/Mine.ts, line 2, .* is gone: import from .*Camera\/Jib/)]);
});

test("an edit to a file that has since moved stops the upgrade", () => {
  const folder = installedByRelease1({ [MOVED_PATH]: fixture("moved.txt") + "// mine" });
  const before = contents(folder);
  expect(() => install(folder, PACKAGE_ROOT)).toThrow(new RegExp(`your changes.*${MOVED.replaceAll("/", ".")}`, "s"));
  expect(contents(folder)).toEqual(before);
});

test("an install records its version, and refuses to downgrade", () => {
  const versioned = (version) => release({ "package.json": JSON.stringify({ version }) });
  const folder = project();
  install(folder, versioned("1.9.0"));
  install(folder, versioned("1.10.0"));
  const before = contents(folder);
  expect(JSON.parse(before["Plugins/Jib/jib-install.json"]).version).toBe("1.10.0");
  expect(() => install(folder, versioned("1.9.0"))).toThrow("has Jib 1.10.0, and 1.9.0 would downgrade it");
  expect(contents(folder)).toEqual(before);
});

test("the plugin has the package's version", () => {
  const read = (name) => JSON.parse(fs.readFileSync(join(PACKAGE_ROOT, name), "utf8"));
  expect(read("Plugins/Jib/Jib.uplugin").VersionName).toBe(read("package.json").version);
});
