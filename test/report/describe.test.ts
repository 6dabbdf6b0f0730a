import { expect, test } from "vitest";
import {
  american,
  chineseOfficial,
  hkos,
  malaysian,
  riichi,
  taiwaneseClassic,
  taiwaneseClub,
} from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { describeRuleset } from "../../src/index.js";

const ALWAYS = ["melds", "events", "locked"];
const fieldsOf = (ruleset) =>
  describeRuleset(ruleset)
    .fields.filter((field) => !ALWAYS.includes(field))
    .join(" ");

test.each(
  [
    [hkos, "round bonus liable lastKong"],
    [taiwaneseClub, "round bonus dealerStreak tilesPlayed"],
    [taiwaneseClassic, "round bonus dealer dealerStreak"],
    [american, "liable"],
    [chineseOfficial, "round bonus"],
    [riichi, "round liable indicators hiddenIndicators discards counters deposits"],
  ].map(([ruleset, fields]) => [ruleset.id, fields, ruleset]),
)("under %s these fields matter: %s", (_, fields, ruleset) => {
  expect(fieldsOf(ruleset)).toBe(fields);
});

test("a field matters once a pattern that is on reaches it, through any name", () => {
  const early = (off) =>
    withHouseRules(chineseOfficial, {
      conditions: { late: { any: [{ fact: "tiles-played", is: { min: 9 } }] } },
      add: [{ id: "early", value: 1, off, when: { all: [{ not: "late" }] } }],
    });
  expect([fieldsOf(early(false)), fieldsOf(early(true))]).toEqual(["round bonus tilesPlayed", "round bonus"]);
});

test("the tiles in play", () => {
  const count = (ruleset) => Object.values(describeRuleset(ruleset).tiles).reduce((sum, copies) => sum + copies);
  expect([riichi, chineseOfficial, american, malaysian].map(count)).toEqual([136, 144, 152, 84]);
  expect(describeRuleset(malaysian)).toMatchObject({ players: 3, jokers: 4, tiles: { H: 4, J: 4, "1a": 1 } });
  expect(describeRuleset(malaysian).tiles).not.toHaveProperty("1m");
});

test("tiers, the dealer's payments, counters and deposits, with the stake", () => {
  const described = describeRuleset(withHouseRules(riichi, { stake: 2 }));
  expect(described).toMatchObject({ needsFu: true, redFives: true, mostWinners: 2, terminalDiscards: 5 });
  expect(described).toMatchObject({ counter: 200, readyDeposit: 2000, notReady: 6000 });
  expect(described.payoutTable[3]).toEqual({
    total: 4,
    fu: 30,
    discarder: 2 * 7700,
    others: 0,
    selfDraw: 2 * 2000,
    dealer: { paysSelfDraw: 2 * 3900, fromDiscarder: 2 * 11600, fromEach: 2 * 3900 },
  });
  expect(described.tiers[1]).toMatchObject({ id: "haneman", from: 6, payout: { discarder: 2 * 12000 } });
});

test("a kitty is there only where it is played", () => {
  expect(describeRuleset(taiwaneseClub)).not.toHaveProperty("kitty");
  const described = describeRuleset(withHouseRules(taiwaneseClub, { variants: ["kitty"] }));
  expect(described).toMatchObject({ kitty: 5, mostWinners: 3, fields: expect.arrayContaining(["deposits"]) });
});

test("offers a flower's replacement only where there are flowers", () => {
  const offers = (ruleset) => describeRuleset(ruleset).events.includes("flower-replacement");
  expect([hkos, riichi].map(offers)).toEqual([true, false]);
});
