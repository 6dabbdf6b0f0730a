// Builds the playground into docs/playground/site. With --serve, it serves the page instead, rebuilt on each load.

import { type BuildOptions, build, context } from "esbuild";

const SITE = "docs/playground/site";

const options: BuildOptions = {
  entryPoints: ["index.html", "main.ts", "style.css"].map((file) => `docs/playground/${file}`),
  loader: { ".html": "copy" },
  outdir: SITE,
  bundle: true,
  minify: true,
  target: "es2022",
};

if (process.argv.includes("--serve")) {
  const { port } = await (await context(options)).serve({ host: "127.0.0.1", servedir: SITE });
  console.log(`The playground is at http://127.0.0.1:${port}/`);
} else {
  await build(options);
  console.log(`Built ${SITE}/index.html`);
}
