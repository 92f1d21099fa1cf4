// The direction of imports: each folder may import only those of the rows above it.
const CAMERA = [
  ["Math"],
  ["Settings"],
  ["Structs", "Level"],
  ["Core"],
  ["Compose"],
  ["Look", "Stack", "Arm", "Modes", "Layers"],
  ["Rig"],
  ["Record"],
  ["Engine"],
  ["Debug"],
  ["Components"],
  ["Tests", "Blueprints"],
];

const TOOLS = [
  ["io", "nodes"],
  ["level", "install"],
  ["host", "doctor"],
  ["sim", "conformance"],
  ["measure", "load", "generate"],
  ["survey"],
  ["check"],
  ["playground", "bench"],
  ["cli"],
];

const USE_THE_ENGINE = ["Engine", "Debug", "Components", "Tests", "Blueprints"];
const RUN_IN_A_BROWSER = ["host", "sim"];

/** An ESLint block for each folder. `more` gives what else the folder may not import. */
function blocks(rows, glob, more) {
  return rows.flatMap((row, rank) =>
    row.map((folder) => {
      const later = rows
        .slice(rank)
        .flat()
        .filter((other) => other !== folder);
      const upward = {
        regex: `^(\\.\\./)+(Camera/)?(${[...later, "Jib$"].join("|")})(/|$)`,
        caseSensitive: true,
        message: `${folder} may import only the folders that come before it in tools/build/layers.js.`,
      };
      return {
        files: [glob(folder)],
        rules: { "no-restricted-imports": ["error", { patterns: [upward, ...more(folder)] }] },
      };
    }),
  );
}

module.exports = [
  ...blocks(
    CAMERA,
    (folder) => `Content/{,Camera/}${folder}/**/*.ts`,
    (folder) => [
      { regex: "(^|/)tools/", message: "Content ships into Unreal and cannot import tools." },
      USE_THE_ENGINE.includes(folder)
        ? { regex: "^(?!\\.|ue$|puerts$)", message: "Only ue and puerts exist inside Unreal." }
        : { regex: "^[^.]", message: "The core imports neither the engine nor a package." },
    ],
  ),
  ...blocks(
    TOOLS,
    (folder) => `tools/${folder}/**/*.ts`,
    (folder) =>
      RUN_IN_A_BROWSER.includes(folder)
        ? [{ regex: "^node:", message: "The host and the simulation also run in a browser." }]
        : [],
  ),
];
