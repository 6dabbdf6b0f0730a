import { describe, expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { describeRuleset, score } from "../../src/index.js";
import {
  button,
  choose,
  contentOf,
  eventually,
  goTo,
  headline,
  netsIn,
  part,
  phone,
  pickFrom,
  pickTable,
  rack,
  tap,
  tapMeld,
  textsOf,
  typedHand,
  usePlayground,
} from "./player.js";

const open = usePlayground();
const badge = (page, id) => eventually(() => page.locator(`#${id} .badge`).textContent());

describe("a result", () => {
  test("a first visit shows an example, with each pattern and each payment", async () => {
    const page = await open();
    await headline(page).toBe("4 faan");
    await netsIn(page).toEqual(["−16", "+64", "−32", "−16"]);
    await textsOf(page.locator(".payments li")).toContain("West pays South Discard 32");
    await page.getByRole("button", { name: "Dragon Pung" }).focus();
    await eventually(() => page.locator('[data-lit="true"] .tile').count()).toBe(3);
    await page.getByRole("button", { name: "Half Flush" }).hover();
    await eventually(() => page.locator('[data-lit="true"] .tile').count()).toBe(14);
  });

  test("the table is picked once, and comes first in the comparison", async () => {
    const page = await open();
    await pickTable(page, "singapore");
    await headline(page).toBe("3 tai");
    await goTo(page, "Compare");
    await eventually(() => page.locator(".panels h2").count()).toBe(rulesets.length);
    expect(await page.locator(".panels h2").first().textContent()).toBe("Singapore");
    await page.goto(page.url().split("#")[0]);
    await headline(page).toBe("Enter a hand");
    expect(await page.locator(".table-picker select").inputValue()).toBe("singapore");
    expect(await part(page, "Result").textContent()).toContain("What is your hand worth?");
    expect(await page.locator(".reason").count()).toBe(0);
  });

  test.each(rulesets)("every example of $id scores on the page as it does in the library", async (ruleset) => {
    const page = await open(`#table=${ruleset.id}`);
    const examples = describeRuleset(ruleset).patterns.filter(({ on, example }) => on && example);
    const shown = await button(page, "Examples").evaluate(async (menu, count) => {
      // The page redraws in a task of its own.
      const redrawn = () => new Promise((resolve) => setTimeout(resolve));
      const lines = [];
      for (let place = 0; place < count; place++) {
        menu.click();
        await redrawn();
        const item = document.querySelectorAll("dialog .items button")[place];
        item.click();
        await redrawn();
        const bar = document.querySelector(".score-bar p").textContent;
        lines.push(`${item.textContent}: ${bar.match(/^\d+|[\d,]+$/g)}`);
      }
      return lines;
    }, examples.length);
    const expected = examples.map(({ name, example }) => {
      const { total, net } = score(example, ruleset);
      return `${name}: ${total},${net[example.seat].toLocaleString("en")}`;
    });
    expect(shown).toEqual(expected);
  });

  test("han, fu, counters and deposits are each explained", async () => {
    const page = await open("#table=riichi&tiles=567p 88p 234567s (1111z)&seat=south&from=west");
    await page.getByLabel("Declared ready riichi", { exact: true }).check();
    await pickFrom(page, "Add to Indicators", "4 dots");
    await page.getByLabel("Counters").fill("1");
    await page.getByLabel("Deposits").fill("1");
    // Riichi, the round wind and a dora, with 20 + 10 + 32 fu, is a mangan.
    await headline(page).toBe("3 han 70 fu");
    await netsIn(page).toEqual(["0", "+9,300", "−8,300", "0", "−1,000"]);
    expect(await part(page, "Result").textContent()).toContain("South takes from the table");
  });

  test("the dealer's extra and instant payments are explained", async () => {
    const page = await open("#table=taiwanese-classic&tiles=112233m 123p 123789s 99s&seat=south&from=east&streak=2");
    await textsOf(page.locator(".payments li")).toEqual([expect.stringContaining("the dealer's extra of 5 tai")]);
    const three = await open("#table=malaysian&tiles=123456p 99p 777z (5555z)&seat=south");
    await netsIn(part(three, "Instant payments")).toEqual(["−2", "+4", "−2"]);
  });

  test("a refusal is in a player's words", async () => {
    const page = await open("#table=hkos&tiles=123m 456m 789m 33z [777z]&seat=south&from=west");
    await page.getByLabel("Drawn after a kong").check();
    await headline(page).toBe("No win");
    expect(await page.locator(".reason").textContent()).not.toMatch(/kong-replacement|events|winningTile/);
  });
});

describe("a result says what a player needs", () => {
  const row = (page, name) => page.locator(".patterns li", { hasText: name });

  test("a dora lights its tile alone", async () => {
    const page = await open("#table=riichi&tiles=567p 88p 234067s (1111z)&seat=south&indicators=4p");
    const lit = () => page.locator('[data-lit="true"] svg').evaluateAll((all) => all.map((tile) => tile.ariaLabel));
    await row(page, /^Dora/).hover();
    await eventually(lit).toEqual(["5 dots"]);
    await row(page, "Red Five").hover();
    await eventually(lit).toEqual(["red 5 bamboo"]);
  });

  test("the dealer's multiple is told only where it was paid", async () => {
    const page = await open("#table=riichi&tiles=234m 567p 55s 345s 678s&seat=south&from=east");
    await headline(page).toBe("2 han 30 fu");
    expect(await part(page, "Result").textContent()).not.toContain("dealer");
    await choose(page, "Winning tile came from", "Wall");
    await textsOf(page.locator(".result .note")).toContain("The dealer's share is multiplied by 2.");
  });

  test("it marks a changed value, a picked one, and a row that does not count toward the minimum", async () => {
    const page = await open(
      '#table=hkos&tiles=123m 456m 789m 33z [777z]&seat=south&from=west&hkos.house={"patterns":{"half-flush":4}}',
    );
    await textsOf(page.locator(".patterns li:has(.mark)")).toContainEqual(
      expect.stringMatching(/Half Flush.*house rule/),
    );
    await open("#table=american&tiles=1111m 111p 1s 666z FFF");
    await textsOf(page.locator(".mark")).toEqual(["value picked by this project"]);
    await open("#table=riichi&tiles=234m 567p 99s 678s [345s]&seat=south&from=west&indicators=1m");
    await headline(page).toBe("Below the minimum");
    await textsOf(row(page, /^Dora/).locator(".mark")).toEqual(["not toward the minimum"]);
  });

  test("a hand is not ready to win if no wait can", async () => {
    await headline(await open("#table=riichi&tiles=234m 567p 99s 67s [345s]&seat=south")).toBe("No wait can win");
  });

  test.each([
    ["tiles=11111m", "Type or paste the hand", /1 characters is there more often/],
    ["tiles=123m 45", "Type or paste the hand", /^Cannot read from character 6 on. "45" has no suit. End plain/],
    ["tiles=1111m&indicators=1m", "Indicators", /1 characters is there more often/],
    ["tiles=1m&counters=5000", "Counters", /too large/],
  ])("%s is flagged at its field", async (fragment, label, fault) => {
    const page = await open(`#table=riichi&${fragment}`);
    await textsOf(page.locator(".fault")).toEqual([expect.stringMatching(fault)]);
    expect(await page.getByLabel(label, { exact: true }).getAttribute("aria-invalid")).toBe("true");
  });
});

describe("what only some tables have", () => {
  test("a north is set aside, and scores a han", async () => {
    const page = await open("#table=riichi-three-player&tiles=234567p 55s 345s 678s&seat=south&from=west");
    await headline(page).toBe("2 han 30 fu");
    await page.getByRole("toolbar", { name: "Set aside" }).getByRole("button").click();
    await headline(page).toBe("3 han 30 fu");
  });

  test("a seat that is out pays nothing, and a tile of the void suit cannot win", async () => {
    const page = await open("#table=sichuan&tiles=123456p 789s 11s 234s");
    await page.getByRole("group", { name: "Out of the hand" }).getByLabel("West").check();
    await netsIn(page).toEqual([
      expect.stringMatching(/^\+/),
      expect.stringMatching(/^−/),
      "0",
      expect.stringMatching(/^−/),
    ]);
    await choose(page, "Void suit", "Dots");
    await headline(page).toBe("No win");
    await headline(await open(new URL(page.url()).hash)).toBe("No win");
  });

  test("a table's own event is ticked", async () => {
    const house = JSON.stringify({ add: [{ id: "birthday", name: "Birthday", value: 2, announced: true }] });
    const page = await open(
      `#table=hkos&tiles=123m 456m 789m 33z [777z]&bonus=1f&seat=south&from=west&hkos.house=${house}`,
    );
    await headline(page).toBe("4 faan");
    await page.getByRole("checkbox", { name: "Birthday" }).check();
    await headline(page).toBe("6 faan");
  });
});

describe("an unfinished hand", () => {
  test("it says how far it is, what helps, and what to discard", async () => {
    const page = await open("#table=hkos&tiles=123m 456m 78m 33z [777z]&seat=south");
    await headline(page).toBe("Ready to win");
    await textsOf(page.locator(".helps small")).toEqual(["3 left", "3 left", "4 left"]);
    await tap(page, "1p");
    await headline(page).toBe("No win");
    await button(page, "Discard 1 dots").click();
    await button(page, "Draw 9 characters").click();
    await headline(page).toMatch(/faan/);
    await typedHand(page).fill("123m 456m 78m 3z 1p [777z]");
    await headline(page).toBe("2 tiles from a win");
    await typedHand(page).fill("123m");
    await headline(page).toBe("11 more tiles to enter");
  });
});

describe("nothing is scored that was not entered", () => {
  test("a cleared hand keeps no extra set", async () => {
    const page = await open("#table=hkos&tiles=123m 456m 789m 33z [777z]&extra=222m");
    await button(page, "Clear").click();
    await tap(page, "123456789p 111z 55z");
    await goTo(page, "Compare");
    await badge(page, "hkos").toMatch(/faan/);
    await badge(page, "taiwanese-club").toBe("Another game");
    await badge(page, "taiwanese-classic").toBe("Another game");
  });

  test("Clear starts a fresh situation, and Undo brings the old one back after a reload", async () => {
    const page = await open("#table=taiwanese-club&tiles=112233m 123p 123789s 99s&round=south&bonus=15f&streak=2");
    await button(page, "Clear").click();
    await eventually(() => new URL(page.url()).hash).toMatch(/^#check=\w+&table=taiwanese-club$/);
    await page.reload();
    await button(page, "Undo").click();
    await contentOf(page.getByLabel("Dealer's streak")).toBe("2");
    await button(page, "Redo").click();
    await contentOf(typedHand(page)).toBe("");
  });

  test("a value stays in sight at a table that has no use for it", async () => {
    const page = await open("#table=riichi&tiles=123m 456m 789m 33z [777z]&counters=3");
    await pickTable(page, "hkos");
    await headline(page).toMatch(/faan/);
    expect(await page.getByLabel("Counters").inputValue()).toBe("3");
    expect(await page.getByLabel("Indicators", { exact: true }).count()).toBe(0);
  });

  test("a field that cannot be read is flagged, stops the score, and leaves the editor working", async () => {
    const page = await open("#table=hkos&tiles=123m 456m 789m 3z [777z]");
    const bonus = page.getByLabel("Bonus tiles", { exact: true });
    await bonus.fill("2");
    await tap(page, "3z");
    await eventually(() => typedHand(page).inputValue()).toBe("123456789m 33z [777z]");
    expect(await bonus.getAttribute("aria-invalid")).toBe("true");
    expect(await typedHand(page).getAttribute("aria-invalid")).toBe("false");
    await headline(page).toBe("Check Bonus tiles");
    await typedHand(page).fill("123m 45");
    await tap(page, "1p");
    await eventually(() => typedHand(page).inputValue()).toBe("123m 1p 45");
  });
});

describe("the editor", () => {
  test("mending another tile keeps the winning one, which is marked", async () => {
    const page = await open("#table=singapore&seat=south&from=west", phone(390));
    await tap(page, "123456m 173p 99564s");
    await button(rack(page), "7 dots").click();
    await button(page, "Remove").click();
    await tap(page, "2p");
    await headline(page).toBe("4 tai");
    expect(await rack(page).locator(".winning svg").getAttribute("aria-label")).toBe("4 bamboo (the winning tile)");
    await button(rack(page), "2 dots").click();
    await button(page, "Won on this").click();
    await headline(page).not.toBe("4 tai");
  });

  test("a double tap and an arrow key on a menu change nothing", async () => {
    const page = await open("#table=riichi&tiles=123456m");
    await button(rack(page), "2 characters").dblclick();
    await button(page, "Done").click();
    for (const menu of ["Examples", "Add to Indicators"])
      for (const key of ["ArrowDown", "ArrowDown", "Enter", "ArrowDown", "Escape"]) {
        if (key === "ArrowDown" && !(await page.getByRole("dialog").count())) await button(page, menu).focus();
        await page.keyboard.press(key);
      }
    expect(await typedHand(page).inputValue()).toBe("123456m");
    expect(await button(page, "Undo").isDisabled()).toBe(true);
  });

  test("a tile from those that complete the hand leaves the winning tile where it was", async () => {
    // Pinfu, All Simples and two dora are 4 han 30 fu. Won on the closed 3m, the hand would lose Pinfu.
    const page = await open("#table=riichi&tiles=234m 567p 55s 345s 678s&seat=south&from=west&indicators=1m5p&win=8s");
    await netsIn(page).toEqual(["0", "+7,700", "−7,700", "0"]);
    await button(rack(page), "3 characters").click();
    await button(page, "Remove").click();
    await textsOf(page.locator(".helps li > span")).toEqual(["4 han 30 fu 4 left"]);
    await button(page, "Draw 3 characters").click();
    await netsIn(page).toEqual(["0", "+7,700", "−7,700", "0"]);
  });

  test("a meld that cannot exist is not offered", async () => {
    const page = await open("#table=malaysian");
    await choose(page, "A tap adds", "Claimed chow");
    for (const name of ["red dragon", "joker", "8 dots", "plum"]) {
      await eventually(() => button(page, `Add ${name}`).isDisabled()).toBe(true);
      await button(page, `Add ${name}`).click({ force: true });
    }
    await tap(page, "7p");
    await eventually(() => typedHand(page).inputValue()).toBe("[789p]");
    await choose(page, "A tap adds", "Claimed pung");
    await eventually(() => button(page, "Add joker").isDisabled()).toBe(true);
    expect(await button(page, "Add 1 characters").count()).toBe(0);
    await pickTable(page, "american");
    await eventually(() => page.getByRole("radio", { name: "Claimed chow" }).count()).toBe(0);
  });

  test("a feeder is named by tapping, and is then liable", async () => {
    const page = await open("#table=hkos&seat=south", phone(320));
    await tap(page, "123m 99p");
    for (const dragon of ["5z", "6z", "7z"]) await tapMeld(page, "Pung", dragon);
    await textsOf(page.locator(".result .note")).toContainEqual(expect.stringContaining("would be liable"));
    await page.locator(".meld").last().click();
    await choose(page, "Fed by", "East");
    await netsIn(page).toEqual([expect.stringMatching(/^−/), expect.stringMatching(/^\+/), "0", "0"]);
    expect(await part(page, "Result").textContent()).toContain("East is liable.");
    await button(page, "Add to kong").click();
    await eventually(() => typedHand(page).inputValue()).toBe("123m 99p [555z] [666z] [777z+7z@east]");
  });

  test("on a card, flowers are in the hand and a joker goes into an exposure by tapping", async () => {
    const page = await open("#table=american");
    await tap(page, "125f");
    await textsOf(page.locator(".count")).toEqual(["3 of 14"]);
    await tapMeld(page, "Kong", "4p");
    await page.locator(".meld").click();
    await button(page.locator(".tools"), "Add joker").click();
    await eventually(() => typedHand(page).inputValue()).toBe("125f [444p J]");
  });

  test("flowers tapped at another table join the hand on a card", async () => {
    const page = await open("#table=hkos&tiles=1111m 111p 1s 666z");
    await tap(page, "125f");
    await pickTable(page, "american");
    await headline(page).toBe("25 points");
  });

  test.each(["【777z】", "［７７７ｚ］", "碰中"])(
    "a meld typed as %s stays a meld when a tile is tapped",
    async (meld) => {
      const page = await open(`#table=hkos&tiles=1p ${meld} 9s`);
      await tap(page, "2p");
      await eventually(() => typedHand(page).inputValue()).toBe("1p 9s 2p [777z]");
    },
  );

  test("it works by keyboard", async () => {
    const page = await open("#table=hkos");
    await button(page, "Add 1 characters").focus();
    for (const key of ["ArrowDown", "ArrowRight", "Enter", "Space"]) await page.keyboard.press(key);
    await eventually(() => typedHand(page).inputValue()).toBe("22p");
    await rack(page).getByRole("button").first().press("Delete");
    await eventually(() => typedHand(page).inputValue()).toBe("2p");
  });

  test("each bonus tile has its own English word and picture", async () => {
    const page = await open("#table=singapore");
    const tiles = page.getByRole("toolbar", { name: "Flowers" }).locator(".tile");
    await textsOf(tiles.locator("b")).toEqual(
      "Plum Orchid Chrys. Bamboo Spring Summer Autumn Winter Cat Rat Rooster Centipede".split(" "),
    );
    expect(new Set(await tiles.locator("svg > g").evaluateAll((all) => all.map((art) => art.innerHTML))).size).toBe(12);
  });
});
