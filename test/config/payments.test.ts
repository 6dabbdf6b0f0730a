import { expect, test } from "vitest";
import { hkos, singapore, taiwaneseClassic } from "../../rulesets/index.js";
import { defineRuleset, houseRulesSchema, withHouseRules } from "../../src/config/index.js";
import { falseWin, instantPayments, score, settle } from "../../src/index.js";
import { hand, net, thrownBy } from "../support/helpers.js";

const KONGS = { groups: { kind: "kong" } };
const instant = {
  kong: { name: "Kong", amount: 2, each: KONGS },
  bloom: { amount: 1, each: { tiles: "flower" }, dealt: 5 },
};
const table = withHouseRules(hkos, { payments: { instant } });
const earned = (ruleset) =>
  instantPayments({ seat: "south", tiles: "(5555p)", bonus: "1f", dealt: "1f" }, ruleset).net.south;

const asHouseRules = (ruleset, payments) => withHouseRules(ruleset, { payments });
const asVariant = (ruleset, payments) =>
  withHouseRules(defineRuleset(JSON.stringify({ ...ruleset, variants: [{ id: "v", patch: { payments } }] })), {
    variants: ["v"],
  });

test.each([asHouseRules, asVariant])("null removes a rule or a key, %#", (change) => {
  const dragons = hand("123m 99p [555z] [666z] [777z@east]", "9p", { from: "wall" });
  expect(score(dragons, hkos).liable).toBe("east");
  expect(score(dragons, change(hkos, { liability: { dragons: null } })).net).toEqual(net(-128, 384, -128, -128));
  expect(score(dragons, change(hkos, { liability: null }))).not.toHaveProperty("liable");
  expect(falseWin({ from: "west", seat: "south" }, change(hkos, { falseWin: null })).payments).toEqual([]);
  const withoutExtra = change(taiwaneseClassic, { dealerExtra: null });
  expect(settle({ total: 3, seat: "south", from: "east" }, withoutExtra).net.south).toBe(160);
  expect(earned(table)).toBe(3 * (2 + 5));
  expect(earned(change(table, { instant: null }))).toBe(0);
  expect(earned(change(table, { instant: { kong: null } }))).toBe(3 * 5);
  expect(earned(change(table, { instant: { bloom: { dealt: null } } }))).toBe(3 * (2 + 1));
});

test.each([asHouseRules, asVariant])("a part of an instant payment changes only that, %#", (change) => {
  const changed = (rules) => change(table, { instant: rules }).payments.instant;
  expect(changed({ kong: { amount: 3 } })).toEqual({ ...instant, kong: { ...instant.kong, amount: 3 } });
  expect(changed({ kong: { amount: 3, each: null } }).kong).toEqual({ ...instant.kong, amount: 3 });
  expect(changed({ bloom: { amount: 3, each: KONGS, name: null } }).bloom).toEqual({ amount: 3, each: KONGS });
  expect(thrownBy(() => changed({ knog: { amount: 3 } })).message).toContain('Did you mean "kong"?');
});

test("every key of payments that a built-in can lack can be removed", () => {
  const { rate, shares, ...rest } = singapore.payments;
  const payments = Object.fromEntries(Object.keys(rest).map((key) => [key, null]));
  expect(asHouseRules(singapore, payments).payments).toEqual({ rate, shares });
  expect(houseRulesSchema["~standard"].validate({ payments })).toEqual({ value: { payments } });
});

test("anywhere else null is as left out", () => {
  const payments = { rate: null, shares: null, comment: null, liability: { absent: null } };
  const house = { id: "hkos", stake: null, play: { anyDealer: null }, patterns: { cap: null }, payments };
  expect(withHouseRules(hkos, house)).toEqual({ ...hkos, play: { ...hkos.play } });
  expect(defineRuleset({ ...hkos, payments: { ...hkos.payments, dealerExtra: null } })).toEqual(hkos);
});

test("a misspelt removal is refused, since the rule would stay", () => {
  expect(thrownBy(() => asHouseRules(hkos, { liability: { dragon: null } })).message).toContain('"dragons"');
  expect(thrownBy(() => asHouseRules(hkos, { falseWins: null })).message).toContain('"falseWin"');
});
