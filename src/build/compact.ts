import type { Plugin } from "rollup";
import { parseAst } from "rollup/parseAst";
import { minify } from "terser";

type Placed<Node> = Node & { start: number; end: number };

function needsOwnThis(node: unknown): boolean {
  if (typeof node !== "object" || node === null) return false;
  const { type, name } = node as { type?: string; name?: string };
  return type === "ThisExpression" || name === "arguments" || Object.values(node).some(needsOwnThis);
}

/** Writes a module's functions as arrows, which are shorter. They go first, as the declarations were hoisted. */
export function withArrows(code: string): string {
  let arrows = "";
  let rest = "";
  let done = 0;
  for (const node of parseAst(code).body) {
    if (node.type !== "FunctionDeclaration" || node.generator || node.async) continue;
    const { id, body, start, end } = node as Placed<typeof node>;
    const bodyStart = (body as Placed<typeof body>).start;
    if (needsOwnThis(node)) continue;
    const parameters = code.slice((id as Placed<typeof id>).end, bodyStart);
    arrows += `const ${id.name} = ${parameters} => ${code.slice(bodyStart, end)};\n`;
    rest += code.slice(done, start);
    done = end;
  }
  return arrows + rest + code.slice(done);
}

/**
 * Makes a chunk quicker to load, and writes constants in where they are used, which an app's own minifier does not.
 * Functions keep their names, for stack traces.
 */
export const compact: Plugin = {
  name: "compact",
  async renderChunk(source): Promise<string | undefined> {
    const { code } = await minify(withArrows(source), {
      module: true,
      ecma: 2020,
      keep_fnames: true,
      keep_classnames: true,
      // A function that is moved to its one call is made anew on each call, and gzips worse.
      compress: { inline: false, reduce_funcs: false },
      // Node decodes and scans ASCII faster, and prints the whole line of an uncaught error.
      format: { ascii_only: true, max_line_len: 500, preserve_annotations: true },
    });
    return code;
  },
};
