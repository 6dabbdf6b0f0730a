import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { parseJson } from "../config/json-text.js";
import { MOST_LINE_BYTES } from "../errors/limits.js";
import { type Hand, type Result, type Ruleset, score } from "../index.js";
import { streamText } from "./files.js";
import { toJson } from "./terminal.js";

/** Few enough that their output is short-lived, and enough to spare a system call for each. */
const LINES_PER_WRITE = 32;

/** The lines of each piece of text. Of a line past the limit only enough is kept to see that it is. */
async function* splitLines(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  let unfinished = "";
  let afterReturn = false;
  for await (const piece of pieces) {
    if (piece === "") continue;
    // A piece can end between the two characters of CRLF.
    const lines = (afterReturn && piece[0] === "\n" ? piece.slice(1) : piece).split(/\r\n|\r|\n/);
    afterReturn = piece.endsWith("\r");
    lines[0] = unfinished.length > MOST_LINE_BYTES ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield lines;
  }
  yield [unfinished];
}

function isTooLong(line: string): boolean {
  return Buffer.byteLength(line) > MOST_LINE_BYTES;
}

function scoreLine(line: string, ruleset: Ruleset): Result {
  const parsed = isTooLong(line)
    ? { fault: "The line is past the limit of 64 kB. Write one hand a line." }
    : parseJson(line);
  if ("value" in parsed) return score(parsed.value as Hand, ruleset);
  return { valid: false, ruleset: ruleset.id, reason: { code: "bad-input", message: parsed.fault } };
}

/** Writes one result for each line that is not blank, and sets the exit status to 1 at the first refusal. */
export async function scoreBatch(path: string, ruleset: Ruleset): Promise<void> {
  // Nothing outlives its line, yet over a long run V8 would double the process's memory to collect less often.
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=10");
  let number = 0;
  for await (const lines of splitLines(streamText(path, false))) {
    for (let start = 0; start < lines.length; start += LINES_PER_WRITE) {
      let output = "";
      for (const line of lines.slice(start, start + LINES_PER_WRITE)) {
        number++;
        if (line.trim() === "" && !isTooLong(line)) continue;
        const result = scoreLine(line, ruleset);
        if (!result.valid) process.exitCode = 1;
        output += `${toJson(result.valid ? result : { ...result, line: number })}\n`;
      }
      // Waiting for a slow reader is what keeps the memory flat.
      if (!process.stdout.write(output)) await once(process.stdout, "drain");
    }
  }
}
