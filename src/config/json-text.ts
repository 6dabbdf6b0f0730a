import { MOST_FILE_BYTES } from "../errors/limits.js";
import { refuseRuleset } from "../errors/scoring-error.js";
import { printable, quote } from "../errors/wording.js";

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

export function parseJson(text: string): { value: unknown } | { fault: string } {
  // Trimming also takes off a byte-order mark.
  const json = text.trim();
  try {
    const value: unknown = JSON.parse(json);
    const repeated = findRepeatedKey(json);
    return repeated === undefined
      ? { value }
      : { fault: `The key ${quote(repeated)} is there twice in one object. Keep one.` };
  } catch (error) {
    const cause = printable((error as Error).message.replace(/\s+/g, " "));
    return {
      fault: `This is not JSON (${cause}). Use straight double quotes and plain spaces, and no comment or trailing comma.`,
    };
  }
}
