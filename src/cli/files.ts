// Files and standard input, whole or as a stream.

import { createReadStream } from "node:fs";
import { MOST_FILE_BYTES, MOST_HELD_BYTES } from "../input/limits.js";
import { decode } from "./decoding.js";
import { UsageError } from "./terminal.js";

export const STANDARD_INPUT = "-";
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

async function* readBytes(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
}

export function keepToHeldLimit(size: number, path: string): void {
  if (size > MOST_HELD_BYTES)
    throw new UsageError(
      `Cannot read ${path}: it is past the limit of 100 MB for an array, one line or UTF-16. Write one hand a line in UTF-8, which has no limit.`,
    );
}

/** A file's text as it arrives, in pieces of whole lines. */
export async function* streamText(path: string): AsyncGenerator<string> {
  let held: Buffer[] = [];
  let size = 0;
  let canCut: boolean | undefined;
  for await (const chunk of readBytes(path)) {
    // A carriage return at the very end may be half of a line's end.
    const end = Math.max(chunk.lastIndexOf("\n"), chunk.subarray(0, -1).lastIndexOf("\r")) + 1;
    // In UTF-16 those bytes are also halves of letters, such as 上, so it is all one piece.
    if (end > 0) canCut ??= (await decode(Buffer.concat([...held, chunk]))).encoding !== "UTF-16";
    size += chunk.length;
    keepToHeldLimit(size, path);
    if (end > 0 && canCut) {
      yield (await decode(Buffer.concat([...held, chunk.subarray(0, end)]))).text;
      [held, size] = [[chunk.subarray(end)], chunk.length - end];
    } else {
      held.push(chunk);
    }
  }
  yield (await decode(Buffer.concat(held))).text;
}

async function readWhole(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readBytes(path)) {
    size += chunk.length;
    if (size > MOST_FILE_BYTES) throw new UsageError(`Cannot read ${path}: it is past the limit of 5 MB.`);
    chunks.push(chunk);
  }
  const { text } = await decode(Buffer.concat(chunks));
  if (text.includes("\0"))
    throw new UsageError(`Cannot read ${path}: it does not look like text. Save it as UTF-8, as CSV or plain text.`);
  return text;
}

const texts = new Map<string, Promise<string>>();

/** Reads each file once, since standard input and other pipes are empty the second time. */
export function readText(path: string): Promise<string> {
  const text = texts.get(path) ?? readWhole(path);
  texts.set(path, text);
  return text;
}
