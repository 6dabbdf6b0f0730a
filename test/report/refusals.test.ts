import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { american, hkos, malaysian, riichi, rulesets, singapore } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { inLocale } from "../../src/data/names.js";
import { explain, ledger, score, scorePatterns, TILES } from "../../src/index.js";
import { REFUSAL_PHRASES } from "../../src/report/refusal.js";
import { HAND, hand, thrownBy } from "../support/helpers.js";

const CHINESE = ["zh-Hant", "zh-Hans"];
const ALL = ["en", ...CHINESE, "ja"];
const LATIN = /[a-z]/i;
const FIELD_NAME = /[a-z][A-Z]|[a-z]+-(ready|tile|kong|replacement)\b|[{}]|undefined/;

const causeOf = (result, locale = "en") => explain(result, { locale }).split("\n")[1];
const whysIn = (locale) => Object.values(REFUSAL_PHRASES[locale].causes).flatMap(Object.keys);

describe.each(ALL)("in %s", (locale) => {
  test("every cause reads well with all its details, and with none", () => {
    const words = { id: "x", name: "Words", names: { "zh-Hant": "字", "zh-Hans": "字", ja: "字" } };
    const details = { field: "winningTile", position: 2, tile: "0p", meld: "[777z+7z@west]", have: 13, need: 14 };
    const { codes, causes } = REFUSAL_PHRASES[locale];
    for (const code of Object.keys(codes)) {
      for (const why of [...Object.keys(causes[code] ?? {}), "from-a-later-release", "constructor", undefined]) {
        for (const more of [{}, details, { ...details, event: "double-kong", words, field: "melds[0].tiles" }]) {
          const text = explain({ code, why, message: "fieldName", ...more }, { locale });
          expect(text).not.toMatch(locale === "en" ? FIELD_NAME : LATIN);
        }
      }
    }
  });

  test("every tile has a name of its own", () => {
    const said = [...TILES, "0m"].map((tile) => explain({ code: "tile-locked", message: "", tile }, { locale }));
    expect(new Set(said).size).toBe(TILES.length + 1);
    expect(said.join()).not.toContain("undefined");
  });

  test("the built-in rulesets' own words are a player's", () => {
    for (const { impossible = {}, shapes = {}, minimumNote } of locale === "ja" ? [riichi] : rulesets) {
      const texts = [
        ...Object.values(impossible).map(({ message }) => message),
        ...Object.entries(shapes).map(([id, { name = id }]) => name),
        ...(minimumNote ? [minimumNote] : []),
      ];
      for (const text of texts) expect(inLocale(text, locale)).not.toMatch(locale === "en" ? FIELD_NAME : LATIN);
    }
  });
});

test("the manual lists every why", () => {
  const page = readFileSync("docs/refusals.md", "utf8");
  expect(whysIn("en").filter((why) => !page.includes(`\`${why}\``))).toEqual([]);
});

test.each([
  [hand("123m 456m 789m 3z [777z]", "3z"), hkos, "The hand needs 14 tiles and has 13. Count the winning tile too."],
  [{ ...HAND, winningTile: undefined }, hkos, "Something is missing. Enter the winning tile."],
  [{ ...HAND, bonus: "1f x" }, hkos, "The text for the bonus tiles cannot be read as tiles, from character 4 on."],
  [{ ...HAND, bonus: "1a" }, hkos, "These rules are played without the cat."],
  [{ ...HAND, bonus: "7z" }, hkos, "The red dragon is no bonus tile."],
  [hand("123456789m 33z [135p]", "3z"), hkos, "Check the meld of 1 dots, 3 dots, 5 dots."],
  [{ ...HAND, events: ["kong-replacement"] }, hkos, "A win on a kong's replacement tile needs a declared kong"],
  [hand("123456789p 111z 2z J", "J"), malaysian, "A joker can never be claimed from another player."],
  [hand("123456789p 111z 22z", "2z", { seat: "north" }), malaysian, "Nobody sits in that seat at this table."],
  [
    hand("1133m 5577p 2299s 11z", "1z"),
    withHouseRules(singapore, { patterns: { "seven-pairs": false } }),
    "is not played",
  ],
  [{ ...HAND, bonus: "", events: ["declared-ready"] }, riichi, "Riichi needs a closed hand"],
  [hand("123m 456p 055s 11z [789m]", "2m"), riichi, "has 0 of the 1 han that a win needs. A yaku is missing"],
  [hand("222m 555z 77p 2222s 4z 1z", "1z"), american, "The nearest line is Year #1, for which it lacks north wind."],
])("%j is refused in a player's words", (aHand, ruleset, words) => {
  const result = score(aHand, ruleset);
  expect(causeOf(result)).toContain(words);
  for (const locale of CHINESE) expect(causeOf(result, locale).replace("Year", "")).not.toMatch(LATIN);
});

test("tiles are named in each script", () => {
  const result = score(hand("11111s 234m 567m 666z", "1s"), hkos);
  expect(CHINESE.map((locale) => causeOf(result, locale).slice(1, 3))).toEqual(["一索", "一条"]);
});

test("a refusal of ticked patterns, and a thrown error, are worded too", () => {
  const ticked = scorePatterns({ patterns: ["riichi"], closed: false, fu: 30, seat: "east", from: "wall" }, riichi);
  expect(causeOf(ticked)).toBe("A ticked pattern needs a closed hand, and this one is open.");
  const error = thrownBy(() => ledger({ players: ["A", "A", "B", "C"], entries: [] }, hkos));
  expect(explain(error)).toBe("Two players have the same name. Give each their own.");
  expect(explain(thrownBy(() => withHouseRules(hkos, { cap: -1 })))).toMatch(/^cap: /);
});

test("a code from a later release is explained by its message", () => {
  expect(causeOf({ valid: false, ruleset: "x", reason: { code: "new", message: "Something new." } })).toBe(
    "Something new.",
  );
});
