import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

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
          include: ["test/**/*.test.ts"],
          exclude: ["test/package/**", "test/playground/**"],
          typecheck: { enabled: true, include: ["test/types/*.test-d.ts"], tsconfig: "test/types/tsconfig.json" },
        },
      },
      // The same examples, with the public calls taken from dist/, where private names have been shortened.
      {
        extends: true,
        test: {
          name: "built",
          include: ["test/{calls,compatibility,config,hand,ledger,payments,report,rulesets,tiles}/**/*.test.ts"],
          alias: [
            { find: /^.*\/src\/index\.js$/, replacement: resolve("dist/index.js") },
            { find: /^.*\/src\/config\/index\.js$/, replacement: resolve("dist/config.js") },
          ],
          server: { deps: { external: [/\/dist\//] } },
        },
      },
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
