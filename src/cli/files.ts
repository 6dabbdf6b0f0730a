// Files as people save them: UTF-8 or UTF-16, with or without a byte-order mark.

import { createReadStream } from "node:fs";
import { MOST_FILE_BYTES } from "../errors/limits.js";
import { UsageError } from "./terminal.js";

export const STANDARD_INPUT = "-";
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 or UTF-16 text. Save it as UTF-8",
};

/** With no mark, UTF-16 shows in the zero half of its first character, which in these files is ASCII. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? "utf-16be" : "utf-8";
}

/** A file's text in pieces. Unless `strict`, bytes that are no text become U+FFFD and spoil only their own line. */
export async function* streamText(path: string, strict: boolean, mostBytes: number = Infinity): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let pending: Buffer = Buffer.alloc(0);
  let size = 0;
  const open = (): TextDecoder => new TextDecoder(encodingOf(pending), { fatal: strict });
  try {
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > mostBytes) throw new UsageError(`Cannot read ${path}: it is past the limit of 5 MB.`);
      pending = pending.length > 0 ? Buffer.concat([pending, chunk]) : chunk;
      if (!decoder && pending.length < 2) continue;
      decoder ??= open();
      yield decoder.decode(pending, { stream: true });
      pending = Buffer.alloc(0);
    }
    yield (decoder ?? open()).decode(pending);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
}

async function readWhole(path: string): Promise<string> {
  let text = "";
  for await (const piece of streamText(path, true, MOST_FILE_BYTES)) text += piece;
  return text;
}

const texts = new Map<string, Promise<string>>();

/** Reads each file once, since standard input and other pipes are empty the second time. */
export function readText(path: string): Promise<string> {
  const text = texts.get(path) ?? readWhole(path);
  texts.set(path, text);
  return text;
}
