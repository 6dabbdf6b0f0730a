import { gzipSync } from "node:zlib";
import { build } from "esbuild";

export const TARGET_BYTES = 20_000;
export const SCORE = 'export { score } from "mahjong-scoring";';
export const HKOS = 'export { hkos } from "mahjong-scoring/rulesets";';

/** Bundles the built package, as an app in this folder would. */
export async function bundle(folder, ...exports) {
  const contents = exports.join("\n");
  // An empty tsconfig, so that the names resolve to the build and not to the source.
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder },
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  return { code: outputFiles[0].text, gzipped: gzipSync(outputFiles[0].contents, { level: 9 }).length };
}
