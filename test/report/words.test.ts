import { afterEach, describe, expect, test, vi } from "vitest";
import { chineseOfficial, hkos, riichi, rulesets, taiwaneseClub } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { HAND_FIELDS } from "../../src/hand/read.js";
import { describeRuleset, EVENTS, explain, labels, score, scorePatterns, TILES, validateWin } from "../../src/index.js";
import { PHRASES } from "../../src/report/phrases.js";
import { REFUSAL_PHRASES } from "../../src/report/refusal.js";
import { hand, throughJson, thrownBy } from "../support/helpers.js";

const LOCALES = ["en", "zh-Hant", "zh-Hans", "ja"];
const told = (result, locale = "en") => explain(result, { locale }).replace(/ {2,}/g, " ");
const HALF_FLUSH = hand("123m 456m 789m 33z [777z]", "3z", { bonus: "1f" });
const ONLY_DORA = hand("234m 406p 789s 11p [999m]", "1p", { indicators: "1m" });

describe.each(["with", "without"])("%s Intl.Locale", (engine) => {
  afterEach(() => vi.unstubAllGlobals());
  test.each([
    ["zh-Hant", "zh-Hant zh-TW zh-HK zh-MO ZH-tw zh-Hant-CN zh_TW.UTF-8 yue zh-yue-HK zh-TW-u-nu-hanidec"],
    ["zh-Hans", "zh-Hans zh zh-CN zh-SG zh-Hans-HK zh-hans-tw"],
    ["ja", "ja ja-JP ja_JP.UTF-8"],
    ["en", "en en-HK en-US@posix pt-BR ko jam zha C"],
  ])("these tags are %s", (locale, tags) => {
    if (engine === "without") vi.stubGlobal("Intl", {});
    for (const tag of tags.split(" ")) expect([tag, labels({ locale: tag }).locale]).toEqual([tag, locale]);
  });
});

test.each([5, ["ja"], "zh TW", "<b>", "constructor"])("%j is no language tag", (locale) => {
  expect(thrownBy(() => labels({ locale }))).toMatchObject({ code: "bad-input", field: "locale" });
});

describe.each(LOCALES)("the labels in %s", (locale) => {
  const { locale: _, ...records } = labels({ locale });

  test("name every tile, event and field, and each kind that a result has", () => {
    expect(Object.keys(records.tiles)).toEqual([...TILES, "0m", "0p", "0s"]);
    expect(Object.keys(records.events).sort()).toEqual([...EVENTS].sort());
    expect(Object.keys(records.fields).sort()).toEqual([...HAND_FIELDS].sort());
    expect(Object.keys(records.paymentKinds)).toEqual(Object.keys(PHRASES[locale].kinds));
    for (const ruleset of rulesets) {
      for (const { example } of ruleset.patterns) {
        const { reading, payments = [] } = example ? score(example, ruleset) : {};
        for (const { kind } of reading?.groups ?? []) expect(records.groupKinds).toHaveProperty(kind);
        for (const { kind } of payments) expect(records.paymentKinds).toHaveProperty(kind);
      }
    }
  });

  test("differ from each other, and are in the locale's script", () => {
    for (const words of Object.values(records).map(Object.values)) {
      expect(new Set(words).size).toBe(words.length);
      for (const word of words) expect(word).toMatch(locale === "en" ? /^[A-Z\d][ -~]+$/ : /^[^ -~]+$/);
    }
  });
});

test("labels are English unless asked, and the caller's own", () => {
  labels().winds.east = "changed";
  expect(labels()).toMatchObject({ winds: { east: "East" }, tiles: { "0p": "Red 5 dots", "7z": "Red dragon" } });
  expect(labels({ locale: "ja" }).tiles).toMatchObject({ "0p": "赤五筒", "6z": "發", "1s": "一索" });
});

describe("Japanese", () => {
  test("has every word that Chinese has", () => {
    const keysOf = (locale) =>
      [PHRASES[locale].words, PHRASES[locale].assumptions, REFUSAL_PHRASES[locale].fields].map((words) =>
        Object.keys(words).sort(),
      );
    expect(keysOf("ja")).toEqual(keysOf("zh-Hans"));
  });

  test("explains every Riichi example with no English", () => {
    for (const { example } of [...riichi.patterns, ...riichi.fu.patterns])
      expect(told(score(example, riichi), "ja").replace("riichi", "")).not.toMatch(/[a-z]{2}|[A-Z]/);
  });

  test("is English, and never Chinese, where a ruleset lacks it", () => {
    expect(told(score(HALF_FLUSH, hkos), "ja")).toContain("Half Flush 3");
    expect(describeRuleset(hkos, { locale: "ja" }).name).toBe("Hong Kong Old Style");
    expect(describeRuleset(riichi, { locale: "ja" })).toMatchObject({ name: "立直麻雀", unit: "翻" });
  });
});

test("names include English", () => {
  for (const ruleset of [hkos, riichi])
    for (const { name, names } of score({ ...HALF_FLUSH, bonus: "" }, ruleset).patterns) expect(names.en).toBe(name);
});

test("a closed wait has its name in the Chinese rules", () => {
  const { patterns } = describeRuleset(chineseOfficial, { locale: "zh-CN" });
  expect(patterns.find(({ id }) => id === "closed-wait").name).toBe("坎张");
});

test("one point is singular", () => {
  const table = withHouseRules(chineseOfficial, { minimum: 1 });
  const win = { seat: "south", from: "west", round: "east" };
  expect(told(scorePatterns({ ...win, patterns: ["edge-wait"] }, table))).toMatch(/: 1 point\n/);
  expect(told(scorePatterns({ ...win, patterns: ["all-simples"] }, table))).toMatch(/: 2 points\n/);
  const reason = { code: "below-minimum", message: "", have: 0, need: 1 };
  const scored = { unit: "points", total: 0, uncapped: 0, patterns: [], replaced: [] };
  expect(told({ valid: false, ruleset: "x", reason, score: scored })).toContain("0 of the 1 point that");
});

describe("below the minimum", () => {
  const qualifying = ({ patterns }) => Object.fromEntries(patterns.map(({ id, qualifies }) => [id, qualifies]));

  test("Riichi says that a yaku is missing, and marks the dora", () => {
    const result = score(ONLY_DORA, riichi);
    expect(qualifying(result.score)).toEqual({ dora: false, "red-five": false });
    expect(told(result)).toContain("A yaku is missing");
    expect(told(result)).toContain("Dora 1 234m not toward the minimum");
    expect(told(result, "ja")).toContain("役がありません");
    expect(told(result, "ja")).toContain("ドラ 1 234m 縛りに数えない");
  });

  test("a win has qualifies too, and no mark", () => {
    const result = score({ ...ONLY_DORA, tiles: "234m 406p 789s 11p [777z]" }, riichi);
    expect(qualifying(result)).toEqual({ "dragon-pung": true, dora: false, "red-five": false });
    expect(told(result)).not.toContain("minimum");
  });

  test("a row that counts only with others qualifies only then", () => {
    const drawn = (tiles) => score(hand(tiles, "9p", { from: "wall", bonus: "1f" }), hkos);
    expect(qualifying(drawn("123m 456s 99p 222s [888m]").score)).toEqual({ "self-draw": false });
    expect(qualifying(drawn("123m 456s 99p 222s [777z]").score)).toEqual({ "self-draw": true, "dragon-pung": true });
  });

  test("a pattern that wins outright qualifies", () => {
    const { example } = taiwaneseClub.patterns.find(({ id }) => id === "eight-flowers");
    expect(qualifying(score(example, taiwaneseClub))["eight-flowers"]).toBe(true);
  });

  test("the rows that qualify add up to what the refusal says that the hand has", () => {
    for (const ruleset of rulesets.filter(({ card }) => !card)) {
      const strict = { ...ruleset, minimum: 999 };
      for (const { example } of ruleset.patterns) {
        const { reason, score: scored } = example ? score(example, strict) : {};
        const counted = scored?.patterns.reduce((sum, { points, qualifies }) => sum + (qualifies ? points : 0), 0);
        expect(counted).toBe(scored && reason.have);
      }
    }
  });

  test("a result with neither qualifies nor an English name among its names is explained unmarked", () => {
    const stored = JSON.parse(
      JSON.stringify(score(ONLY_DORA, riichi), (key, value) => (["qualifies", "en"].includes(key) ? undefined : value)),
    );
    expect(told(stored)).toContain("Dora 1 234m\n");
  });
});

describe("a validation", () => {
  const claim = { total: 7, patterns: ["all-pungs", "nonsense"] };

  test("with no problem, or of a refused hand, is explained as its result", () => {
    for (const validation of [validateWin(HALF_FLUSH, hkos), validateWin(ONLY_DORA, riichi)])
      expect(explain(validation)).toBe(explain(validation.result));
  });

  test("has its problems above the win", () => {
    const validation = throughJson(validateWin(HALF_FLUSH, hkos, claim));
    expect(explain(validation)).toBe(`The hand wins, but not as announced
The hand is worth 4 faan, not the 7 announced.
The hand does not score All Pungs.
These rules have no pattern "nonsense".

${explain(validation.result)}`);
    expect(told(validation, "zh-TW").split("\n").slice(1, 3)).toEqual([
      "這手牌是 4 番，不是所報的 7 番。",
      "這手牌不能計「對對糊」。",
    ]);
  });

  test("says what replaces a pattern, that one is off, and that the fu or the claim itself is wrong", () => {
    const doubled = hand("234m 567p 789s 999p 33z", "4m", { events: ["first-turn-ready"] });
    const worded = (claimed, locale) =>
      validateWin(doubled, riichi, claimed).problems.map((problem) => explain(problem, { locale }));
    expect(worded({ fu: 30, patterns: ["riichi", "humanly"] })).toEqual([
      "The hand has 40 fu, not the 30 announced.",
      "Riichi does not score here, because Double Riichi replaces it.",
      "Blessing of Man is not played under these rules.",
    ]);
    expect(worded({ total: -1 })).toEqual(["Something that was entered cannot be used. Check what was announced."]);
    for (const locale of LOCALES.slice(1))
      expect(worded({ total: 9, fu: 30, patterns: ["riichi", "humanly", "dora"] }, locale).join()).not.toMatch(
        /[a-z]/i,
      );
  });

  test("says how often a pattern scores, if more were announced", () => {
    const [problem] = validateWin(HALF_FLUSH, hkos, { patterns: { "dragon-pung": 2 } }).problems;
    expect(explain(problem)).toBe("The hand scores Dragon Pung less often than announced: 1, not 2.");
  });

  test("whose problems have only a code and a message is still worded", () => {
    const problems = [{ code: "wrong-total", message: "in English" }];
    expect(told({ valid: false, problems, result: score(HALF_FLUSH, hkos) }, "ja")).toContain(
      "合計が申告と異なります。",
    );
  });
});
