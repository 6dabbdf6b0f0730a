import type { Plugin } from "rollup";
import { minify } from "terser";

/**
 * Makes a chunk quicker to load, and writes constants in where they are used, which an app's own minifier does not.
 * Functions keep their names, for stack traces.
 */
export const compact: Plugin = {
  name: "compact",
  async renderChunk(source): Promise<string | undefined> {
    const { code } = await minify(source, {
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
