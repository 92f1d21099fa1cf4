// Turns TypeScript and ES modules into CommonJS for Jest. It checks no types: the build does that for the source.
// Unlike Babel it does not move `jest.mock` above the imports, so use `jest.spyOn`.
const { createHash } = require("node:crypto");
const { readFileSync } = require("node:fs");
const esbuild = require("esbuild");

const ownText = readFileSync(__filename, "utf8");

module.exports = {
  getCacheKey: (source, file) =>
    createHash("sha1").update([esbuild.version, ownText, file, source].join("\0")).digest("hex"),
  process: (source, file) =>
    esbuild.transformSync(source, {
      loader: "ts",
      format: "cjs",
      target: "node20",
      // Jest runs `import()` only behind an experimental flag, so it becomes `require`.
      supported: { "dynamic-import": false },
      sourcemap: true,
      sourcefile: file,
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, alwaysStrict: true } },
    }),
};
