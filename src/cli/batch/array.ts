// A batch that is one JSON array. Each item is parsed apart, so that a faulty one does not take the others with it.

import { blankComments, parseJson } from "../../config/json-text.js";
import { MOST_LINE_BYTES } from "../../input/limits.js";
import { depthAfter, ENDLESS_COMMENT, type Entry, makeEntry, tokensOf } from "./entry.js";
import { LineReader } from "./lines.js";

const NEVER_CLOSED = "The array has no closing ]. The file may have been cut off.";

/** Whether a batch that starts so is one array, and not lines of which the first is bad. Undefined if it is too soon to say. */
export function startsArray(start: string, isAll: boolean): boolean | undefined {
  const [first, ...rest] = blankComments(start.slice(0, MOST_LINE_BYTES)).trimStart().split("\n");
  if (first !== "" && !first.startsWith("[") && !first.startsWith("/*")) return false;
  if (first.startsWith("[") && !/^\s*(\/\*|$)/.test(rest.join(" ")))
    return /^\[\s*(\{|$)|,\s*$/.test(first) && "fault" in parseJson(first);
  return isAll || start.length > MOST_LINE_BYTES ? first.startsWith("[") : undefined;
}

export function* readArray(json: string): Generator<Entry> {
  let [item, firstLine, place, depth] = ["", 0, 0, 0];
  /** The last token that was no space. */
  let previous = "";
  function* endItem(): Generator<Entry> {
    if (item !== "") yield makeEntry(item, firstLine, ++place);
    [item, depth] = ["", 0];
  }
  for (const { text, end, line, isOpenComment } of tokensOf(json)) {
    if (isOpenComment) {
      yield* endItem();
      return yield { text: "", line: line + 1, fault: ENDLESS_COMMENT };
    }
    if (text.trim() === "") {
      if (text.startsWith("\n") && depth === 0) yield* endItem();
      else if (item !== "") item += text;
      continue;
    }
    if (depth === 0 && text === "]") {
      yield* endItem();
      const rest = new LineReader(line + 1);
      yield* rest.read(json.slice(end));
      return yield* rest.end();
    }
    const isOpening = previous === "";
    // In a hand an object follows a colon, so this one starts the next hand after one that was left open.
    const startsNext = text === "{" && depth === 1 && item.startsWith("{") && previous !== ":";
    const isSeparator = text === "," && depth === 0;
    previous = text;
    if (startsNext || isSeparator) yield* endItem();
    if (isOpening || isSeparator) continue;
    if (item === "") firstLine = line + 1;
    item += text;
    const closes = depth === 1 && (text === "}" || (text === "]" && item.startsWith("[")));
    depth = depthAfter(text, depth);
    if (closes) yield* endItem();
  }
  yield* endItem();
  yield { text: "", line: json.split("\n").length, fault: NEVER_CLOSED };
}
