import { gzipSync } from "node:zlib";
import { build } from "esbuild";

export const SCORE = 'export { score } from "mahjong-scoring";';
export const HKOS = 'export { hkos } from "mahjong-scoring/rulesets";';
const HOUSE_RULES = 'export { withHouseRules } from "mahjong-scoring/config";';

/**
 * The most that each program should weigh in a browser, minified and gzipped. CI holds the packed package to these. One
 * that is still over its target has `heldAt`, and CI fails if it grows past that.
 */
export const SIZE_TARGETS = [
  { name: "score and hkos", exports: [SCORE, HKOS], mostBytes: 38_000, heldAt: 42_000 },
  { name: "score, hkos and withHouseRules", exports: [SCORE, HKOS, HOUSE_RULES], mostBytes: 56_000 },
];

async function bundleFile(folder, exports, minify) {
  // An empty tsconfig, so that the names resolve to the build and not to the source.
  const { outputFiles } = await build({
    stdin: { contents: exports.join("\n"), resolveDir: folder },
    tsconfigRaw: {},
    bundle: true,
    minify,
    format: "esm",
    platform: "browser",
    write: false,
  });
  return outputFiles[0];
}

/** Bundles the built package, as an app in this folder would. */
export async function bundle(folder, ...exports) {
  const { text, contents } = await bundleFile(folder, exports, true);
  return { code: text, gzipped: gzipSync(contents, { level: 9 }).length };
}

/** The same with the functions' names left in. */
export async function readableBundle(folder, ...exports) {
  return (await bundleFile(folder, exports, false)).text;
}
