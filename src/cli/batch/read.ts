// A batch's entries: its lines as they arrive, or the items of its array once that is whole.

import { keepToHeldLimit } from "../files.js";
import { readArray, startsArray } from "./array.js";
import type { Entry } from "./entry.js";
import { LineReader } from "./lines.js";

/** JSON allows these raw inside a string. */
const SOFT_BREAK = /[\x85\u2028\u2029]/;
const STRING_COMMENT_OR_BREAK = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/[^\n\x85\u2028\u2029]*|[\n\x85\u2028\u2029]/g;

/** Puts `\n` for each line's end. Inside a string a soft break is text, unless the line before ended with it. */
function unifyBreaks(piece: string): string {
  const text = piece.replace(/\r\n?|[\v\f]/g, "\n");
  if (!SOFT_BREAK.test(text)) return text;
  let lastBreak = "\n";
  return text.replace(STRING_COMMENT_OR_BREAK, (found) => {
    if (found === "\n" || (found.length === 1 && SOFT_BREAK.test(found))) lastBreak = found;
    return found.replaceAll(lastBreak, "\n");
  });
}

/** As many entries at a time as each piece completes. A piece is whole lines of the file at `path`. */
export async function* readEntries(pieces: AsyncIterable<string>, path: string): AsyncGenerator<Iterable<Entry>> {
  const lines = new LineReader();
  let [held, size] = ["", 0];
  let isArray: boolean | undefined;
  for await (const piece of pieces) {
    held += unifyBreaks(piece);
    isArray ??= startsArray(held, false);
    if (isArray === false) {
      yield lines.read(held);
      held = "";
    } else {
      size += Buffer.byteLength(piece);
      keepToHeldLimit(size, path);
    }
  }
  yield (isArray ?? startsArray(held, true)) ? readArray(held) : lines.read(held);
  yield lines.end();
}
