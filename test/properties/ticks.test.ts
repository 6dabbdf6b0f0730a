// What ticks imply and exclude is worked out from the conditions, and must never go against a real hand.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { describeRuleset, score, scorePatterns, settle } from "../../src/index.js";
import { loadTable, readCases } from "../rulesets/table.js";
import { completeHands, SEEDED } from "../support/arbitraries.js";

const HANDS = Number(process.env.TICKED_HANDS ?? 150);

/** Returns whether the hand wins. */
function expectTicksAgree(hand, ruleset, { patterns: rows }) {
  const result = score(hand, ruleset);
  if (!result.valid) return false;
  const { seat, from, round, dealer, dealerStreak, counters, deposits } = hand;
  const { liable, jokerless, multiplier, fu, total, net, payments } = result;
  // One seat cannot say that several are liable, nor for which of two patterns that have a rule.
  const sharers = payments.filter(({ kind }) => kind === "liability").length;
  const paid = sharers > 1 || (liable && ruleset.payments.partialLiability) ? {} : { net };
  const table = { seat, from, round, dealer, dealerStreak, counters, deposits, liable, jokerless, fu };
  const closed = !result.reading.groups.some(({ claimed }) => claimed);
  const rowOf = (id) => rows.find((row) => row.id === id);
  const tick = (scored) => Object.fromEntries(scored.map(({ id, count }) => [id, count]));
  for (const patterns of [tick(result.patterns), tick(result.patterns.filter(({ id }) => !rowOf(id).automatic))]) {
    const ticked = scorePatterns({ ...table, patterns, closed }, ruleset);
    expect({ hand, ...ticked }).toMatchObject({ hand, valid: true, total, ...paid });
    expect(tick(ticked.patterns)).toEqual(tick(result.patterns));
  }
  for (const { id, count } of result.patterns) expect(count).toBeLessThanOrEqual(rowOf(id).most);
  if ("net" in paid) expect(settle({ ...table, total, multiplier }, ruleset).net).toEqual(net);
  return true;
}

for (const builtIn of rulesets) {
  const cases = readCases(await loadTable(builtIn.id), builtIn).filter(({ call }) => call === "score");
  const offRows = builtIn.patterns.filter(({ off }) => off).map(({ id }) => [id, true]);

  describe(`ticking a real win under ${builtIn.id} gives its patterns, total and money`, () => {
    test("for every hand of its row tests", () => {
      const tables = new Map();
      const wins = cases.filter(({ args: [hand], house, expected }) => {
        if (expected.refused !== "none") return false;
        const key = JSON.stringify(house);
        if (!tables.has(key)) {
          const ruleset = key === "{}" ? builtIn : withHouseRules(builtIn, house);
          tables.set(key, [ruleset, describeRuleset(ruleset)]);
        }
        return expectTicksAgree(hand, ...tables.get(key));
      });
      expect(wins.length).toBeGreaterThan(20);
    });

    test.each([
      ["as it is", {}, HANDS],
      ["with every row on", { patterns: Object.fromEntries(offRows) }, HANDS / 3],
      ...(builtIn.variants ?? []).map(({ id }) => [`with ${id}`, { variants: [id] }, HANDS / 6]),
    ])("for generated hands, %s", (_, house, runs) => {
      const ruleset = withHouseRules(builtIn, house);
      const described = describeRuleset(ruleset);
      let wins = 0;
      const check = (hand) => {
        if (expectTicksAgree({ round: "east", ...hand }, ruleset, described)) wins++;
      };
      fc.assert(fc.property(completeHands(ruleset), check), {
        ...SEEDED,
        numRuns: Math.ceil(runs),
        endOnFailure: true,
      });
      expect(wins).toBeGreaterThan(0);
    });
  });
}
