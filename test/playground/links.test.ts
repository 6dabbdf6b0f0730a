// People keep links. The fragments here were made by the first release's page, and must never be edited.

import { expect, test } from "vitest";
import {
  button,
  contentOf,
  eventually,
  goTo,
  headline,
  houseRules,
  linkOf,
  netsIn,
  pickTable,
  textsOf,
  typedHand,
  usePlayground,
} from "./player.js";
import released from "./released-links.json";

const open = usePlayground();

test.each(released)("a released link shows what it showed: $fragment", async ({ fragment, wins }) => {
  const page = await open(fragment);
  for (const [id, { worth, collects }] of Object.entries(wins)) {
    await textsOf(page.locator(`#${id} .badge`)).toEqual([worth]);
    await textsOf(page.locator(`#${id} [data-sign="1"] dd`)).toEqual([`+${collects.toLocaleString("en")}`]);
  }
});

test("a link holds the table, the hand, its situation and the house rules", async () => {
  const page = await open();
  await page.getByLabel("Last tile of the wall").check();
  await goTo(page, "House rules");
  await page.getByLabel("Stake").fill("10");
  await goTo(page, "Hand");
  await headline(page).toBe("5 faan");
  const nets = await page.locator(".nets dd").allTextContents();
  const again = await open(new URL(page.url()).hash);
  await headline(again).toBe("5 faan");
  await netsIn(again).toEqual(nets);
});

const HAND = "tiles=123m 456m 789m 33z [777z]&bonus=1f&seat=south&from=west";

/** The link that the page makes for what a fragment shows. */
async function remade(fragment) {
  const page = await open(fragment);
  await eventually(() => linkOf(page)).toContain("check=");
  return linkOf(page);
}

test("a link carries only its own table's rules, and an unfinished hand has one", async () => {
  const page = await open("#table=singapore&view=rules&tiles=123m");
  await page.getByLabel("Stake").fill("20");
  await pickTable(page, "hkos");
  await page.getByLabel("Stake").fill("10");
  await goTo(page, "Hand");
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  const link = decodeURIComponent(await page.evaluate(() => navigator.clipboard.readText()));
  expect(link).toMatch(/#check=\w+&table=hkos&tiles=123m&hkos.house=\{"stake":10\}$/);
});

test("a link that is cut anywhere says so, and scores nothing until asked", async () => {
  const link = await remade(`#table=hkos&${HAND}&hkos.house={"stake":10}`);
  const page = await open(link);
  await netsIn(page).toEqual(["−160", "+640", "−320", "−160"]);
  const headlines = await page.evaluate(async (whole) => {
    const seen = new Set();
    for (let end = "#check=".length; end < whole.length; end++) {
      const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      location.hash = whole.slice(0, end);
      await changed;
      seen.add(document.querySelector(".score-bar strong").textContent);
    }
    return [...seen];
  }, link);
  expect(headlines).toEqual(["Check the link"]);
  await page.reload();
  await textsOf(page.getByRole("alert")).toEqual([expect.stringContaining("cut short")]);
  await button(page, "Score it anyway").click();
  await headline(page).toBe("4 faan");
});

test("a link for a hand on the sender's own card says so", async () => {
  const page = await open("#table=american&view=rules&tiles=1111m 111p 1s 666z FFF");
  await page.getByLabel("The lines of your card").fill("[Mine]\nFFF 1111a 111b 1c GGG X45");
  await goTo(page, "Hand");
  await headline(page).toBe("45 points");
  await open(await linkOf(page));
  await textsOf(page.getByRole("alert")).toEqual([expect.stringContaining("another card")]);
  await headline(page).toBe("Check the link");
});

test("a link's rules are edited, reset and left without touching one's own", async () => {
  const page = await open("#table=singapore&view=rules");
  await page.getByLabel("Stake").fill("20");
  await pickTable(page, "hkos");
  await page.getByLabel("Stake").fill("10");
  const friend = await open.beside(page, '#table=hkos&view=rules&hkos.house={"cap":8}');
  await friend.getByLabel("Minimum faan").fill("1");
  await houseRules(friend).toEqual({ cap: 8, minimum: 1 });
  await button(friend, "Reset").click();
  await pickTable(friend, "singapore");
  await friend.getByLabel("Minimum tai").fill("2");
  await houseRules(friend).toEqual({ stake: 20, minimum: 2 });
  await pickTable(friend, "hkos");
  await button(friend, "Undo").click();
  await button(friend, "Use mine").click();
  await houseRules(friend).toEqual({ stake: 10 });
  await friend.goBack();
  await houseRules(friend).toEqual({ cap: 8, minimum: 1 });
  await houseRules(page).toEqual({ stake: 10 });
  await button(friend, "Save as mine").click();
  await houseRules(page).toEqual({ cap: 8, minimum: 1 });
  await button(page, "Undo").click();
  await houseRules(friend).toEqual({ stake: 10 });
});

test("a link with no house rules is not scored by one's own", async () => {
  const page = await open("#table=hkos&view=rules");
  await page.getByLabel("Stake").fill("10");
  const friend = await open.beside(page, `#table=hkos&${HAND}`);
  await netsIn(friend).toEqual(["−16", "+64", "−32", "−16"]);
  await button(friend, "Use mine").click();
  await netsIn(friend).toEqual(["−160", "+640", "−320", "−160"]);
});

test("Back and Forward move between the pages and keep the edits, and Back leaves a link", async () => {
  const page = await open(`#table=hkos&${HAND}`);
  const current = () => textsOf(page.locator('[aria-current="page"]'));
  await goTo(page, "House rules");
  await page.getByLabel("Stake").fill("10");
  await goTo(page, "Score sheet");
  await page.reload();
  await page.goBack();
  await current().toEqual(["House rules"]);
  await page.goBack();
  await netsIn(page).toEqual(["−160", "+640", "−320", "−160"]);
  await page.goForward();
  await current().toEqual(["House rules"]);
  await goTo(page, "Hand");
  await page.goto(`${page.url().split("#")[0]}#table=riichi&tiles=123p`);
  await contentOf(typedHand(page)).toBe("123p");
  await page.goBack();
  await headline(page).toBe("4 faan");
});

test("a visitor's text is shown only as text", async () => {
  const markup = "<img src=x>";
  const page = await open(
    `#${new URLSearchParams({ table: "hkos", tiles: markup, "hkos.cap": markup, seat: markup })}`,
  );
  await textsOf(page.getByRole("alert")).toEqual([expect.stringContaining(markup)]);
  await goTo(page, "House rules");
  await button(page, "Reset").click();
  await goTo(page, "Score sheet");
  await page.getByLabel("East, who deals first").fill(markup);
  await button(page, "Start the sheet").click();
  await eventually(() => page.locator(".nets dt").first().textContent()).toContain(markup);
  expect(await page.locator("img").count()).toBe(0);
});
