// A batch with one hand a line.

import { depthAfter, ENDLESS_COMMENT, type Entry, makeEntry, tokensOf } from "./entry.js";

export class LineReader {
  /** The line on which a comment opened that has not ended yet. */
  private commentLine?: number;

  /** `line` is the number of the first line that will be read. */
  constructor(private line: number = 1) {}

  /** `text` is whole lines. */
  *read(text: string): Generator<Entry> {
    const lines = text.split("\n");
    if (lines.at(-1) === "") lines.pop();
    for (const line of lines) {
      // A line that was copied out of an array still has its comma.
      const json = this.withoutComments(line).trim().replace(/\},$/, "}");
      if (json !== "") yield makeEntry(json, this.line);
      this.line++;
    }
  }

  *end(): Generator<Entry> {
    if (this.commentLine !== undefined) yield { text: "", line: this.commentLine, fault: ENDLESS_COMMENT };
  }

  private withoutComments(line: string): string {
    const openedAt = this.commentLine;
    if (openedAt === undefined && !line.includes("/")) return line;
    let [json, depth] = ["", 0];
    for (const { text, isOpenComment } of tokensOf(openedAt === undefined ? line : `/* ${line}`)) {
      // A comment that opens in the middle of a hand is that line's fault alone.
      const goesOn = isOpenComment && depth === 0;
      this.commentLine = goesOn ? (this.commentLine ?? this.line) : undefined;
      json += text;
      depth = depthAfter(text, depth);
    }
    return json;
  }
}
