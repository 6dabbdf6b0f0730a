// The build. Start-up time is mostly the number of files loaded and the code run, so a program that scores under one
// ruleset loads three files: `index`, the `core` that it shares with `config`, and the ruleset as ready-made data.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Plugin } from "esbuild";
import { rollup } from "rollup";
import { defineConfig, type Options } from "tsup";
import { dependencies } from "./package.json";
import * as builtIns from "./rulesets/index.js";
import { makeJsonSchemas } from "./src/config/json-schemas.js";
import type { Ruleset } from "./src/index.js";

const CODE_ENTRIES: Record<string, string> = { index: "src/index.ts", config: "src/config/index.ts" };
const ENTRIES: Record<string, string> = { ...CODE_ENTRIES, rulesets: "rulesets/index.ts" };

async function write(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `${text}\n`);
}

function writeJson(path: string, data: unknown): Promise<void> {
  return write(path, JSON.stringify(data, undefined, 2));
}

async function writeSchemas(): Promise<void> {
  for (const [name, schema] of Object.entries(makeJsonSchemas())) await writeJson(`dist/schemas/${name}.json`, schema);
}

function exportedName(ruleset: Ruleset): string {
  const [name] = Object.entries(builtIns).find(([, value]) => value === ruleset) ?? [];
  if (!name) throw new Error(`rulesets/index.ts lists ${ruleset.id}, but does not export it.`);
  return name;
}

/** Each entry has its own copy, because a shared one would be one more file to load. */
const FREEZE = `function freeze(data) {
  for (const key in data) if (typeof data[key] === "object") freeze(data[key]);
  return Object.freeze(data);
}`;

/** A built-in's own entry. It ships as JSON text, which loads in half the time of the code that builds it. */
async function writeRuleset(ruleset: Ruleset): Promise<void> {
  const name = exportedName(ruleset);
  const path = `dist/rulesets/${ruleset.id}`;
  const literal = `'${JSON.stringify(ruleset).replace(/['\\]/g, "\\$&")}'`;
  const data = `/* @__PURE__ */ freeze(/* @__PURE__ */ JSON.parse(${literal}))`;
  await write(`${path}.js`, `${FREEZE}\nexport const ${name} = ${data};`);
  await write(`${path}.d.ts`, `export { ${name} } from "../rulesets.js";`);
  await write(`${path}.d.cts`, `export { ${name} } from "../rulesets.cjs";`);
  await writeJson(`${path}.json`, ruleset);
}

/** What rulesets/index.ts exports, gathered from the built-ins' own entries so that both give the same objects. */
function writeRulesetList(): Promise<void> {
  const names = builtIns.rulesets.map(exportedName).join(", ");
  const lines = [
    ...builtIns.rulesets.map((ruleset) => `import { ${exportedName(ruleset)} } from "./rulesets/${ruleset.id}.js";`),
    `export { ${names} };`,
    `export const rulesets = /* @__PURE__ */ Object.freeze([${names}]);`,
  ];
  return write("dist/rulesets.js", lines.join("\n"));
}

/**
 * Translates the built modules, file for file. tsup's own CommonJS chunks turn every `?.` into a call, and esbuild's
 * exports are getters; Rollup leaves the code as it is, and exports plain properties.
 */
async function writeCommonJs(): Promise<void> {
  const bundle = await rollup({
    input: Object.keys(ENTRIES).map((name) => `dist/${name}.js`),
    external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    treeshake: false,
  });
  await bundle.write({
    dir: "dist",
    format: "cjs",
    preserveModules: true,
    entryFileNames: "[name].cjs",
    esModule: true,
    externalLiveBindings: false,
    generatedCode: { constBindings: true },
  });
  await bundle.close();
}

async function writeTheRest(): Promise<void> {
  await Promise.all([writeSchemas(), writeRulesetList(), ...builtIns.rulesets.map(writeRuleset)]);
  await writeCommonJs();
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

const MODULES: Options = {
  format: "esm",
  target: "es2022",
  esbuildOptions: (options) => Object.assign(options, { charset: "utf8", chunkNames: "core" }),
};

export default defineConfig([
  { ...MODULES, entry: CODE_ENTRIES, splitting: true, onSuccess: writeTheRest },
  { ...MODULES, entry: { cli: "src/cli/main.ts" }, splitting: false, esbuildPlugins: [useBuiltEntries] },
  { entry: ENTRIES, format: ["esm", "cjs"], dts: { only: true, compilerOptions: { ignoreDeprecations: "6.0" } } },
]);
