import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { defineRuleset, withHouseRules } from "../../src/config/index.js";
import { describeRuleset, score } from "../../src/index.js";
import { objectsIn, throughJson } from "../support/helpers.js";

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))("%s", (_, ruleset) => {
  test("is deeply frozen plain data that passes every check of a user's ruleset", () => {
    expect(objectsIn(ruleset).filter((object) => !Object.isFrozen(object))).toEqual([]);
    expect(throughJson(ruleset)).toStrictEqual(ruleset);
    expect(defineRuleset(throughJson(ruleset))).toEqual(ruleset);
  });

  test.each(describeRuleset(ruleset).patterns.map((pattern) => [pattern.id, pattern]))(
    "the example of %s wins with it",
    (id, { example }) => {
      const result = score(example, withHouseRules(ruleset, { patterns: { [id]: true } }));
      expect(result.patterns.map((pattern) => pattern.id)).toContain(id);
    },
  );

  test.each(["zh-Hant", "zh-Hans"])("every pattern and variant has a basis, and words in %s", (locale) => {
    const { patterns, fuPatterns = [], variants } = describeRuleset(ruleset, { locale });
    for (const { name, description, hands } of [...patterns, ...fuPatterns, ...variants]) {
      expect(name).toMatch(/\p{Script=Han}/u);
      expect(description).toMatch(hands ? /\w/ : /\p{Script=Han}/u);
    }
    expect(patterns.filter(({ basis }) => !basis)).toEqual([]);
  });
});

test("the engine names no ruleset and no pattern", () => {
  // These ids are also words of the language or of the results: events, payment kinds, classes of tile and fields.
  const words =
    "kong two-kongs kong-discard last-tile last-copy double-kong robbing-kong declared-ready one-shot self-draw seat-wind round-wind seat-flower flower animal concealed dealer dealer-streak base face spare-joker".split(
      " ",
    );
  const ids = rulesets
    .flatMap(({ id, patterns }) => [id, ...patterns.map((pattern) => pattern.id)])
    .filter((id) => !words.includes(id));
  const files = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts"));
  const source = files.map((file) => readFileSync(`src/${file}`, "utf8")).join("");
  expect(ids.filter((id) => source.includes(`"${id}"`))).toEqual([]);
});
