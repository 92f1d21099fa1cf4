const js = require("@eslint/js");
const globals = require("globals");
const ts = require("typescript-eslint");

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const tools = { regex: "(^|/)tools/", message: "Content ships into Unreal and cannot import tools." };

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
  {
    files: ["Content/**/*.ts"],
    rules: forbid(tools, { regex: "^[^.]", message: "The core imports neither the engine nor a package." }),
  },
  {
    files: ["Content/{Camera/Components,Camera/Tests,Debug,Blueprints}/**/*.ts"],
    rules: forbid(tools, { regex: "^(?!\\.|ue$|puerts$)", message: "Only ue and puerts exist inside Unreal." }),
  },
  {
    // Puerts binds an event only when the method has the engine's whole signature.
    files: ["Content/**/{AC,BP}_*.ts"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { args: "none" }] },
  },
  {
    files: ["tools/{host,sim}/**/*.ts"],
    rules: forbid({ regex: "^node:", message: "The host and the simulation also run in a browser." }),
  },
);
