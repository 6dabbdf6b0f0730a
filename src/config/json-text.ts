import stripJsonComments from "strip-json-comments";
import { MOST_FILE_BYTES } from "../input/limits.js";
import { LINE_BREAK } from "../input/narrow.js";
import { refuseRuleset } from "../input/scoring-error.js";
import { printable, quote } from "../input/wording.js";

export function keepToFileLimit(size: number): void {
  if (size > MOST_FILE_BYTES) refuseRuleset([{ path: "", message: "The text is past the limit of 5 MB." }]);
}

/** `JSON.parse` keeps only the last of two equal keys, and would lose the first without a word. */
function findRepeatedKey(json: string): string | undefined {
  const open: Set<string>[] = [];
  for (const [token, text, colon] of json.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    if (token === "{") open.push(new Set());
    else if (token === "}") open.pop();
    else if (colon) {
      const key: string = text.includes("\\") ? JSON.parse(text) : text.slice(1, -1);
      const keys = open[open.length - 1];
      if (keys.has(key)) return key;
      keys.add(key);
    }
  }
  return undefined;
}

/** Puts spaces for comments and trailing commas, and `\n` for every line break, so that any of them ends a comment. */
export function blankComments(text: string): string {
  return stripJsonComments(text.split(LINE_BREAK).join("\n"), { trailingCommas: true });
}

type ParsedJson = { value: unknown } | { fault: string };

function parseStrictly(json: string): ParsedJson {
  const value: unknown = JSON.parse(json);
  const repeated = findRepeatedKey(json);
  return repeated === undefined
    ? { value }
    : { fault: `The key ${quote(repeated)} is there twice in one object. Keep one.` };
}

/** Reads JSON, which may have comments and trailing commas. */
export function parseJson(text: string): ParsedJson {
  try {
    // Most text is plain JSON, in whose strings U+2028 is no line break. Trimming also takes off a byte-order mark.
    return parseStrictly(text.trim());
  } catch {
    // The fault is reported only if it outlasts the comments.
  }
  const blanked = blankComments(text);
  const json = blanked.trimStart();
  try {
    return parseStrictly(json.trimEnd());
  } catch (error) {
    const [cause, position] = (error as Error).message.replace(/\s+/g, " ").split(/ at position /);
    const before = blanked.slice(0, blanked.length - json.length + Number.parseInt(position, 10));
    const where = position && json.trimEnd().includes("\n") ? ` on line ${before.split("\n").length}` : "";
    return {
      fault: `This is not JSON (${printable(cause)}${where}). Put keys and text in straight double quotes, a comma between items, and only plain spaces round them.`,
    };
  }
}
