import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { net } from "../support/helpers.js";

const run = (line, input?, ...more) =>
  spawnSync(process.execPath, ["dist/cli.js", ...line.split(" "), ...more], { encoding: "utf8", input });
const json = (line, ...more) => JSON.parse(run(`${line} --json`, "", ...more).stdout);

const EAST_PUNG = "123456789m[111z]33z";
const PINFU = "23m567p234678s88p";
const NO_INDICATOR = "no tile scores by an indicator";

describe("the round", () => {
  const BY_ROUND = '{ "minimum": { "east": 1, "south": 3, "west": 3, "north": 3 } }';

  test.each([
    `score ${EAST_PUNG} --rules hkos`,
    `compare ${EAST_PUNG}`,
    "waits 123456789m[111z]3z --rules hkos",
    "settle 2 --rules hkos --house -",
    "settle dragon-pung --rules hkos --house -",
    "settle dragon-pung --rules hkos --house - --agreed",
  ])("%s is answered for the east round, and says so", (line) => {
    const [left, given] = [run(line, BY_ROUND), run(`${line} --round east`, BY_ROUND)];
    expect(left).toMatchObject({ status: 0, stdout: `${given.stdout.trimEnd()} --round east\n` });
  });

  test("with --json it is named on standard error", () => {
    const { stdout, stderr } = run(`score ${EAST_PUNG} --rules hkos --seat south --from west --win 3z --json`);
    // Half Flush 3, Round Wind 1 and No Flowers 1.
    expect([JSON.parse(stdout).total, stderr]).toEqual([5, "Assumed: --round east\n"]);
  });

  test("it is not named where it changes nothing", () => {
    expect(run("score 123456789m[777z]55z --rules hkos").stdout).toMatch(/--from wall\n$/);
  });

  test("a batch asks for it, as the library does", () => {
    const hand = JSON.stringify({ tiles: EAST_PUNG, winningTile: "3z", seat: "south", from: "west" });
    const { reason } = JSON.parse(run("score --rules hkos --batch -", hand).stdout);
    expect(reason).toMatchObject({ code: "bad-input", field: "round", why: "missing" });
  });
});

test.each([`score ${PINFU}4m`, `compare ${PINFU}4m`, `waits ${PINFU}`])(
  "%s says once that no indicator was given, and an empty list is an answer",
  (line) => {
    expect(run(`${line} --rules riichi`).stdout.split(NO_INDICATOR)).toHaveLength(2);
    expect(run(`${line} --rules riichi --indicators=`)).toMatchObject({
      status: 0,
      stdout: expect.not.stringContaining(NO_INDICATOR),
    });
  },
);

test("live leaves out the indicators and the player's discards", () => {
  const flags = `${PINFU} --rules riichi --indicators 1m --hidden-indicators 1m --discards 4m`;
  const lives = [
    { tile: "1m", live: 2 },
    { tile: "4m", live: 3 },
  ];
  expect(json(`waits ${flags}`)).toMatchObject(lives);
  expect(json(`distance ${flags}`).helps).toMatchObject(lives);
});

describe("settle", () => {
  test("--agreed pays what the rules would refuse, and adds nothing", () => {
    expect(run("settle 2 --rules hkos").status).toBe(1);
    expect(json("settle 2 --rules hkos --agreed").net).toEqual(net(24, -8, -8, -8));
    expect(json("settle half-flush --rules hkos").total).toBe(4);
    expect(json("settle half-flush --rules hkos --agreed").total).toBe(3);
  });

  test("it asks for --liable-total by name, and pays by it", () => {
    const line = "settle 26 --rules riichi --variant mahjong-soul --seat south --liable west";
    expect(run(line)).toMatchObject({ status: 1, stdout: expect.stringContaining("--liable-total") });
    // West pays one yakuman alone, and the table shares the other as a self-draw.
    expect(json(`${line} --liable-total 13`).net).toMatchObject(net(-16000, 64000, -40000, -8000));
    expect(run("settle half-flush --rules hkos --liable-total 3").status).toBe(2);
  });
});

describe("ledger", () => {
  const sheet = (rules, entries, format?) =>
    run(`ledger - --rules ${rules}`, JSON.stringify({ format, players: ["Ann", "Bo", "Cy", "Di"], entries }));

  test("it prints a false win's cause, and what was paid of a debt", () => {
    const { stdout } = sheet("chinese-official", [
      { type: "false-win", player: "Bo", from: "Cy", cause: "not-a-winning-hand" },
      { type: "paid", from: "Bo", to: "Ann", amount: 20 },
    ]);
    expect(stdout).toMatch(/\+20 +-60 +\+20 +\+20 +False win by Bo: not a winning hand\n/);
    expect(stdout).toMatch(/east +Bo pays Ann 20 of what is owed\n/);
    expect(stdout).toContain("To settle up\n  Bo pays Cy 20\n  Bo pays Di 20\n");
  });

  test("a win that assumes something is refused, unless it is agreed or in format 1", () => {
    const hand = { tiles: "123m 99p [555z] [666z] [777z]", winningTile: "9p" };
    const win = { type: "win", from: "wall", winners: [{ player: "Bo", hand }] };
    expect(sheet("hkos", [win])).toMatchObject({ status: 1, stdout: expect.stringContaining("feeder") });
    const agreed = sheet("hkos", [{ ...win, agreed: true }]).stdout;
    expect(agreed).toContain("from the wall, as agreed. Assumed: nobody is liable");
    expect(sheet("hkos", [win], 1).stdout).toBe(agreed);
  });
});
