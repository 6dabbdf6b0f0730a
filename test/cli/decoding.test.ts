import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readText, streamText } from "../../src/cli/files.js";

/** What a file's stream reads at a time. */
const CHUNK = 65_536;
const folder = mkdtempSync(join(tmpdir(), "decoding-"));
let files = 0;

function save(bytes) {
  const path = join(folder, String(files++));
  writeFileSync(path, bytes);
  return path;
}

async function streamed(path) {
  let text = "";
  for await (const piece of streamText(path)) text += piece;
  return text;
}

const SAVED_AS = [
  ["windows-1252", false],
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", true],
  ["utf-16be", true],
];

test.each(SAVED_AS)("%s (with a mark: %s) is read whole and as a stream", async (encoding, addBOM) => {
  const short = [..."éÉñßøš€¢×–’\u00a0"].map((letter) => `{"id":"Jos${letter}"}\n`);
  const late = [CHUNK - 2, CHUNK - 1, CHUNK, 5 * CHUNK].map((length) => `${"a".repeat(length)}é and –\n`);
  for (const text of [...short, ...late, "FFF 222a X 25¢", "FFF 222a X25 // café"]) {
    const path = save(iconv.encode(text, encoding, { addBOM }));
    expect([await readText(path), await streamed(path)]).toEqual([text, text]);
  }
});

test.each(SAVED_AS)("in %s (with a mark: %s) one letter counts after megabytes of ASCII", async (encoding, addBOM) => {
  const id = encoding === "windows-1252" ? "é" : "線上";
  const text = `${'{"id":"a7"}\r\n'.repeat(170_000)}{"id":"${id}"}\r\n`;
  const path = save(iconv.encode(text, encoding, { addBOM }));
  expect([(await readText(path)) === text, (await streamed(path)) === text]).toEqual([true, true]);
});

test.each(["utf-16le", "utf-16be"])("%s with no mark is refused, with the mend", async (encoding) => {
  const text = `${JSON.stringify({ id: "José", tiles: "123m 456m 789m 33z [777z]", winningTile: "3z" })}\n`;
  const path = save(iconv.encode(text, encoding, { addBOM: false }));
  await expect(readText(path)).rejects.toThrow("Save it as UTF-8");
});

test("a card may start with the letters that a picture or a program does", async () => {
  for (const text of ["BM Club\nFFF 222a 444a 6666a X25\n", "MZ Club\nFFF 222a 444a 6666a X25\n"])
    expect(await readText(save(Buffer.from(text)))).toBe(text);
});
