import axe from "axe-core";
import { describe, expect, test } from "vitest";
import {
  button,
  choose,
  DESKTOP,
  goTo,
  headline,
  phone,
  pickFrom,
  pickTable,
  tap,
  tapMeld,
  typedHand,
  usePlayground,
} from "./player.js";
import { edit, withSheets, won } from "./scorer.js";

const open = usePlayground();

/** What axe finds, and whatever reaches past the screen's edge or is too narrow for its own text. */
function listFaults(page) {
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const width = document.documentElement.clientWidth;
    const spills = [...document.querySelectorAll("button, select, input, textarea, table, .choice span, dd")].filter(
      (each) =>
        each.getBoundingClientRect().right > width + 0.5 ||
        (each.matches("button, span, dd") && each.scrollWidth > each.clientWidth + 1),
    );
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...spills.map((each) => `spills: ${each.outerHTML.slice(0, 120)}`),
      ...(document.documentElement.scrollWidth > width ? ["scrolls sideways"] : []),
    ];
  });
}

test.each([
  [320, "light", phone(320)],
  [390, "light", phone(390)],
  [390, "dark", phone(390)],
  [1280, "light", DESKTOP],
])("at %i px and %s, each page passes axe and fits the screen", async (_, colorScheme, device) => {
  const page = await open.apart("", { ...device, colorScheme });
  await page.evaluate(axe.source);
  const check = async (state) => expect.soft(await listFaults(page), state).toEqual([]);
  await check("a win");
  await goTo(page, "Compare");
  await check("the comparison");
  await pickTable(page, "malaysian");
  await goTo(page, "House rules");
  await page.getByLabel("Stake").fill("x");
  await check("house rules with a fault");
  await button(page, "Reset").click();
  for (const section of device.isMobile ? ["Patterns", "Money"] : []) {
    await choose(page, "Part of the rules", section);
    await check(section);
  }
  await goTo(page, "Score sheet");
  await check("a new sheet");
  await page.getByPlaceholder("Player 2").fill("Bartholomew-Alexander");
  await button(page, "Start the sheet").click();
  await choose(page, "Winner", "Player 1");
  await choose(page, "Winning tile came from", "Wall");
  await page.getByLabel("All Honours").check();
  await check("an entry");
  await goTo(page, "Hand");
  await typedHand(page).fill("111z 55z 99p [345p] [777z@south]");
  await page.locator(".meld").first().click();
  await check("a ready hand with a meld selected");
  await pickTable(page, "riichi");
  await pickFrom(page, "Examples", "Big Three Dragons");
  await check("large payments");
  await pickTable(page, "american");
  await typedHand(page).fill("FF 222m 44p J");
  await check("the nearest lines");
});

test.each(["zh-TW", "zh-CN", "ja"])("in %s, each page fits a narrow phone", async (locale) => {
  const page = await open.apart("#table=riichi&tiles=123m 456m 789m 33z [777z]", { ...phone(320), locale });
  await page.evaluate(axe.source);
  for (const place of [0, 1, 2, 3]) {
    await page.locator("nav button").nth(place).click();
    expect(await listFaults(page)).toEqual([]);
  }
});

test("on a phone, a flower's Remove and the rules' patterns are on the screen", async () => {
  const page = await open("#table=singapore&tiles=123m&bonus=12345678f 1234a", phone(320));
  await page.locator(".tray .piece").last().click();
  const { x, y, width, height } = await button(page, "Remove").boundingBox();
  expect([x > 0, x + width <= 320, y > 0, y + height <= 660]).toEqual([true, true, true, true]);
  await goTo(page, "House rules");
  await choose(page, "Part of the rules", "Patterns");
  expect((await page.locator(".pattern").first().boundingBox()).y).toBeLessThan(400);
});

describe.each([320, 390])("on a phone of %i px", (width) => {
  test("the score stays in sight, the tiles can be touched, and nothing moves under a finger", async () => {
    const page = await open("#table=taiwanese-club", phone(width));
    const palettePlace = () =>
      page.locator(".keys").evaluate((keys) => [keys.getBoundingClientRect().top + scrollY, keys.clientHeight]);
    const before = await palettePlace();
    for (const step of [
      () => tap(page, "123456789m 1f"),
      () => tapMeld(page, "Kong", "7z"),
      () => page.locator(".meld").click(),
      () => tap(page, "123p 99s"),
    ]) {
      await step();
      expect(await palettePlace()).toEqual(before);
    }
    await headline(page).toMatch(/tai/);
    const sizes = await page
      .locator(".piece:visible")
      .evaluateAll((all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
    expect(await page.locator(".rack").evaluate((rack) => rack.scrollHeight - rack.clientHeight)).toBe(0);
    for (const top of [0, 600]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      const { y, height } = await page.locator(".score-bar").boundingBox();
      expect(y).toBeGreaterThanOrEqual(0);
      expect(y + height).toBeLessThan(200);
    }
  });
});

test("at 320 px, a full score sheet passes axe and cuts no name or amount", async () => {
  const long = "Wolfeschlegelsteinhausenbergerdorff";
  const hand = { tiles: "23m 567p 234678s 88p 4m", winningTile: "4m", indicators: "1m" };
  const entries = [
    won(long, "Cy", 13),
    { type: "new-game" },
    { type: "win", from: "Ann", winners: [{ player: "Di", hand }] },
    won("Nobody here", "Cy", 13),
    won(long, "wall", 26),
  ];
  const options = { players: ["Ann", long, "Cy", "Di"], houseRules: { stake: 100 } };
  const page = await withSheets(open)("riichi", entries, options, phone(320));
  await edit(page, 3);
  await page.getByText("Mend names").click();
  await page.evaluate(axe.source);
  expect(await listFaults(page)).toEqual([]);
});

test("on a phone, a new sheet opens at its top, with three players side by side", async () => {
  const page = await open("#table=riichi-three-player&view=sheet", {
    ...phone(320),
    viewport: { width: 320, height: 400 },
  });
  await button(page, "Start the sheet").click();
  await page.locator("#balances").waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  const tops = await page.locator("#balances .nets > div").evaluateAll((all) => all.map((each) => each.offsetTop));
  expect(new Set(tops).size).toBe(1);
});
