// Builds the playground into docs/playground/site, or into the folder given with --out. With --serve, it serves the
// page instead, rebuilt on each load.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { type BuildOptions, build, context } from "esbuild";

const { serve, out = "docs/playground/site" } = parseArgs({
  options: { serve: { type: "boolean" }, out: { type: "string" } },
}).values;

const PAGE = ["index.html", "main.tsx", "style.css"];
const FOR_INSTALLING = ["manifest.json", "icon-192.png", "icon-512.png"].map((file) => `offline/${file}`);

const common: BuildOptions = {
  entryNames: "[name]",
  outdir: out,
  bundle: true,
  minify: true,
  charset: "utf8",
  // The oldest browsers of docs/compatibility.md.
  target: ["chrome97", "edge97", "firefox104", "safari15.4"],
};

const page: BuildOptions = {
  ...common,
  entryPoints: [...PAGE, ...FOR_INSTALLING].map((file) => `docs/playground/${file}`),
  loader: { ".html": "copy", ".json": "copy", ".png": "copy" },
  define: { WORKS_OFFLINE: String(!serve) },
};

/** The worker is told the page's files, and a version that changes whenever one of them does. */
async function buildWorker(paths: readonly string[]): Promise<void> {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(await readFile(path));
  const files = paths.map((path) => basename(path).replace("index.html", "./"));
  await build({
    ...common,
    entryPoints: ["docs/playground/offline/worker.ts"],
    define: { FILES: JSON.stringify(files), VERSION: JSON.stringify(hash.digest("hex")) },
  });
}

if (serve) {
  const { port } = await (await context(page)).serve({ host: "127.0.0.1", servedir: out });
  console.log(`The playground is at http://127.0.0.1:${port}/`);
} else {
  const { metafile } = await build({ ...page, metafile: true });
  await buildWorker(Object.keys(metafile.outputs).sort());
  console.log(`Built ${out}/index.html`);
}
