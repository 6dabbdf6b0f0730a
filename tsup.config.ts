import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Plugin } from "esbuild";
import { defineConfig, type Options } from "tsup";
import * as z from "zod/mini";
import { rulesets } from "./rulesets/index.js";
import { makeHouseRulesSchema, makePatchSchema, makeRulesetSchema } from "./src/config/schemas.js";

const ENTRIES: Record<string, string> = {
  index: "src/index.ts",
  rulesets: "rulesets/index.ts",
  config: "src/config/index.ts",
};

async function writeJson(path: string, data: unknown): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `${JSON.stringify(data, undefined, 2)}\n`);
}

async function writeData(): Promise<void> {
  for (const ruleset of rulesets) await writeJson(`dist/rulesets/${ruleset.id}.json`, ruleset);
  const schemas = { ruleset: makeRulesetSchema({}, makePatchSchema({})), "house-rules": makeHouseRulesSchema({}) };
  for (const [name, schema] of Object.entries(schemas)) {
    await writeJson(`dist/schemas/${name}.json`, z.toJSONSchema(schema, { target: "draft-7" }));
  }
}

/** Lets the command line import the built entry points, so that it holds no second copy of them. */
const useBuiltEntries: Plugin = {
  name: "use-built-entries",
  setup(build): void {
    build.onResolve({ filter: /\/index\.js$/ }, ({ path, resolveDir }) => {
      const source = resolve(resolveDir, path.replace(/js$/, "ts"));
      const name = Object.keys(ENTRIES).find((entry) => resolve(ENTRIES[entry]) === source);
      return name ? { path: `./${name}.js`, external: true } : undefined;
    });
  },
};

// Each entry point is one file. Shared chunks would cost a file each at start-up, and in CommonJS a getter on each call.
const COMMON: Options = {
  target: "es2022",
  splitting: false,
  esbuildOptions: (options) => Object.assign(options, { charset: "utf8" }),
};

export default defineConfig([
  {
    ...COMMON,
    entry: ENTRIES,
    format: ["esm", "cjs"],
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
    onSuccess: writeData,
  },
  { ...COMMON, entry: { cli: "src/cli/main.ts" }, format: "esm", esbuildPlugins: [useBuiltEntries] },
]);
