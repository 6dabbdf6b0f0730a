// stored/0.2.0 holds games with their house rules, and some of those tables as whole rulesets, written by release 0.2.0
// with the money that it moved. Those files are never edited. Many entries are ones that no later release would pay.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { defineRuleset, gameSchema, withHouseRules } from "../../src/config/index.js";
import { describeRuleset, ledger, score } from "../../src/index.js";

const pathOf = (name) => new URL(`stored/0.2.0/${name}`, import.meta.url);
const stored = (name) => JSON.parse(readFileSync(pathOf(name), "utf8"));

function expectMoney(game, ruleset, { nets, balances, table }) {
  const folded = ledger(game, ruleset);
  expect(folded.history.map(({ net }) => net)).toEqual(nets);
  expect(folded).toMatchObject({ balances, table });
}

describe.each(readdirSync(pathOf("games")))("the stored game %s", (file) => {
  const { ruleset, houseRules, game, ...money } = stored(`games/${file}`);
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

describe.each(readdirSync(pathOf("rulesets")))("the stored whole ruleset %s", (file) => {
  const written = stored(`rulesets/${file}`);
  const opened = defineRuleset(written);

  test("opens whole, and each example still scores its pattern", () => {
    expect(opened).toEqual(written);
    for (const { id, example } of describeRuleset(opened).patterns.filter(({ on }) => on)) {
      const result = score({ round: "east", ...example }, opened);
      expect((result.score ?? result).patterns.map((pattern) => pattern.id)).toContain(id);
    }
  });

  test("pays its stored game as it did", () => {
    const { game, ...money } = stored(`games/${file}`);
    expectMoney(game, opened, money);
  });
});
