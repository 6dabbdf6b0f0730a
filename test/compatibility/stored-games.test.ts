// Each release's folder in stored/ holds games with their house rules, and some of those tables as whole rulesets, written
// by that release with the money that it moved. Those files are never edited. Many of 0.2.0's entries are ones that no later
// release would pay.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { defineRuleset, gameSchema, withHouseRules } from "../../src/config/index.js";
import { describeRuleset, ledger, score } from "../../src/index.js";

const RELEASES = ["0.2.0", "0.3.0"];

const pathOf = (name) => new URL(`stored/${name}`, import.meta.url);
const stored = (name) => JSON.parse(readFileSync(pathOf(name), "utf8"));
const filesIn = (folder) =>
  RELEASES.flatMap((release) => readdirSync(pathOf(`${release}/${folder}`)).map((file) => [release, file]));

function expectMoney(game, ruleset, { nets, balances, table }) {
  const folded = ledger(game, ruleset);
  expect(folded.history.map(({ net }) => net)).toEqual(nets);
  expect(folded).toMatchObject({ balances, table });
}

describe.each(filesIn("games"))("the game that %s stored as %s", (release, file) => {
  const { ruleset, houseRules, game, ...money } = stored(`${release}/games/${file}`);
  const today = withHouseRules(
    rulesets.find(({ id }) => id === ruleset),
    houseRules,
  );

  test("moves the money that it moved, under today's table with its house rules", () => {
    expectMoney(game, today, money);
  });

  test("does so once gameSchema has opened it", () => {
    expectMoney(gameSchema["~standard"].validate(game).value, today, money);
  });
});

describe.each(filesIn("rulesets"))("the whole ruleset that %s stored as %s", (release, file) => {
  const written = stored(`${release}/rulesets/${file}`);
  const opened = defineRuleset(written);

  test("opens whole, and each example still scores its pattern", () => {
    expect(opened).toEqual(written);
    for (const { id, example } of describeRuleset(opened).patterns.filter(({ on }) => on)) {
      const result = score({ round: "east", ...example }, opened);
      expect((result.score ?? result).patterns.map((pattern) => pattern.id)).toContain(id);
    }
  });

  test("pays its stored game as it did", () => {
    const { game, ...money } = stored(`${release}/games/${file}`);
    expectMoney(game, opened, money);
  });
});
