module.exports = {
  roots: ["<rootDir>/tests"],
  testMatch: ["**/*.test.ts"],
  testTimeout: 120_000,
  transform: { "\\.ts$": ["ts-jest", { tsconfig: "tests/tsconfig.json" }] },
};
