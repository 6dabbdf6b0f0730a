// A hand goes between the Hand page and the score sheet, and is paid there as it was shown or after a question.

import { expect, test } from "vitest";
import {
  button,
  choose,
  contentOf,
  goTo,
  headline,
  netsIn,
  part,
  phone,
  pickTable,
  textsOf,
  typedHand,
  usePlayground,
} from "./player.js";
import {
  balances,
  edit,
  heading,
  rowForm,
  sayTotal,
  sayWho,
  start,
  stories,
  tiles,
  withSheets,
  won,
  write,
} from "./scorer.js";

const open = usePlayground();
const sheetOf = withSheets(open);
const asked = (page) => textsOf(page.locator(".handed > p"));
const HAND = "123m 456m 789m 33z [777z]";

async function tapIn(page, winner, from, text) {
  await sayWho(page, winner, from);
  await choose(page, "Score it by", "Tiles");
  await button(page, "Tap it in on the Hand page").click();
  await typedHand(page).fill(text);
}

test("Add to score sheet brings the winner, the discarder and the liable player, once", async () => {
  const page = await open("#table=hkos&tiles=123m+456m+789m+33z+[777z]&seat=south&from=west&liable=north");
  await button(page, "Add to score sheet").click();
  await start(page);
  await write(page);
  await stories(page).toEqual([expect.stringMatching(/^Bo wins 5 faan from Cy.*Di is liable/)]);
  await balances(page).toEqual(["0", "+64", "0", "−64"]);
  await page.reload();
  await choose(page, "Score it by", "Tiles");
  await contentOf(tiles(page)).toBe("");
});

test("a hand is edited on the Hand page and comes back to its own winner", async () => {
  const page = await sheetOf("riichi");
  await sayTotal(page, "Bo", "Di", "5");
  await button(page, "Add another winner of this tile").click();
  await choose(page, "Winner 2", "Cy");
  await choose(page.locator(".winner").last(), "Score it by", "Tiles");
  await button(page, "Tap it in on the Hand page").click();
  await typedHand(page).fill("23m 567p 234678s 88p 4m");
  await button(page, "Add to score sheet").click();
  await page.getByLabel("No indicators count").check();
  await button(page, "Edit the hand").click();
  await button(page, "Add to score sheet").click();
  await write(page);
  // Pinfu and All Simples.
  await balances(page).toEqual(["0", "+8,000", "+2,000", "−10,000"]);
});

test("a handed win replaces no filled form, and is not scored by other rules unasked", async () => {
  const page = await sheetOf("hkos");
  await sayTotal(page, "Di", "Ann", "3");
  const handOver = async () => {
    await goTo(page, "Hand");
    await typedHand(page).fill("123m 456m 789m 33z [777z]");
    await button(page, "Add to score sheet").click();
  };
  await handOver();
  await textsOf(page.locator(".handed > p")).toEqual([expect.stringContaining("already has a win")]);
  await button(page, "Leave it out").click();
  await write(page);
  await pickTable(page, "singapore");
  await handOver();
  await textsOf(page.locator(".handed > p")).toEqual([expect.stringMatching(/Singapore.*Hong Kong/)]);
  await heading(page).toEqual([expect.stringContaining("Hong Kong")]);
  await button(page, "Start another sheet").click();
  await start(page);
  await heading(page).toEqual([expect.stringContaining("Singapore")]);
  await contentOf(tiles(page)).toContain("777z");
  await button(page, "Open").click();
  await balances(page).toEqual(["−16", "−8", "−8", "+32"]);
});

test.each([
  ["As the Hand page says", ["+96", "−32", "−32", "−32"]],
  ["As the form says", ["+64", "−16", "−32", "−16"]],
])("east's self-draw may be meant or only cleared, so it is asked: %s", async (answer, nets) => {
  const page = await sheetOf("hkos");
  await tapIn(page, "Ann", "Cy", HAND);
  await choose(page, "Winning tile came from", "Wall");
  await button(page, "Add to score sheet").click();
  await asked(page).toEqual([expect.stringContaining("Ann wins a hand, self-drawn")]);
  await button(page, answer).click();
  await write(page);
  await balances(page).toEqual(nets);
});

test("a second winner's hand does not change who pays the first unasked", async () => {
  const page = await sheetOf("riichi");
  await sayTotal(page, "Bo", "Di", "5");
  await goTo(page, "Hand");
  await typedHand(page).fill("23m 567p 234678s 88p 4m");
  await choose(page, "Winner's seat", "West");
  await choose(page, "Winning tile came from", "East");
  await button(page, "Add to score sheet").click();
  await button(page, "Add it as another winner").click();
  await button(page, "As the form says").click();
  await choose(page, "Winner 2", "Cy");
  await page.getByLabel("No indicators count").check();
  await write(page);
  await balances(page).toEqual(["0", "+8,000", "+2,000", "−10,000"]);
});

test("a hand that the form sent out is asked about if it comes back under other rules", async () => {
  const page = await sheetOf("hkos");
  await tapIn(page, "Bo", "Cy", HAND);
  await pickTable(page, "singapore");
  await button(page, "Add to score sheet").click();
  await asked(page).toEqual([expect.stringMatching(/Singapore.*Hong Kong/)]);
});

test("a hand that only the sheet's rules let win can be brought back", async () => {
  const page = await sheetOf("hkos", [], { houseRules: { minimum: 0 } });
  await tapIn(page, "Bo", "Cy", "123m 456p 789m 33z [777z]");
  await headline(page).toBe("Below the minimum");
  await button(page, "Add to score sheet").click();
  await button(page, "Score it by this sheet's rules").click();
  await write(page);
  await stories(page).toEqual([expect.stringMatching(/^Bo wins 2 faan from Cy/)]);
});

test("the Hand page is told of a declaration, the counters and the deposits", async () => {
  const page = await sheetOf("riichi", [
    { type: "draw", aborted: true },
    { type: "ready", player: "Bo" },
  ]);
  await tapIn(page, "Bo", "Cy", "111m 456p 789s 99p 24s 3s");
  await netsIn(part(page, "Result")).toEqual(["0", "+2,600", "−1,600", "0", "−1,000"]);
  await button(page, "Add to score sheet").click();
  await page.getByLabel("No indicators count").check();
  await page.getByLabel("No hidden indicators count").check();
  await netsIn(page.locator(".preview")).toEqual(["0", "+2,600", "−1,600", "0"]);
  await choose(page, "Winner", "Di");
  await textsOf(page.locator(".entry-form summary")).toEqual(["How it was won"]);
});

test("the Hand page is told who is out", async () => {
  const page = await sheetOf("sichuan", [won("Bo", "Cy", 1)]);
  await tapIn(page, "Di", "Wall", "123456789m 234p 55p");
  await netsIn(part(page, "Result")).toEqual(["−2", "0", "−2", "+4"]);
});

test("on a phone, an old row's hand comes back to that row, in sight", async () => {
  const win = { type: "win", from: "Cy", winners: [{ player: "Bo", hand: { tiles: HAND, winningTile: "3z" } }] };
  const page = await sheetOf("hkos", [win, won("Di", "Ann", 3)], {}, phone(320));
  await edit(page, 1);
  await button(page, "Edit the hand").click();
  await page.getByLabel("Bonus tiles").fill("1f");
  await button(page, "Add to score sheet").click();
  await contentOf(rowForm(page).getByLabel("Bonus tiles", { exact: true })).toBe("1f");
  expect((await rowForm(page).boundingBox()).y).toBeCloseTo(62, -1);
  await button(page, "Save the change").click();
  await stories(page).toEqual([expect.stringMatching(/^Di wins/), expect.stringMatching(/^Bo wins 4 faan from Cy/)]);
});
