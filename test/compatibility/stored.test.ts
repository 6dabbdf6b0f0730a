// stored/ holds what users of release 0.1.0 could have saved, written by that release, with the answers that it gave.
// Those files are never edited: every later release must open them, and score them as they were scored then.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { defineCard, defineRuleset, houseRulesSchema, withHouseRules } from "../../src/config/index.js";
import { describeRuleset, explain, score } from "../../src/index.js";
import { hand, net, throughJson } from "../support/helpers.js";

const pathOf = (name) => new URL(`stored/${name}`, import.meta.url);
const stored = (name) => readFileSync(pathOf(name), "utf8");
const linesOf = (name, id) =>
  stored(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ ruleset }) => ruleset === id);

const IDS = readdirSync(pathOf("rulesets")).map((file) => file.replace(".json", ""));
const CARD = "american-card";

/** That release took a round that was left out to be east. Today it is asked for, and the changelog says to give it. */
const inItsRound = (hand) => ({ ...hand, round: hand.round ?? "east" });

function outcomeOf(result) {
  const scored = result.valid ? result : result.score;
  const points = scored && Object.fromEntries(scored.patterns.map(({ id, points }) => [id, points]));
  return { code: result.reason?.code, total: scored?.total, points, net: result.net, liable: result.liable };
}

/** Each line is a hand under the ruleset as it is, under one `variant`, or under the stored `house` rules. */
function expectOutcomes(ruleset, lines) {
  expect(lines).not.toEqual([]);
  for (const line of lines) {
    const house = line.house ? JSON.parse(stored(`house-rules/${line.ruleset}.json`)) : { variants: [line.variant] };
    const rules = line.house || line.variant ? withHouseRules(ruleset, house) : ruleset;
    expect({ ...line, outcome: outcomeOf(score(inItsRound(line.hand), rules)) }).toEqual(line);
  }
}

describe.each(IDS)("the stored %s", (id) => {
  const text = stored(`rulesets/${id}.json`);
  const outcomes = linesOf("outcomes.jsonl", id);
  const results = linesOf("results.jsonl", id);

  test("opens whole", () => {
    const opened = defineRuleset(text);
    expect(opened).toMatchObject(JSON.parse(text));
    expect(describeRuleset(opened).patterns.map(({ id }) => id)).toEqual(JSON.parse(text).patterns.map(({ id }) => id));
  });

  test("scores as it did, with its variants and with house rules", () => {
    expectOutcomes(defineRuleset(text), outcomes);
  });

  test("scores as it did when it is given to score unchecked", () => {
    expectOutcomes(JSON.parse(text), outcomes);
  });

  test("gives every field of the results that it gave", () => {
    const ruleset = defineRuleset(text);
    for (const { hand, result } of results) {
      // A message's wording is no part of the promise.
      const reason = result.reason && { reason: { ...result.reason, message: expect.any(String) } };
      const assumed = result.assumed && { assumed: result.assumed.filter((claim) => claim !== "round") };
      expect(throughJson(score(inItsRound(hand), ruleset))).toMatchObject({ ...result, ...reason, ...assumed });
    }
  });

  test.each(["en", "zh-Hant", "zh-Hans", "ja"])("has results that can still be explained in %s", (locale) => {
    for (const { result } of results) {
      const explained = explain(result, { locale });
      expect(explained).toMatch(/\S/);
      expect(explained).not.toMatch(/undefined|NaN|\[object/);
      for (const { name, names } of result.patterns ?? []) expect(explained).toContain(names[locale] ?? name);
    }
  });

  test("has house rules that still apply to today's table", () => {
    const house = JSON.parse(stored(`house-rules/${id}.json`));
    expect(houseRulesSchema["~standard"].validate(house)).toEqual({ value: house });
    const today = id === CARD ? defineCard(stored("club.card")) : rulesets.find((ruleset) => ruleset.id === id);
    expectOutcomes(
      today,
      outcomes.filter((line) => line.house),
    );
  });
});

test("a card's stored text scores as it did", () => {
  expectOutcomes(defineCard(stored("club.card")), linesOf("outcomes.jsonl", CARD));
});

// North feeds the third dragon set. Of the two before it, one is a concealed kong.
test.each([
  ["hkos", net(0, 384, 0, -384)],
  ["singapore", net(0, 96, 0, -96)],
])("a stored whole %s still counts a concealed kong as shown for liability", (id, paid) => {
  const dragons = hand("123m 99p (5555z) [666z@east] [777z@north]", "9p", { from: "wall" });
  expect(score(dragons, defineRuleset(stored(`rulesets/${id}.json`)))).toMatchObject({ liable: "north", net: paid });
});
