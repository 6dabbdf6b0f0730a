// Bytes to text, for every file and for a batch: jschardet names the encoding and iconv-lite decodes it.

import { MOST_HELD_BYTES } from "../input/limits.js";

const OPTIONS = {
  // With every encoding allowed, one accented letter would be too little to go on. UTF-16 needs its mark, since
  // without one the library often takes the wrong byte order.
  includeEncodings: ["ascii", "utf-8", "utf-16", "windows-1252"],
  // The only such letter may be the last.
  maxBytes: MOST_HELD_BYTES,
};

/** The libraries load only here, so a command with no file starts sooner. */
export async function decode(bytes: Buffer): Promise<{ text: string; encoding: string }> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
  const encoding = chardet.detect(bytes, OPTIONS).encoding ?? "utf-8";
  return { text: iconv.decode(bytes, encoding), encoding };
}
