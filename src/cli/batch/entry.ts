// One hand's text in a batch, and the tokens that it is cut from.

import { createScanner } from "jsonc-parser";
import { MOST_LINE_BYTES } from "../../input/limits.js";

/** One line of a batch, or one item of its array. */
export interface Entry {
  text: string;
  /** Where it starts, from 1. */
  line: number;
  /** Its place in the array, from 1, since a whole array may be one line. */
  place?: number;
  /** Why it cannot be read, if that shows before it is parsed. */
  fault?: string;
}

const TOO_LONG = "The line is past the limit of 64 kB. Write one hand a line, or all of them in one array.";
const UNREADABLE = "The line is not text. Save the file as UTF-8.";
export const ENDLESS_COMMENT = "A comment that starts with /* is never closed. End it with */.";

export function makeEntry(text: string, line: number, place?: number): Entry {
  if (/[\0\ufffd]/.test(text)) return { text, line, place, fault: UNREADABLE };
  return { text: text.trim(), line, place, fault: Buffer.byteLength(text) > MOST_LINE_BYTES ? TOO_LONG : undefined };
}

interface Token {
  /** A space for a comment. */
  text: string;
  /** The offset after it, and the line on which it starts, both from 0. */
  end: number;
  line: number;
  isOpenComment: boolean;
}

export function* tokensOf(json: string): Generator<Token> {
  const scanner = createScanner(json);
  while (scanner.getPosition() < json.length) {
    scanner.scan();
    const end = scanner.getPosition();
    const text = json.slice(scanner.getTokenOffset(), end);
    const isBlock = text.startsWith("/*");
    yield {
      text: isBlock || text.startsWith("//") ? " " : text,
      end,
      line: scanner.getTokenStartLine(),
      isOpenComment: isBlock && !text.slice(2).endsWith("*/"),
    };
  }
}

/** How many brackets are open after this token. */
export function depthAfter(token: string, depth: number): number {
  if (token === "{" || token === "[") return depth + 1;
  return token === "}" || token === "]" ? Math.max(depth - 1, 0) : depth;
}
