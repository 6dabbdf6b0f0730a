import { expect, test } from "vitest";
import { readEntries } from "../../src/cli/batch/read.js";
import { parseJson } from "../../src/config/json-text.js";

/** Each entry's line and its `n`, or `bad`. The text comes `size` lines at a time. */
async function read(text, size) {
  async function* pieces() {
    const lines = text.split(/(?<=\n)/);
    for (let at = 0; at < lines.length; at += size) yield lines.slice(at, at + size).join("");
  }
  const found = [];
  for await (const entries of readEntries(pieces(), "-")) {
    for (const { text, line, fault } of entries) found.push(`${line}:${(!fault && parseJson(text).value?.n) || "bad"}`);
  }
  return found.join(" ");
}

test.each([
  ['{"n":1}\r\n\r\n  {"n":2}  \n', "1:1 3:2"],
  ['{"n":1}\v{"n":2}\f{"n":3}\x85{"n":4}\u2028{"n":5}\u2029{"n":6}\r{"n":7}', "1:1 2:2 3:3 4:4 5:5 6:6 7:7"],
  ['{"n":"a\u2028b"}\n{"n":"c // d /* \\" ]"}', '1:a\u2028b 2:c // d /* " ]'],
  ['{"n":1}\u2028{"n\u2028{"n":3}', "1:1 2:bad 3:3"],
  ['// a "note\u2029{"n":1,} // more\n/* two\nlines */ {"n":/**/2},\n', "2:1 4:2"],
  ['{"n":1 /* oops\n{"n":2}\n/* never\n{"n":3}', "1:bad 2:2 3:bad"],
  ['[]\n{"n":1}\n[1, 2]', "1:bad 2:1 3:bad"],
  ['[oops\n{"n":1}', "1:bad 2:1"],
  ['[{"n":1}]\n{"n":2}', "1:bad 2:2"],
  ["[]\n", ""],
  ['[{"n":1},null,{"n":"],"},[{}]] // end\n', "1:1 1:bad 1:], 1:bad"],
  ['/* ours */\n[\n {\n  "n": 1, // one\n  "melds": [{}, {}],\n },\n {"n": 2},\n]\n', "3:1 7:2"],
  ['[\n{"n":1,\n{"n":"2},\n{"n":3}\n{"n":4}\n]', "2:bad 3:bad 4:3 5:4"],
  ['[\n{"n":1},\n{"n":2}', "2:1 3:2 3:bad"],
])("%j, however it is cut into pieces", async (text, expected) => {
  for (const size of [1, 2, 7, 1000]) expect(await read(text, size)).toBe(expected);
});

test("an array may be one long line, but each of its entries has a limit", async () => {
  const hands = [...Array(20_000).fill({ n: 1 }), { n: "x".repeat(70_000) }, { n: 2 }];
  expect(await read(JSON.stringify(hands), 50_000)).toBe(`${"1:1 ".repeat(20_000)}1:bad 1:2`);
});

test("an array past 100 MB is refused, and lines are not", async () => {
  const start = (first) =>
    (async function* () {
      yield first;
      for (let megabytes = 0; megabytes <= 100; megabytes++) yield `${" ".repeat(1e6)}\n`;
    })();
  const count = async (first) => {
    let found = 0;
    for await (const entries of readEntries(start(first), "-")) found += [...entries].length;
    return found;
  };
  await expect(count("[\n{},\n")).rejects.toThrow("limit of 100 MB");
  expect(await count("{}\n")).toBe(1);
});
