const js = require("@eslint/js");
const globals = require("globals");
const ts = require("typescript-eslint");
const layers = require("./tools/build/layers");

module.exports = ts.config(
  { ignores: ["dist", "Content/JavaScript", "Plugins/Puerts", "Typing/*/"] },
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { eqeqeq: "error" } },
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.node },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  layers,
  {
    // Puerts binds an event only when the method has the engine's whole signature.
    files: ["Content/**/{AC,BP}_*.ts"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { args: "none" }] },
  },
);
