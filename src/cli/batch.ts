import { once } from "node:events";
import { parseJson } from "../config/json-text.js";
import { type Hand, type Result, type Ruleset, score } from "../index.js";
import type { Entry } from "./batch/entry.js";
import { readEntries } from "./batch/read.js";
import { streamText } from "./files.js";
import { toJson } from "./terminal.js";

/** Few enough to be short-lived, and enough to spare a system call for each line. */
const CHARACTERS_PER_WRITE = 16_000;

function refusal(message: string, ruleset: Ruleset): Result {
  return { valid: false, ruleset: ruleset.id, reason: { code: "bad-input", field: "hand", message } };
}

/** An entry's `id` as JSON, or undefined if it is too deep to write. A number keeps every digit that it was written with. */
function writeId(id: unknown, text: string): string | undefined {
  const written = typeof id === "number" && /"id"\s*:\s*(-?\d[\d.e+-]*)/i.exec(text)?.[1];
  if (written && Number(written) === id) return written;
  try {
    return toJson(id);
  } catch {
    return undefined;
  }
}

/** An entry's result, and its `id` as JSON if it has one. */
function scoreEntry({ text, fault }: Entry, ruleset: Ruleset): { result: Result; id?: string } {
  const parsed = fault === undefined ? parseJson(text) : { fault };
  if ("fault" in parsed) return { result: refusal(parsed.fault, ruleset) };
  const { value } = parsed;
  if (typeof value !== "object" || value === null || !("id" in value)) return { result: score(value as Hand, ruleset) };
  const id = writeId(value.id, text);
  if (id === undefined) return { result: refusal("The id is nested too deeply. Give text or a number.", ruleset) };
  const { id: _, ...hand } = value;
  return { result: score(hand as Hand, ruleset), id };
}

function answer(entry: Entry, ruleset: Ruleset): string {
  const { result, id } = scoreEntry(entry, ruleset);
  if (!result.valid) process.exitCode = 1;
  const json = toJson(result.valid ? result : { ...result, line: entry.line, entry: entry.place });
  return id === undefined ? `${json}\n` : `{"id":${id},${json.slice(1)}\n`;
}

/** Waiting for a slow reader is what keeps the memory flat. */
async function write(output: string): Promise<void> {
  if (!process.stdout.write(output)) await once(process.stdout, "drain");
}

/** Writes one result for each entry, and sets the exit status to 1 at the first refusal. */
export async function scoreBatch(path: string, ruleset: Ruleset): Promise<void> {
  for await (const entries of readEntries(streamText(path), path)) {
    let output = "";
    for (const entry of entries) {
      output += answer(entry, ruleset);
      if (output.length < CHARACTERS_PER_WRITE) continue;
      await write(output);
      output = "";
    }
    if (output !== "") await write(output);
  }
}
