import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { american, singapore } from "../../rulesets/index.js";
import { ledger } from "../../src/index.js";
import { net } from "../support/helpers.js";

const GAME = "test/ledger/format-1/game.json";
const TILES = "123456789m[777z]33z";

const run = (line, input?, ...more) =>
  spawnSync(process.execPath, ["dist/cli.js", ...line.split(" "), ...more], { encoding: "utf8", input });
const json = (line, input?, ...more) => JSON.parse(run(`${line} --json`, input, ...more).stdout);

describe("--variant and --stake", () => {
  test("they need no file, and join one that is given", () => {
    const line = "settle 3 --rules hkos --seat south --from west";
    expect(json(`${line} --variant discarder-pays-all --stake 10`).net).toEqual(net(0, 320, -320, 0));
    const house = '{ "variants": ["discarder-pays-all"], "stake": 2 }';
    expect(json(`${line} --house - --stake 10`, house).net).toEqual(net(0, 320, -320, 0));
  });

  test("every command that takes --rules takes them", () => {
    const commands = run("--help").stdout.match(/(?<=^ {2})\w+/gm);
    const helps = commands.map((name) => run(`${name} --help`).stdout).filter((help) => /^ {2}--rules/m.test(help));
    expect(helps.length).toBeGreaterThan(5);
    for (const help of helps) expect(help).toMatch(/--variant[\s\S]*--stake/);
  }, 30_000);

  test("compare applies a variant to the rulesets that offer it", () => {
    const compared = json(`compare ${TILES} --rules hkos --rules singapore --variant shooter`);
    expect(compared.map(({ ruleset }) => ruleset)).toEqual(["hkos", "singapore+house"]);
  });

  test.each([
    "settle 3 --rules hkos --variant shooter",
    "settle 3 --rules hkos --stake 0",
    "settle 3 --rules hkos --stake 0.5",
    "settle 3 --rules riichi --variant head-bump,three-winners",
    `compare ${TILES} --variant shoter`,
    "rules --stake 2",
  ])("%s is wrong usage", (line) => expect(run(line)).toMatchObject({ status: 2, stdout: "" }));

  test("a fractional stake is told to count in cents", () => {
    expect(run("settle 3 --rules hkos --stake 0.5").stderr).toContain("count in cents");
  });
});

describe("settle", () => {
  test("it takes a total or patterns, with fu, counters and deposits", () => {
    const flags = "--rules riichi --seat south --from west --fu 30 --counters 1 --deposits 2";
    for (const worth of ["3", "half-flush dragon-pung --open", "dragon-pung=2,dora"])
      expect(json(`settle ${worth} ${flags}`).net).toEqual({ ...net(0, 6200, -4200, 0), table: -2000 });
  });

  test("it names the flags that a pattern with two values needs", () => {
    expect(run("settle full-flush --rules riichi")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--open"),
    });
  });

  test("it names a pattern that the rules do not have", () => {
    expect(run("settle nope --rules hkos")).toMatchObject({ status: 1, stdout: expect.stringContaining('"nope"') });
  });

  test.each(["", " , "])("the blank operand %j is not paid, even where there is no minimum", (blank) => {
    expect(run("settle --rules hong-kong-casual", "", blank)).toMatchObject({ status: 2, stdout: "" });
  });

  test("a card line's id is one pattern, spaces and all", () => {
    const [{ id, value }] = american.patterns;
    expect(json("settle --rules american", "", id).total).toBe(value);
  });

  test.each([
    ["dragon-pung", 1],
    ["half-flsuh", 1],
    ["3 --from east", 1],
    ["3 4", 2],
    ["3.5", 2],
    ["3 --closed", 2],
    ["all-pungs --multiplier 2", 2],
    ["all-pungs --closed --open", 2],
  ])("%s exits with %i", (rest, status) => expect(run(`settle ${rest} --rules hkos`).status).toBe(status));
});

describe("ledger", () => {
  test("--json prints the ledger", () => {
    expect(json(`ledger ${GAME} --rules singapore`)).toEqual(ledger(JSON.parse(readFileSync(GAME, "utf8")), singapore));
  });

  test("no control character in a name or a note reaches the terminal", () => {
    const name = "A\u001b[2J\u009b\nB\u202e";
    const entry = { type: "transfer", from: name, to: "__proto__", amount: 5, note: name };
    const game = (...entries) => JSON.stringify({ players: [name, "__proto__", "Cy", "Di"], entries });
    const outputs = [game(entry), game({ ...entry, to: name })].flatMap((text) =>
      ["", " --json"].map((flag) => run(`ledger - --rules hkos${flag}`, text).stdout),
    );
    expect(outputs[0]).toContain("A\ufffd[2J\ufffd\ufffdB\ufffd pays __proto__ 5");
    expect(outputs.join("").replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test("a faulty entry is a refusal with its index, and a file that is no JSON cannot be used", () => {
    expect(run(`ledger ${GAME} --rules hkos`)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^entries\[0]/),
    });
    expect(json(`ledger ${GAME} --rules hkos`).reason).toMatchObject({ code: "bad-input", entry: 0 });
    expect(run("ledger - --rules hkos", "{").status).toBe(2);
  });
});
