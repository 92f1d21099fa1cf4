import { join } from "node:path";
import { modeNames } from "../../tools/load/knownModes";
import { withModes } from "../../tools/load/loadModes";
import { InputError } from "../../tools/io/InputError";
import { loadScripts } from "../../tools/load/loadScripts";
import { ANY_ENCODING, scratch } from "../io/helpers";

const MODE = "() => ({ update() {} })";
const load = (files) => modeNames(withModes(loadScripts(), join(scratch(files), Object.keys(files)[0])));

test.each(ANY_ENCODING)("reads %s", (_, encode) => {
  expect(load({ "m.ts": encode(`// é\r\nexport const Orbit = ${MODE};\r\nexport const SPEED = 1;`) })).toEqual([
    "Orbit",
  ]);
});

test("takes CommonJS", () => expect(load({ "m.js": `exports.Orbit = ${MODE};` })).toEqual(["Orbit"]));

test("follows relative imports, and leaves the engine's to the host", () => {
  const files = {
    "Game/m.ts": `import * as UE from "ue"; import { $ref } from "puerts";
      const up = new UE.Vector(0, 0, 1), hit = $ref(up);
      export * from "../Shared/orbit";`,
    "Shared/orbit.ts": `export const Orbit = ${MODE};`,
  };
  expect(load(files)).toEqual(["Orbit"]);
});

test.each<[Record<string, string>, RegExp]>([
  [{ "m.ts": "\nexport const A = ;" }, /m\.ts: line 2, column 18: Unexpected ";"$/],
  [{ "m.ts": 'export * from "./gone";' }, /m\.ts: line 1, column 15: Could not resolve "\.\/gone"$/],
  [{ "m.ts": 'export * from "./b";', "b.ts": "\n\nlet = = 1" }, /m\.ts: .*b\.ts, line 3, column 7: /],
  [{ "m.ts": 'type A = 1;\n\nthrow new Error("no");' }, /m\.ts: line 3, column 7: throws as it loads: Error: no$/],
  [{ "m.ts": 'import "./b";', "b.ts": "\nmissing();" }, /m\.ts: .*b\.ts, line 2, column 1: throws as it loads: Ref/],
  [{ "m.ts": 'import * as UE from "ue";\nUE.NoSuch.Call();' }, /m\.ts: line 2, .*has no UE\.NoSuch/],
  [{ "m.ts": "process.cwd();" }, /m\.ts: line 1, .*throws as it loads/],
  [{ "m.js": "throw null" }, /m\.js: throws as it loads: null$/],
  [{ "m.ts": "export const SPEED = 1;" }, /m\.ts: exports no mode by name/],
  [{ "m.ts": `export default ${MODE};` }, /m\.ts: exports no mode by name/],
])("refuses %j", (files, message) => {
  expect(() => load(files)).toThrow(InputError);
  expect(() => load(files)).toThrow(message);
});
