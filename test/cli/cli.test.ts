import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { hkos } from "../../rulesets/index.js";
import { displayWidth } from "../../src/cli/terminal.js";
import { explain, score } from "../../src/index.js";
import { handSvg } from "../../src/pictures/index.js";
import { HAND } from "../support/helpers.js";

const CLI = "dist/cli.js";
const STORED = "test/config/format-1";
const TILES = "123m 456m 789m [777z] 33z";
const SITUATION = ["--seat", "south", "--from", "west", "--bonus", "1f"];
const folder = mkdtempSync(join(tmpdir(), "mahjong-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (args, input?) => spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", input });
const json = (args) => JSON.parse(run([...args, "--json"]).stdout);

let files = 0;
function save(content) {
  const path = join(folder, `file-${files++}`);
  writeFileSync(path, content);
  return path;
}

const SAVED_AS = {
  "a byte-order mark, CRLF, blank lines and trailing spaces": (text) =>
    `\ufeff\r\n${text.replaceAll("\n", "  \r\n\r\n")}`,
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

test("score --svg draws the result, or a refused hand as it was typed, and --locale takes any tag", () => {
  const path = save("");
  const draw = (tiles, to = path) =>
    run(["score", tiles, "--rules", "hkos", ...SITUATION, "--svg", to, "--locale", "zh_TW.UTF-8"]);
  expect(draw(TILES)).toMatchObject({ status: 0, stdout: expect.stringContaining("4 番") });
  expect(readFileSync(path, "utf8")).toBe(`${handSvg(score(HAND, hkos), { locale: "zh-Hant" })}\n`);
  expect(draw("12m").status).toBe(1);
  expect(readFileSync(path, "utf8")).toContain('aria-label="一萬；二萬（和的牌）；花牌：梅"');
  expect(draw("(1234m) 11z")).toMatchObject({ status: 1, stderr: expect.stringContaining("No picture was written") });
  expect(draw(TILES, folder)).toMatchObject({ status: 2, stderr: expect.stringContaining("Cannot write") });
});

test("score prints explain's text and what it assumed, with no colour in a pipe", () => {
  expect(run(["score", TILES, "--rules", "hkos", ...SITUATION])).toMatchObject({
    status: 0,
    stdout: `${explain(score(HAND, hkos))}\n\nAssumed\n  --win 3z\n`,
  });
  expect(json(["score", TILES, "--rules", "hkos", ...SITUATION])).toEqual(score(HAND, hkos));
});

test.each([
  ["suit-first", "m12345678z33m9,z777+", "m9"],
  ["guobiao", "[CCC,3]12345678mWW9m", "9m"],
  ["botzone", "W1W2W3W4W5W6W7W8F3F3W9 [J1J1J1@west]", "W9"],
])("--dialect %s reads the melds, their feeders and the flags' tiles", (dialect, text, win) => {
  const flags = ["--rules", "hkos", "--seat", "south"];
  const expected = json(["score", "12345678m 33z 9m [777z@west]", ...flags]);
  expect(expected.valid).toBe(true);
  expect(json(["score", text, "--dialect", dialect, ...flags])).toEqual(expected);
  expect(json(["score", text, "--dialect", dialect, "--win", win, ...flags])).toEqual(expected);
});

test("--dialect takes lists of numbers, and the word bonus needs no dialect", () => {
  const expected = json(["score", "123456789m 777z 33z", "--bonus", "1f", "--rules", "hkos"]);
  const ids = "0,4,8,12,17,20,24,28,32,132,133,134,116,117";
  expect(json(["score", ids, "--dialect", "ids-136", "--bonus", "1f", "--rules", "hkos"])).toEqual(expected);
  expect(json(["score", "123456789m 777z 33z bonus: 1f", "--rules", "hkos"])).toEqual(expected);
  expect(json(["score", "222C 3333C 5555C 123f", "--dialect", "bcd", "--rules", "american"]).reading.winningTile).toBe(
    "F",
  );
});

test("the winning tile is the last concealed one typed, in any dialect", () => {
  expect(json(["score", "33z 123456789m 1f [777z]", "--rules", "hkos"]).reading.winningTile).toBe("9m");
  expect(json(["score", "222m 3333m 5555m 123f", "--rules", "american"]).reading.winningTile).toBe("F");
  expect(
    json(["score", "m123456789 z33 [z777@west]", "--dialect", "suit-first", "--win", "m1", "--rules", "hkos"]).reading
      .winningTile,
  ).toBe("1m");
});

test.each([
  [["score", "123m", "--rules", "hkos"], 1, "needs 14"],
  [["score", "123", "--rules", "hkos"], 1, "has no suit"],
  [["waits", "123m", "--rules", "hkos"], 1, "needs 13"],
  [["compare", "1x", "--json"], 1, '"code": "bad-notation"'],
  [[], 2, "Usage"],
  [["scroe"], 2, '"score"'],
  [["score", TILES], 2, "Give --rules"],
  [["score", TILES, "--rules", "hkso"], 2, '"hkos"'],
  [["score", TILES, "--rules", "hkos", "--saet", "east"], 2, '"--seat"'],
  [["score", TILES, "--rules", "hkos", "--seat"], 2, "needs a value"],
  [["score", TILES, "--rules", "hkos", "--seat", "east", "--seat", "west"], 2, "more than once"],
  [
    ["score", TILES, "--rules", "hkos", "--house", "missing\u001b[2J.json"],
    2,
    "missing\ufffd[2J.json: there is no such file",
  ],
  [["score", TILES, "--rules", "hkos", "--house", save('{ "minimun": 1 }')], 2, '"minimum"'],
  [["score", TILES, "--rules", "hkos", "--house", save(" ".repeat(5_000_001))], 2, "5 MB"],
  [
    ["card", save(Buffer.from([0x50, 0x4b, 0x03, 0x04, 0x14, 0x00, 0x06, 0x00, 0x08, 0x00, 0xd7, 0x01]))],
    2,
    "Save it as UTF-8",
  ],
  [["card", save("FF X25")], 2, "line 1"],
  [["card", folder], 2, "folder"],
  [["--help"], 0, "compare"],
  [["--help"], 0, "0 for a win, a wait,"],
  [["waits", "--help"], 0, "--visible"],
])("status and message %#", (args, status, message) => {
  const { stdout, stderr, ...ended } = run(args);
  expect([ended.status, stdout + stderr]).toEqual([status, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each(Object.entries(SAVED_AS))("files read the same with %s", (_, encode) => {
  const stored = (name) => save(encode(readFileSync(`${STORED}/${name}`, "utf8")));
  expect(json(["score", TILES, "--rules", "hkos", "--house", stored("house.json"), ...SITUATION]).net.south).toBe(3200);
  expect(json(["score", "12345699p", "--rules", stored("garden.json")]).total).toBe(8);
  expect(json(["score", "222m 55m 99p FFF [8888p]", "--rules", stored("club.card")]).total).toBe(25);
  const batch = run([
    "score",
    "--rules",
    "hkos",
    "--batch",
    save(encode(`${JSON.stringify({ ...HAND, seat: "南" })}\n`)),
  ]);
  expect(JSON.parse(batch.stdout)).toEqual(score(HAND, hkos));
});

test.each([
  ["José", "latin1", ""],
  ["線上", "utf8", ""],
  ["線上", "utf16le", "\ufeff"],
])("a batch's id %s comes back from %s", (id, encoding, mark) => {
  const bytes = Buffer.from(`${mark}${JSON.stringify({ id, ...HAND })}\n`, encoding);
  expect(JSON.parse(run(["score", "--rules", "hkos", "--batch", "-"], bytes).stdout)).toMatchObject({
    id,
    valid: true,
  });
});

test("standard input is read once, and by one flag", () => {
  const compared = run(["compare", TILES, "--rules", "hkos", "--rules", "singapore", "--house", "-", "--json"], "{}");
  expect(JSON.parse(compared.stdout).map(({ ruleset }) => ruleset)).toEqual(["hkos+house", "singapore+house"]);
  expect(run(["score", "--rules", "hkos", "--house", "-", "--batch", "-"], "{}")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--house and --batch each read standard input"),
  });
});

test.each([[["card", "a\nWins"]], [["rules", "hkos", "--house", "a\nWins"]], [["rules", "a\nWins"]]])(
  "a name cannot forge a line: %j",
  (args) => expect(run(args).stderr).toMatch(/^.*a\ufffdWins.*\n$/),
);

test.each([
  [["score", "123m", "--rules", "hkos"], 1],
  [["waits", "123m", "--rules", "hkos"], 1],
  [["score", TILES, "--rules", "hkos"], 0],
  [["scroe"], 2],
])("%j keeps its status when nobody reads the output", async (args, status) => {
  const child = spawn(process.execPath, [CLI, ...args]);
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await once(child, "close"))[0]).toBe(status);
});

test("a ruleset or house rules may have comments and trailing commas, whatever the file's name", () => {
  const garden = readFileSync(`${STORED}/garden.json`, "utf8").replace(/\s*}\s*$/, ", /* end */ }");
  const house = '{ // per 5" tile\u2028"stake": 20, }';
  const scored = (...more) => json(["score", "12345699p", "--rules", save(`// ours\r${garden}`), ...more]);
  expect(scored().total).toBe(8);
  expect(scored("--house", save(house)).net.east).toBe(20 * scored().net.east);
  expect(run(["rules", "hkos", "--house", save('// ours\n{\n"stake": 20\n"cap": 8 }')]).stderr).toContain("on line 4");
});

test("compare lines up its columns after wide characters", () => {
  const rows = run(["compare", TILES]).stdout.split("\n").slice(0, 7);
  expect(rows[1]).toContain("香港舊章");
  expect(new Set(rows.map((row) => displayWidth(row.split(/Status|wins|refused|not-applicable/)[0]))).size).toBe(1);
  expect(displayWidth("香港a")).toBe(5);
});

test("waits, rules and card print tables", () => {
  expect(run(["waits", "45s 123789s 11z [777z]", "--rules", "hkos", "--visible", "66s"]).stdout).toMatch(
    /6s +2 +5 faan/,
  );
  expect(run(["rules"]).stdout).toContain("taiwanese-classic");
  expect(run(["rules", "hkos", "--locale", "zh-Hans"]).stdout).toMatch(/all-pungs +对对糊 +3/);
  expect(run(["card", `${STORED}/club.card`]).stdout).toMatch(
    /Runs #1 .* X30 +30 +1111m[\s\S]*2 lines, 36 concrete hands/,
  );
});

describe("--batch", () => {
  const line = `${JSON.stringify(HAND)}\n`;

  test("a bad line gives a refusal with its number, and the run goes on", () => {
    const { status, stdout } = run(
      ["score", "--rules", "hkos", "--batch", "-"],
      `${line}\n{oops\n"${"x".repeat(200_000)}"\nnull\n${line.trim()}`,
    );
    const results = stdout
      .trim()
      .split("\n")
      .map((text) => JSON.parse(text));
    expect(results.map((result) => result.line ?? result.total)).toEqual([4, 3, 4, 5, 4]);
    expect([status, results[2].reason.message]).toEqual([1, expect.stringContaining("64 kB")]);
  });

  const batch = (input) => {
    const { status, stdout } = run(["score", "--rules", "hkos", "--batch", "-"], input);
    return {
      status,
      stdout,
      results: stdout
        .split("\n")
        .slice(0, -1)
        .map((text) => JSON.parse(text)),
    };
  };

  test("an array's ids come back, on refusals too, and a long number keeps its digits", () => {
    const hands = JSON.stringify([{ id: "a7", ...HAND }, { tiles: "1m", id: 0 }, HAND], undefined, 2);
    const { status, results } = batch(`// ours\n${hands}`);
    expect([status, results[0], results[2]]).toEqual([1, { id: "a7", ...score(HAND, hkos) }, score(HAND, hkos)]);
    expect(results[1]).toMatchObject({ id: 0, valid: false, line: 12, entry: 2 });
    expect(batch(line.replace("{", '{"id": 12345678901234567891,')).stdout).toMatch(
      /^{"id":12345678901234567891,"valid":true/,
    );
  });

  test("it answers a line before the input ends, and stops quietly when its reader does", async () => {
    const child = spawn(process.execPath, [CLI, "score", "--rules", "hkos", "--batch", "-"]);
    let stderr = "";
    child.stderr.on("data", (text) => {
      stderr += text;
    });
    child.stdin.write(line);
    const [first] = await once(child.stdout, "data");
    child.stdout.destroy();
    await once(child.stdout, "close");
    child.stdin.write(line);
    const [status] = await once(child, "close");
    expect([JSON.parse(first).total, status, stderr]).toEqual([4, 0, ""]);
  });
});
