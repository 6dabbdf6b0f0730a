import fc from "fast-check";
import { expect, test } from "vitest";
import { hkos, rulesets, singapore } from "../../rulesets/index.js";
import { defineCard, defineRuleset, withHouseRules } from "../../src/config/index.js";
import * as library from "../../src/index.js";
import { readShortNotation } from "../../src/tiles/notation/short-notation.js";
import { readSpellings } from "../../src/tiles/notation/spellings.js";
import { SEEDED } from "../support/arbitraries.js";
import { HAND, objectsIn, throughJson } from "../support/helpers.js";

const { compare, formatTiles, fromIndex, parseTiles, ScoringError, score, validateWin } = library;

const trap = () => {
  throw new Error("trap");
};
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const anything = fc.oneof(
  fc.anything({
    withBigInt: true,
    withMap: true,
    withNullPrototype: true,
    withSparseArray: true,
    withDate: true,
    withBoxedValues: true,
  }),
  fc.constantFrom(Symbol("tiles"), trap, { toString: trap }, new Array(1e9), Number.NaN, -0),
);
const FIELDS =
  "tiles melds winningTile from seat round bonus dealer dealerStreak events tilesPlayed liable locked".split(" ");
const textOf = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 16 }).map((parts) => parts.join(""));

function endsWell(call) {
  try {
    call();
    return true;
  } catch (error) {
    return error instanceof ScoringError;
  }
}

function expectAnswers(hand) {
  const results = [
    score(hand, hkos),
    validateWin(hand, singapore).result,
    ...compare(hand, rulesets).map(({ result }) => result),
  ];
  for (const result of results) expect(result.valid || result.reason.message.length > 0).toBe(true);
}

test("score, validateWin and compare never throw, for any value as the hand or as a field of it", () => {
  const spoilt = fc.tuple(fc.constantFrom(...FIELDS), anything).map(([field, value]) => ({ ...HAND, [field]: value }));
  fc.assert(fc.property(fc.oneof(anything, spoilt), expectAnswers), { ...SEEDED, numRuns: 600 });
  expectAnswers(revoked.proxy);
  expectAnswers(Object.defineProperty({ ...HAND }, "tiles", { get: trap }));
});

test("every other function ends with a result or a ScoringError, for any arguments", () => {
  const calls = Object.values(library).filter((call) => typeof call === "function" && call !== ScoringError);
  const argument = fc.oneof(anything, fc.constantFrom(hkos, HAND, { seat: "east", from: "wall" }));
  const property = fc.property(fc.constantFrom(...calls), argument, argument, argument, (call, ...args) =>
    endsWell(() => call(...args)),
  );
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test("the tile parser, the card parser and the ruleset loader end on any text", () => {
  const cardText = textOf(
    "111a ",
    "FF ",
    "NEWS ",
    "D* ",
    "##b ",
    "or ",
    "(any run)",
    "(# = odd)",
    "(",
    ";",
    " X25",
    "\n",
    "[A]",
    "//",
  );
  const property = fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.json(), cardText), (text) =>
    [parseTiles, defineCard, defineRuleset].every((parse) => endsWell(() => parse(text))),
  );
  fc.assert(property, { ...SEEDED, numRuns: 400 });
});

test("a ruleset with any one value replaced is refused, or else scores", () => {
  const original = { ...throughJson(singapore), variants: throughJson(singapore.variants.slice(1, 2)) };
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom("limit", "closed", "standard", 0, 1, 3, [], {}),
  );
  const property = fc.property(fc.nat(), fc.nat(), value, (which, place, replacement) => {
    const copy = throughJson(original);
    const objects = objectsIn(copy).filter((object) => Object.keys(object).length > 0 && !("en" in object));
    const target = objects[which % objects.length];
    target[Object.keys(target)[place % Object.keys(target).length]] = replacement;
    let ruleset: unknown;
    const define = () => {
      ruleset = defineRuleset(copy);
    };
    expect(endsWell(define)).toBe(true);
    if (ruleset) expect(score(HAND, withHouseRules(ruleset, {})).ruleset).toContain("+house");
  });
  fc.assert(property, { ...SEEDED, numRuns: 120 });
});

test.each(["short", "unicode", "english", "chinese"])(
  "parseTiles reads back what formatTiles writes in the style %s",
  (style) => {
    const tile = fc.oneof(fc.nat(47).map(fromIndex), fc.constantFrom("0m", "0p", "0s", "4f", "5s", "F", "7z"));
    fc.assert(
      fc.property(
        fc.array(tile, { maxLength: 24 }),
        (tiles) => void expect(parseTiles(formatTiles(tiles, style))).toEqual(tiles),
      ),
      { ...SEEDED, numRuns: 1000 },
    );
  },
);

test("whatever the quick reader of the short notation reads, the general reader reads the same", () => {
  const text = textOf(
    "123m",
    "7z",
    "0p",
    "1f",
    "9s",
    "2a",
    " ",
    "F",
    "J",
    "[",
    "]",
    "[77z",
    "(1111s)",
    ")",
    "+",
    "H",
    "@west]",
    "@e",
  );
  const property = fc.property(text, (written) => {
    const quick = readShortNotation(written);
    fc.pre(quick !== undefined);
    expect(readSpellings(written)).toEqual(quick);
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000, maxSkipsPerRun: 1000 });
});
