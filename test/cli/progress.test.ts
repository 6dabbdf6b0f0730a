import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { american, riichi } from "../../rulesets/index.js";
import { closest, distance } from "../../src/index.js";

const run = (...args) => spawnSync(process.execPath, ["dist/cli.js", ...args], { encoding: "utf8" });
const SHORT = "1111m 234p 567p 789s";

test("--json prints what the library returns", () => {
  const json = (...args) => JSON.parse(run(...args, "--visible", "22m", "--json").stdout);
  const options = { visible: "22m" };
  expect(json("distance", SHORT, "--rules", "riichi")).toEqual(distance({ tiles: SHORT }, riichi, options));
  expect(json("closest", SHORT, "--rules", "american", "--limit", "2")).toEqual(
    closest({ tiles: SHORT }, american, { ...options, limit: 2 }),
  );
});

test("distance takes variants and a locale", () => {
  expect(run("distance", SHORT, "--rules", "singapore", "--variant", "fei", "--locale", "zh-Hant")).toMatchObject({
    status: 0,
    stdout: "尚差張數: 1 (聽牌)\n\n有效牌  尚餘\nJ          4\n合計       4\n",
  });
});

test.each([
  ["distance", "F [1111mJJ] [9999pJJ]", "american", 1, /No complete hand can keep these melds/],
  ["closest", "[1111mJJ] [9999pJJ]", "american", 1, /No line can still be made/],
  ["distance", "123m", "hkos", 1, /has 3 tiles and needs 13, or 14/],
  ["closest", SHORT, "hkos", 2, /hkos has no card/],
])("%s %s under %s exits with %i", (command, tiles, rules, exit, words) => {
  const { status, stdout, stderr } = run(command, tiles, "--rules", rules);
  expect([status, stdout + stderr]).toEqual([exit, expect.stringMatching(words)]);
});
