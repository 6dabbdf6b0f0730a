import { expect, test } from "vitest";
import { american, hkos, singapore, taiwaneseClassic, taiwaneseClub } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { describeRuleset, explain, score } from "../../src/index.js";
import { HAND, hand, thrownBy } from "../support/helpers.js";

test("explain shows the groups, what earned each pattern, what was replaced, the cap and the payments", () => {
  const dragons = hand("123m 99p [555z] [666z] [777z@east]", "9p", { bonus: "12346f" });
  expect(explain(score(dragons, hkos))).toBe(`Wins under hkos: 13 faan

Hand
  123m    chow
  99p     pair   won on 9p
  [555z]  pung   claimed
  [666z]  pung   claimed
  [777z]  pung   claimed
  12346f  bonus

Patterns
  Big Three Dragons  13  [555z] [666z] [777z]
  Seat Flower         1  6f
  Flower Set          2  1234f
  Total              13  16 is capped at 13

Replaced
  Big Three Dragons replaces Dragon Pung
  Flower Set replaces part of Seat Flower

Payments
  east is liable for the whole table
  east pays south 256  for being liable`);
});

test.each([
  ["zh-Hant", ["混一色  3", "西家付給南家 32"]],
  ["zh-Hans", ["混一色  3", "西家付给南家 32"]],
])("explain in %s has no English", (locale, parts) => {
  const text = explain(score(HAND, hkos), { locale });
  for (const part of parts) expect(text).toContain(part);
  expect(text.replace("hkos", "")).not.toMatch(/[a-z]{2}/i);
  expect(explain(score({ ...HAND, tiles: "1m" }, hkos), { locale })).toMatch(/手牌有 1 .*14/);
});

test("explain shows the dealer's extra, a hand below the minimum, and no control character", () => {
  const classic = hand("123456m 11z [789m] [222m] [888m]", "4m", { from: "east" });
  expect(explain(score(classic, taiwaneseClassic))).toContain(
    "east pays south 200  for the discard, includes 1 tai for the dealer",
  );
  const table = withHouseRules(hkos, { minimum: 9, add: [{ id: "mine", name: "\u001b[2J\nforged", value: 1 }] });
  expect(explain(score(HAND, table))).toMatch(/has 5 of the 9 faan[\s\S]*\ufffd\[2J\ufffdforged/);
  expect(thrownBy(() => explain(score(HAND, hkos), { locale: "not a tag" })).code).toBe("bad-input");
});

test("describeRuleset gives a configured table as it is played", () => {
  const described = describeRuleset(withHouseRules(singapore, { cap: 6, stake: 10, patterns: { "seven-pairs": 3 } }));
  expect(described).toMatchObject({
    id: "singapore+house",
    minimum: 1,
    cap: 6,
    stake: 10,
    payout: { start: 1, doublesAfter: 1 },
  });
  expect(described.patterns[0]).toMatchObject({
    name: "13 Wonders",
    value: 6,
    limit: true,
    alone: true,
    on: true,
    basis: "stated",
  });
  expect(described.payoutTable.at(-1)).toEqual({ total: 6, discarder: 640, others: 320, selfDraw: 640 });
  expect(described.instantPayments[1]).toEqual({
    id: "concealed-kong",
    name: "Concealed kong",
    amount: 20,
    most: 4,
    basis: "stated",
  });
  const changed = described.patterns.find(({ id }) => id === "seven-pairs");
  expect([changed.value, changed.on, changed.basis]).toEqual([3, true, undefined]);
});

test("describeRuleset writes values that vary, rival variants and card lines", () => {
  expect(
    describeRuleset(taiwaneseClub)
      .patterns.slice(-2)
      .map(({ valueText }) => valueText),
  ).toEqual(["2n + 1", "20/22/24/26"]);
  expect(describeRuleset(hkos).variants[0].contradicts).toEqual(["half-spicy", "full-spicy"]);
  expect(describeRuleset(american).patterns[0]).toMatchObject({
    id: "Year #1",
    description: "222a 000 77b 2222c NN",
    hands: 6,
  });
});
