// Cuts a batch into the text of each hand as it arrives, so that memory stays flat however long the batch is.

import { blankComments, parseJson } from "../config/json-text.js";
import { MOST_LINE_BYTES } from "../errors/limits.js";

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
const NEVER_CLOSED = "The array has no closing ]. The file may have been cut off.";
const ENDLESS_COMMENT = "A comment that starts with /* is never closed. End it with */.";

/** JSON allows these raw inside a string. */
const SOFT_BREAKS = "\x85\u2028\u2029";
const HARD_BREAKS = "\n\r\v\f";
/** Characters that mean nothing to the scanner, which takes them a run at a time. */
const PLAIN_RUN = /[^\s\x85"\\/*,:[\]{}]+/y;
/** A line with no comment, no other break and nothing after its brace needs no scanning. Programs write these. */
const PLAIN_LINE = /\{[^\n\r\v\f\x85\u2028\u2029/]*\}(?=\r?\n)/y;

/**
 * Finds where each entry ends, and drops comments. It follows strings and brackets and no more: whether an entry is
 * JSON is for the parser to say, and a faulty one must not take the next with it.
 */
class Scanner {
  private found: Entry[] = [];
  private text = "";
  private line = 1;
  private firstLine = 1;
  private place = 0;
  /** The brackets that are open in this entry. */
  private depth = 0;
  private inside: "code" | "string" | "escape" | "line-comment" | "block-comment" = "code";
  private commentLine = 0;
  /** The token before, unless it opened or closed a comment. */
  private previous = "";
  /** The last character of code that was no space. */
  private significant = "";
  private lastBreak = "";
  private array: "ahead" | "open" | "none";

  constructor(isArray: boolean) {
    this.array = isArray ? "ahead" : "none";
  }

  /** The entries that this piece of text completes. */
  read(piece: string): Entry[] {
    for (let at = 0; at < piece.length; ) {
      const startsLine = this.array === "none" && this.inside === "code" && this.text === "";
      PLAIN_LINE.lastIndex = PLAIN_RUN.lastIndex = at;
      const token = ((startsLine && PLAIN_LINE.exec(piece)) || PLAIN_RUN.exec(piece))?.[0] ?? piece[at];
      at += token.length;
      this.take(token);
    }
    return this.found.splice(0);
  }

  end(): Entry[] {
    const endless = this.inside === "block-comment";
    this.endEntry();
    if (endless) this.found.push({ text: "", line: this.commentLine, fault: ENDLESS_COMMENT });
    else if (this.array === "open") this.found.push({ text: "", line: this.line, fault: NEVER_CLOSED });
    return this.found;
  }

  private take(token: string): void {
    const { previous, inside } = this;
    this.previous = token;
    // Inside a string a soft break is text, unless it is what this file ends its lines with.
    const isText = (inside === "string" || inside === "escape") && token !== this.lastBreak;
    if (HARD_BREAKS.includes(token) || (SOFT_BREAKS.includes(token) && !isText)) {
      if (token !== "\n" || previous !== "\r") this.endLine(token);
    } else if (inside === "code") {
      this.takeCode(token, previous);
    } else if (inside === "block-comment") {
      if (previous === "*" && token === "/") [this.inside, this.previous] = ["code", ""];
    } else if (inside !== "line-comment") {
      this.keep(token);
      if (inside === "escape") this.inside = "string";
      else if (token === "\\") this.inside = "escape";
      else if (token === '"') this.inside = "code";
    }
  }

  private takeCode(token: string, previous: string): void {
    if (previous === "/" && (token === "/" || token === "*")) {
      this.inside = token === "/" ? "line-comment" : "block-comment";
      [this.previous, this.commentLine] = ["", this.line];
      if (this.text.length <= MOST_LINE_BYTES) this.text = this.text === "/" ? "" : `${this.text.slice(0, -1)} `;
    } else if (token.trim() === "") {
      if (this.text !== "") this.keep(token);
    } else if (this.array === "ahead" && token === "[") {
      this.array = "open";
    } else if (this.array === "open" && this.depth === 0 && (token === "," || token === "]")) {
      this.endEntry();
      if (token === "]") this.array = "none";
    } else {
      // In a hand an object follows a colon, so this one starts the next hand after one that was left open.
      const startsNext = token === "{" && this.depth === 1 && this.text[0] === "{" && this.significant !== ":";
      if (this.array === "open" && startsNext) this.endEntry();
      this.keep(token);
      if (token !== "/") this.significant = token;
      if (token === '"') this.inside = "string";
      else if (token === "{" || token === "[") this.depth++;
      else if ((token === "}" || token === "]") && this.depth > 0) this.close(token);
    }
  }

  private close(bracket: string): void {
    this.depth--;
    if (this.array === "open" && this.depth === 0 && (bracket === "}" || this.text[0] === "[")) this.endEntry();
  }

  /** Of an entry past the limit only enough is kept to see that it is. */
  private keep(token: string): void {
    if (this.text === "") this.firstLine = this.line;
    if (this.text.length <= MOST_LINE_BYTES) this.text += token;
  }

  private endLine(mark: string): void {
    // A comment that opens in the middle of a line's hand is that line's fault alone.
    if (this.inside !== "block-comment" || (this.array === "none" && this.depth > 0)) this.inside = "code";
    if (this.array === "open" && this.depth > 0) this.keep("\n");
    else this.endEntry();
    this.lastBreak = mark;
    this.line++;
  }

  private endEntry(): void {
    const entry: Entry = { text: this.text.trimEnd(), line: this.firstLine };
    if (Buffer.byteLength(this.text) > MOST_LINE_BYTES) entry.fault = TOO_LONG;
    [this.text, this.depth] = ["", 0];
    if (entry.text === "") return;
    if (this.array === "open") entry.place = ++this.place;
    // A line that was copied out of an array still has its comma.
    else if (entry.text.endsWith("},")) entry.text = entry.text.slice(0, -1);
    this.found.push(entry);
  }
}

/** Whether a batch that starts so is one array, and not lines of which the first is bad. Undefined if it is too soon to say. */
function startsArray(start: string): boolean | undefined {
  const json = blankComments(start).trimStart();
  if (json === "" || json.startsWith("/*") || json === "/") return undefined;
  if (!json.startsWith("[")) return false;
  const [first, ...rest] = json.split("\n");
  if (/^\s*(\/\*[\s\S]*|\/)?$/.test(rest.join(" "))) return undefined;
  return /^\[\s*(\{|$)|,\s*$/.test(first) && "fault" in parseJson(first);
}

/** The entries of a batch, as many at a time as each piece of its text completes. */
export async function* readEntries(pieces: AsyncIterable<string>): AsyncGenerator<Entry[]> {
  let scanner: Scanner | undefined;
  let start = "";
  const opensBracket = (): boolean => blankComments(start).trimStart().startsWith("[");
  for await (const piece of pieces) {
    if (scanner) {
      yield scanner.read(piece);
      continue;
    }
    start += piece;
    const isArray = startsArray(start) ?? (start.length > MOST_LINE_BYTES ? opensBracket() : undefined);
    if (isArray === undefined) continue;
    scanner = new Scanner(isArray);
    yield scanner.read(start);
  }
  if (!scanner) {
    scanner = new Scanner(opensBracket());
    yield scanner.read(start);
  }
  yield scanner.end();
}
