// Bundles the built package for a browser, as an app would.

import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

export const from = (entry, names) => `export { ${names} } from "mahjong-scoring${entry}";`;
export const SCORE = from("", "score");
export const HKOS = from("/rulesets", "hkos");
export const HOUSE_RULES = from("/config", "withHouseRules");

/** `modules` are the files in the bundle, as the source maps of a package that `app` has installed name them. */
export async function bundle(app, ...lines) {
  const { outputFiles } = await build({
    stdin: { contents: lines.join("\n"), resolveDir: app },
    outdir: join(app, "node_modules/mahjong-scoring"),
    // Empty, so that in this repository too the names resolve to the build and not to the source.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: "esm",
    sourcemap: "external",
    write: false,
    logLevel: "error",
  });
  const [map, code] = [".map", ".js"].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending)));
  const modules = JSON.parse(map.text).sources;
  return { code: code.text, gzipped: gzipSync(code.contents, { level: 9 }).length, modules };
}
