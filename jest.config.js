module.exports = {
  roots: ["<rootDir>/tests"],
  testMatch: ["**/*.test.ts"],
  testTimeout: 120_000,
  // A global is slow to reach inside the sandbox, and geometry calls Math all the time.
  sandboxInjectedGlobals: ["Math"],
  transform: { "\\.ts$|@exodus.+\\.js$": ["ts-jest", { tsconfig: "tests/tsconfig.json" }] },
  // This package is ES modules only, which Node can require and Jest cannot.
  transformIgnorePatterns: ["/node_modules/(?!@exodus/)"],
};
