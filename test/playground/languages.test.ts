import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { eventually, headline, textsOf, usePlayground } from "./player.js";

const open = usePlayground();
const HAND = "#table=riichi&tiles=234m 567p 55s 345s 678s&seat=south&from=west";

test.each([
  ["fr-FR", "en", "Hand", "2 han 30 fu", "Pinfu"],
  ["zh-HK", "zh-Hant", "手牌", "2 番 30 符", "斷"],
  ["zh-SG", "zh-Hans", "手牌", "2 番 30 符", "断"],
  ["ja-JP", "ja", "手牌", "2 翻 30 符", "平和"],
])("a browser in %s is spoken to in %s", async (locale, language, hand, worth, pattern) => {
  const page = await open.apart(HAND, { locale });
  await headline(page).toBe(worth);
  await textsOf(page.locator('[aria-current="page"]')).toEqual([hand]);
  await textsOf(page.locator(".patterns li")).toContainEqual(expect.stringContaining(pattern));
  expect(await page.locator("html").getAttribute("lang")).toBe(language);
});

test.each(["singapore", "riichi-three-player", "zung-jung", "sichuan"])(
  "in Chinese, no page of %s shows an English word",
  async (table) => {
    const page = await open.apart(HAND, { locale: "zh-TW" });
    await page.locator(".table-picker select").selectOption(table);
    for (const place of [0, 1, 2, 3]) {
      await page.locator("nav button").nth(place).click();
      // A ruleset gives its source's title or author untranslated.
      const text = (await page.locator("main").innerText()).replace(
        /Singapore Mahjong Guide|Alan Kwan|Vitaly Novikov/,
        "",
      );
      const words = text.match(/[A-Za-z]{4,}/g) ?? [];
      expect(words.filter((word) => !["JSON", "withHouseRules"].includes(word))).toEqual([]);
    }
  },
);

test("a language that is chosen is kept", async () => {
  const page = await open(HAND);
  await page.getByLabel("Language").selectOption("ja");
  await headline(page).toBe("2 翻 30 符");
  await page.reload();
  await eventually(() => page.title()).toContain("手牌");
});

test("each translation has the blanks of its English", () => {
  const files = readdirSync("docs/playground", { recursive: true }).filter((file) => /[/\\]words\.ts$/.test(file));
  const text = files.map((file) => readFileSync(`docs/playground/${file}`, "utf8")).join("");
  const phrases = [...text.matchAll(/: (\[\s*"[\s\S]*?",?\s*\]),$/gm)].map(([, list]) =>
    new Function(`return ${list}`)(),
  );
  const blanksOf = (phrase) => [...new Set(phrase.match(/\{\w+/g))].sort().join();
  expect(phrases.length).toBeGreaterThan(200);
  expect(phrases.filter((four) => new Set(four.map(blanksOf)).size > 1)).toEqual([]);
});
