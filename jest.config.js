const { availableParallelism } = require("node:os");

// A test is slow if it is in one of these folders, whose tests start the command, a compiler or a browser,
// or tour whole levels, or if its file is named *.slow.test.ts. Every other test is quick.
const SLOW_FOLDERS = ["check", "cli", "doctor", "install", "playground", "recipes", "survey"];
const SLOW = `/tests/(${SLOW_FOLDERS.join("|")})/.*\\.test\\.ts$|\\.slow\\.test\\.ts$`;

const common = {
  roots: ["<rootDir>/tests"],
  testEnvironment: "<rootDir>/tests/support/environment.js",
  // These two packages are ES modules only, which Node can require and Jest cannot.
  transform: { "\\.ts$|/(property-graph|@exodus)/": "<rootDir>/tests/support/transform.js" },
  transformIgnorePatterns: [],
};

module.exports = {
  testTimeout: 120_000,
  // Jest's default leaves a core free, which on two cores is half the machine.
  maxWorkers: Math.min(availableParallelism(), 8),
  projects: [
    { ...common, displayName: "quick", testRegex: "\\.test\\.ts$", testPathIgnorePatterns: [SLOW] },
    { ...common, displayName: "slow", testRegex: SLOW },
  ],
};
