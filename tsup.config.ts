// The build. docs/architecture.md says why it has this shape.

import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { defineConfig, type Options } from "tsup";
import { rulesets } from "./rulesets/index.js";

/** The entries that are made of code. Each has a line in `exports` and `typesVersions` of package.json. */
const CODE: Record<string, string> = {
  index: "src/index.ts",
  config: "src/config/index.ts",
  pictures: "src/pictures/index.ts",
};

const entry: Record<string, string> = { ...CODE, rulesets: "rulesets/index.ts" };
for (const { id } of rulesets)
  entry[`rulesets/${id}`] = existsSync(`rulesets/${id}.ts`) ? `rulesets/${id}.ts` : `rulesets/${id}/index.ts`;

// An app's bundler drops whole files most surely. So each module whose values an entry exports is built as a file.
const parts: Record<string, string> = {};
for (const index of Object.values(CODE))
  for (const [, module] of readFileSync(index, "utf8").matchAll(/^export \{[^}]*\} from "(.*)\.js"/gm)) {
    const path = posix.join(posix.dirname(index), module);
    parts[path.replace("src", "parts")] = `${path}.ts`;
  }

const shared: Options = {
  splitting: true,
  sourcemap: true,
  esbuildOptions: (options) => Object.assign(options, { charset: "utf8", chunkNames: "chunks/[hash]" }),
};

export default defineConfig([
  { ...shared, format: "esm", entry: { ...entry, ...parts, cli: "src/cli/main.ts" } },
  {
    ...shared,
    format: "cjs",
    entry,
    // A WeChat mini-program copies this folder. It reads only `.js`, older syntax, and no other package's `exports`.
    outDir: "dist/cjs",
    outExtension: () => ({ js: ".js" }),
    target: "es2018",
    noExternal: [/./],
    // Without it, tsup exports each name through a getter.
    treeshake: true,
  },
  { format: ["esm", "cjs"], entry, dts: { only: true, compilerOptions: { ignoreDeprecations: "6.0" } } },
]);
