// The library's code. Rollup joins the files, because esbuild's bundler turns every top-level `const` into a `var`,
// which V8 cannot take for a constant.

import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { build, type TransformOptions, transform } from "esbuild";
import { type ManualChunkMeta, type Plugin, rollup } from "rollup";
import { dependencies } from "../../package.json";
import { compact } from "./compact.js";
import { markDroppable } from "./droppable.js";
import { shortenPrivateNames } from "./private-names.js";

const external: RegExp[] = Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`));

function typescript(shortNames: Record<string, string>): Plugin {
  const options: TransformOptions = {
    loader: "ts",
    target: "es2022",
    // A class field that is defined and then assigned holds `undefined` first, which slows every later read of it.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, verbatimModuleSyntax: true } },
    mangleProps: new RegExp(`^(${Object.keys(shortNames).join("|")})$`),
    mangleCache: shortNames,
  };
  return {
    name: "typescript",
    resolveId(path, importer): string | undefined {
      if (!importer) return undefined;
      // A development dependency is built in.
      if (!path.startsWith(".")) return createRequire(importer).resolve(path);
      return resolve(dirname(importer), path.replace(/\.js$/, ".ts"));
    },
    transform: async (source, sourcefile) => (await transform(source, { ...options, sourcefile })).code,
  };
}

/** The files that `score` imports, directly or not. */
async function listScoringPath(): Promise<Set<string>> {
  const { metafile } = await build({
    entryPoints: ["src/scoring/score.ts"],
    bundle: true,
    write: false,
    metafile: true,
  });
  return new Set(Object.keys(metafile.inputs).map((path) => resolve(path)));
}

function isShared(id: string, { getModuleInfo }: ManualChunkMeta): boolean {
  const users = new Set([id]);
  for (const user of users) for (const importer of getModuleInfo(user)?.importers ?? []) users.add(importer);
  return [...users].filter((user) => getModuleInfo(user)?.isEntry).length > 1;
}

export async function writeModules(input: Record<string, string>): Promise<void> {
  const scoringPath = await listScoringPath();
  const droppable: Plugin = {
    name: "droppable",
    transform: (code, id) => (scoringPath.has(id) ? undefined : markDroppable(code)),
  };
  const plugins = [typescript(shortenPrivateNames(Object.values(input))), droppable, compact];
  const bundle = await rollup({ input, external, plugins, treeshake: { moduleSideEffects: false } });
  await bundle.write({
    dir: "dist",
    chunkFileNames: "[name].js",
    minifyInternalExports: false,
    // The whole scoring path is in the shared file, so that no hot call crosses from file to file.
    manualChunks: (id, meta) => (scoringPath.has(id) || isShared(id, meta) ? "core" : undefined),
  });
  await bundle.close();
}

/** Translates the built modules, file for file. Rollup leaves the code as it is, and exports plain properties. */
export async function writeCommonJs(names: readonly string[]): Promise<void> {
  const bundle = await rollup({ input: names.map((name) => `dist/${name}.js`), external, treeshake: false });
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
