// The build. Start-up time is mostly the number of files loaded and the code run, so a program that scores under one
// ruleset loads three files: `index`, the `core` that it shares with `config`, and the ruleset as ready-made data.

import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import { defineConfig } from "tsup";
import { writeCommonJs, writeModules } from "./src/build/code.js";
import { writeJson } from "./src/build/files.js";
import { makeJsonSchemas } from "./docs/tools/json-schemas.js";
import { RULESET_ENTRIES, writeRulesets } from "./src/build/rulesets.js";

const CODE_ENTRIES: Record<string, string> = { index: "src/index.ts", config: "src/config/index.ts" };
const ENTRIES: Record<string, string> = { ...CODE_ENTRIES, rulesets: "rulesets/index.ts" };

async function writeLibrary(): Promise<void> {
  await Promise.all([writeModules(CODE_ENTRIES), writeRulesets()]);
  await writeCommonJs([...Object.keys(CODE_ENTRIES), ...RULESET_ENTRIES]);
  for (const [name, schema] of Object.entries(makeJsonSchemas())) await writeJson(`dist/schemas/${name}.json`, schema);
}

/** Lets the command line import the built entry points, so that it holds no second copy of them. */
const useBuiltEntries: Plugin = {
  name: "use-built-entries",
  setup({ onResolve }): void {
    onResolve({ filter: /\/index\.js$/ }, ({ path, resolveDir }) => {
      const source = resolve(resolveDir, path.replace(/js$/, "ts"));
      const name = Object.keys(ENTRIES).find((entry) => resolve(ENTRIES[entry]) === source);
      return name ? { path: `./${name}.js`, external: true } : undefined;
    });
  },
};

// tsup itself makes the command line and the declarations.
export default defineConfig([
  {
    entry: { cli: "src/cli/main.ts" },
    format: "esm",
    target: "es2022",
    splitting: false,
    esbuildPlugins: [useBuiltEntries],
    onSuccess: writeLibrary,
  },
  { entry: ENTRIES, format: ["esm", "cjs"], dts: { only: true, compilerOptions: { ignoreDeprecations: "6.0" } } },
]);
