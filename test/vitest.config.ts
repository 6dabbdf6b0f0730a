import { defineConfig } from "vitest/config";

/** Comparisons with slow searches and with other scorers, and the tests that start many processes. */
const LONG = [
  "test/properties/{any-input,cards,distance,jokers,language,reopening,ticks}.test.ts",
  "test/chinese-official/{naive,pool}.test.ts",
  "test/riichi/majiang.test.ts",
  "test/cli/{assumed,cli,evening,progress}.test.ts",
  "test/docs/examples.test.ts",
];

export default defineConfig({
  test: {
    // No test is timed, so this is only there to end one that hangs.
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          // By default one core is left idle, which is half of a small machine.
          maxWorkers: "100%",
          // No test changes the library, so the files share it, and each ruleset is built and compiled once.
          isolate: false,
          include: ["test/**/*.test.ts"],
          exclude: ["test/package/**", "test/playground/**", ...LONG],
          typecheck: { enabled: true, include: ["test/types/*.test-d.ts"], tsconfig: "test/types/tsconfig.json" },
        },
      },
      { extends: true, test: { name: "long", maxWorkers: "100%", include: LONG } },
      // These need the registry or a browser, so `npm test` leaves them to CI.
      {
        extends: true,
        test: {
          name: "package",
          include: ["test/package/*.test.ts"],
          globalSetup: "test/package/setup.ts",
          hookTimeout: 600_000,
        },
      },
      { extends: true, test: { name: "playground", include: ["test/playground/*.test.ts"], hookTimeout: 120_000 } },
    ],
  },
});
