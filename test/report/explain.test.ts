import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chineseOfficial, hkos, malaysian, riichi, rulesets, singapore, taiwaneseClub } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import {
  describeRuleset,
  drawnHand,
  explain,
  falseWin,
  instantPayments,
  score,
  scorePatterns,
  settle,
  settleWinners,
} from "../../src/index.js";
import { hand, thrownBy } from "../support/helpers.js";

/** With the padding of its columns taken out. */
const told = (result, locale = "en") => explain(result, { locale }).replace(/ {2,}/g, " ");

test("han, the fu line by line, the tier, counters and deposits", () => {
  const more = { events: ["declared-ready"], indicators: "1m", counters: 1, deposits: 2, round: "east" };
  expect(
    explain(score(hand("234m 406p 789s 777z 11p", "1p", more), riichi)),
  ).toBe(`Wins under riichi: 4 han 40 fu, Mangan

Hand
  234m  chow
  11p   pair  won on 1p
  406p  chow  red five
  789s  chow
  777z  pung

Patterns
  Riichi                   1
  Dragon Pung (sangenpai)  1  777z
  Dora                     1  234m
  Red Five (akadora)       1  406p
  Total                    4

Fu
  Base Fu (fuutei)                          20
  Closed Discard Fu (menzen kafu)           10
  Concealed End Pung (yaochuuhai no ankou)   8  777z
  Pair Wait (tanki machi)                    2  11p
  Total                                     40

Payments
  west pays south 8000             for the discard
  west pays south 300              for the counters
  south takes 2000 from the table  in deposits
  Net: south +10300, west -8300, table -2000

Assumed
  no tile scores by a hidden indicator that was not given`);
  expect(told(score(hand("234m 456p 789s 11p [777z]", "1p"), riichi))).toContain("Total 30 26 is rounded up to 30");
});

test("jokers, knitted groups, and the sets that each fan used", () => {
  const jokers = told(score(hand("123p 777z 555z 99p [46pJ]", "9p"), withHouseRules(malaysian, { minimum: 0 })));
  expect(jokers).toMatch(/\[4p ?J ?6p\] chow claimed, J stands for 5p/);
  const knit = told(score(hand("147m 258p 369s 123m 55z", "5z"), chineseOfficial));
  expect(knit).toContain("258p knitted");
  const linked = told(score(hand("123456789m 123p 55z", "5z"), chineseOfficial));
  expect(linked).toContain("Pure Straight 16 123m 456m 789m");
  expect(linked).toContain("Mixed Double Chow 1 123m 123p");
});

test("a multiplier", () => {
  const doubled = withHouseRules(singapore, { variants: ["thirteen-wonders-double"] });
  expect(told(score(hand("19m 19p 19s 12345677z", "7z"), doubled))).toContain("Every payment is multiplied by 2");
});

test("whole, half, partial and shared liability", () => {
  const dragons = (more) => hand("111z 22z [555z] [666z] [777z@east]", "2z", more);
  expect(told(score(dragons({ from: "wall" }), riichi))).toContain("east is liable for the whole table");
  expect(told(score(dragons(), riichi))).toContain("east is liable for half, and the discarder pays the other half");
  const partial = withHouseRules(riichi, { variants: ["partial-liability"] });
  expect(told(score(dragons({ from: "wall" }), partial))).toContain("east is liable for part of the hand");
  const shared = withHouseRules(hkos, { variants: ["shared-liability"] });
  const twice = hand("99p [555z] [666z] [777z@east] [1111p@north]", "9p", {
    from: "wall",
    events: ["kong-replacement"],
  });
  expect(told(score(twice, shared))).toContain("north and east share the liability for the whole table");
});

const kitty = withHouseRules(taiwaneseClub, { variants: ["kitty"] });
const winners = ["south", "north"].map((seat) => ({ seat, from: "west", total: 5, liable: "east" }));

test.each([
  [settle({ total: 3, seat: "south", from: "west" }, hkos), "east pays south 8 as another loser"],
  [settleWinners(winners, riichi), "In north's win, east is liable for half"],
  [
    falseWin({ seat: "south", from: "west", cause: "below-minimum" }, chineseOfficial),
    "south pays east 10 for a false win",
  ],
  [drawnHand({ ready: ["east"] }, riichi), "south pays east 1000 for not being ready"],
  [drawnHand({ terminalDiscards: ["south"] }, riichi), "east pays south 4000 for discards that were all"],
  [drawnHand({}, kitty), "east puts 5 on the table in deposits"],
  [drawnHand({}, hkos), "Nobody pays"],
  [instantPayments({ seat: "east", tiles: "(1111m)" }, singapore), "south pays east 2 Concealed kong"],
  [instantPayments({ seat: "east", kind: "concealed-kong" }, singapore), "south pays east 2 Concealed kong"],
])("a settlement: %#", (settlement, words) => {
  expect(told(settlement)).toMatch(/^Payments\n/);
  expect(told(settlement)).toContain(words);
  for (const locale of ["zh-Hant", "zh-Hans"]) expect(told(settlement, locale)).not.toMatch(/[a-z]/i);
});

test("ticked patterns have no hand to show", () => {
  const ticked = (patterns) => told(scorePatterns({ patterns, seat: "south", from: "west" }, hkos));
  expect(ticked({ "half-flush": 1, "dragon-pung": 2 })).toMatch(
    /^Wins under hkos: 5 faan\n\nPatterns\n.*Dragon Pung ×2 2\n/s,
  );
  expect(ticked(["dragon-pung"])).toMatch(/has 1 of the 3 faan.*\n\nPatterns\n Dragon Pung 1\n/);
});

test.each(rulesets.filter(({ card }) => !card))("every example of $id is explained in Chinese alone", (ruleset) => {
  for (const { example } of describeRuleset(ruleset).patterns) {
    for (const locale of example ? ["zh-Hant", "zh-Hans"] : [])
      expect(told(score(example, ruleset), locale).replace(ruleset.id, "")).not.toMatch(/[a-z]{2}|[A-EGIK-Z]/);
  }
});

test("what the first release stored is explained", () => {
  const lines = readFileSync("test/compatibility/stored/results.jsonl", "utf8").trim().split("\n");
  for (const { result } of lines.map((line) => JSON.parse(line))) {
    expect(told(result)).toMatch(result.valid ? /\nPayments\n/ : /^No win under .*\n.+\.($|\n)/);
    expect(told(result)).not.toMatch(/undefined|NaN/);
    expect(told(result).includes("is liable for the")).toBe(result.liable !== undefined);
  }
});

test.each([null, 3, {}, { valid: true }])("%j is no result", (junk) => {
  expect(thrownBy(() => explain(junk))).toMatchObject({ code: "bad-input", field: "result" });
});
