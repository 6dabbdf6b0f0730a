import type { Plugin } from "rollup";
import { parseAst } from "rollup/parseAst";
import { minify } from "terser";

/** Functions with loops go first, and those with sentences last. */
function rankOf(source: string): number {
  return /["`][^"`\n]*\w+ \w+ \w+ /.test(source) ? 2 : source.includes("for (") ? 0 : 1;
}

/** Puts like functions side by side, where they gzip better. They are hoisted, so their order means nothing. */
export function groupFunctions(code: string): string {
  const functions: string[] = [];
  const others: string[] = [];
  for (const node of parseAst(code).body) {
    const { start, end } = node as typeof node & { start: number; end: number };
    (node.type === "FunctionDeclaration" ? functions : others).push(code.slice(start, end));
  }
  return [...functions.sort((a, b) => rankOf(a) - rankOf(b)), ...others].join("\n");
}

/**
 * Makes a chunk quicker to load, and writes constants in where they are used, which an app's own minifier does not.
 * Functions keep their names, for stack traces.
 */
export const compact: Plugin = {
  name: "compact",
  async renderChunk(source): Promise<string | undefined> {
    const { code } = await minify(groupFunctions(source), {
      module: true,
      ecma: 2020,
      keep_fnames: true,
      keep_classnames: true,
      // A function that is moved to its one call is made anew on each call, and gzips worse.
      compress: { inline: 1, reduce_funcs: false, passes: 2 },
      // Node decodes and scans ASCII faster, and prints the whole line of an uncaught error.
      format: { ascii_only: true, max_line_len: 500, preserve_annotations: true },
    });
    return code;
  },
};
