// Builds the playground into docs/playground/site, or into the folder given with --out. With --serve, it serves the
// page instead, rebuilt on each load.

import { parseArgs } from "node:util";
import { type BuildOptions, build, context } from "esbuild";

const { serve, out = "docs/playground/site" } = parseArgs({
  options: { serve: { type: "boolean" }, out: { type: "string" } },
}).values;

const options: BuildOptions = {
  entryPoints: ["index.html", "main.tsx", "style.css"].map((file) => `docs/playground/${file}`),
  loader: { ".html": "copy" },
  outdir: out,
  bundle: true,
  minify: true,
  charset: "utf8",
  // The oldest browsers of docs/compatibility.md.
  target: ["chrome97", "edge97", "firefox104", "safari15.4"],
};

if (serve) {
  const { port } = await (await context(options)).serve({ host: "127.0.0.1", servedir: out });
  console.log(`The playground is at http://127.0.0.1:${port}/`);
} else {
  await build(options);
  console.log(`Built ${out}/index.html`);
}
