import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, choose, goTo, netsIn, part, phone, textsOf, usePlayground } from "./player.js";

const open = usePlayground();
const balances = (page) => netsIn(part(page, "Balances"));
const write = (page) => button(page, "Write it down").click();

async function start(page, names = ["Ann", "Bo", "Cy", "Di"]) {
  for (const [place, name] of names.entries()) await page.getByPlaceholder(`Player ${place + 1}`).fill(name);
  await button(page, "Start the sheet").click();
}

async function sayWho(page, winner, from) {
  await choose(page, "Winner", winner);
  await choose(page, "Winning tile came from", from);
}

test("an evening is kept by tiles and by patterns, undone, reloaded, saved and opened", async () => {
  const page = await open("", phone(390));
  await button(page, "Add to score sheet").click();
  await start(page);
  await sayWho(page, "Bo", "Cy");
  await write(page);
  await balances(page).toEqual(["−16", "+64", "−32", "−16"]);

  await sayWho(page, "Di", "Ann");
  await choose(page, "Score it by", "Patterns");
  await page.getByLabel("Dragon Pung").check();
  expect(await button(page, "Write it down").isDisabled()).toBe(true);
  await page.getByLabel("Half Flush").check();
  await write(page);
  const afterTwo = ["−48", "+48", "−48", "+48"];
  await balances(page).toEqual(afterTwo);
  await textsOf(part(page, "Who owes whom").locator("li")).toEqual([
    expect.stringMatching(/^Ann owes .* 48$/),
    expect.stringMatching(/^Cy owes .* 48$/),
  ]);
  await button(page, "Undo").click();
  await balances(page).toEqual(["−16", "+64", "−32", "−16"]);
  await button(page, "Redo").click();
  await page.reload();
  await balances(page).toEqual(afterTwo);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").click()]);
  const buffer = readFileSync(await download.path());
  await button(page, "Close the sheet").click();
  await button(page, "Erase it from this browser").click();
  const openFile = (contents) =>
    page
      .getByLabel("Open a saved sheet")
      .setInputFiles({ name: "sheet.json", mimeType: "application/json", buffer: Buffer.from(contents) });
  await openFile("[1, 2]");
  await textsOf(page.getByRole("alert")).toEqual([expect.stringContaining("not a score sheet")]);
  await openFile(String(buffer).replace('"player": "Di"', '"player": "Ed"'));
  await textsOf(page.getByRole("alert")).toEqual([expect.stringContaining("Entry 2")]);
  await openFile(buffer);
  await balances(page).toEqual(afterTwo);
});

test("a sheet keeps its rules until it is told to change them", async () => {
  const page = await open("#table=hkos&view=sheet");
  await start(page);
  await sayWho(page, "Bo", "Cy");
  await choose(page, "Score it by", "Total");
  await page.getByLabel("Total faan").fill("4");
  await write(page);
  await goTo(page, "House rules");
  await page.getByLabel("Stake").fill("10");
  await goTo(page, "Score sheet");
  await balances(page).toEqual(["−16", "+64", "−32", "−16"]);
  await button(page, "Rescore it by the new rules").click();
  await balances(page).toEqual(["−160", "+640", "−320", "−160"]);
});

test("deposits, a drawn hand, counters and two winners", async () => {
  const page = await open("#table=riichi&view=sheet");
  await start(page);
  await choose(page, "Kind of entry", "Ready");
  await choose(page, "Who declares ready", "Ann");
  await write(page);
  await choose(page, "Kind of entry", "No winner");
  await page.getByRole("group", { name: "Who was ready?" }).getByLabel("Ann").check();
  await write(page);
  await balances(page).toEqual(["+2,000", "−1,000", "−1,000", "−1,000"]);
  await choose(page, "Score it by", "Total");
  for (const winner of ["Bo", "Cy"]) {
    await sayWho(page, winner, "Ann");
    await page.getByLabel("Total han").fill("1");
    await page.getByLabel("Fu", { exact: true }).fill("30");
    if (winner === "Bo") await button(page, "Add another winner of this tile").click();
  }
  await write(page);
  // Each is paid 1,000, and Bo, who is nearer, also takes the counter and the deposit.
  await balances(page).toEqual(["−300", "+1,300", "0", "−1,000"]);
});

const refusal = (page) => textsOf(page.locator(".preview .reason"));
const sheetWith = async (fields) => {
  const page = await open(`#${new URLSearchParams({ view: "sheet", ...fields })}`);
  await start(page);
  return page;
};

test("a new sheet is judged, unless the table agrees", async () => {
  const page = await sheetWith({ table: "hkos" });
  await sayWho(page, "Bo", "Wall");
  await page.getByLabel("Half Flush").check();
  await write(page);
  // Self-Draw is added, for 4 faan.
  await balances(page).toEqual(["−32", "+96", "−32", "−32"]);
  await sayWho(page, "Ann", "Wall");
  await choose(page, "Score it by", "Total");
  await page.getByLabel("Total faan").fill("2");
  await refusal(page).toEqual([expect.stringContaining("2 of the 3")]);
  await page.getByLabel("The table agrees").check();
  await write(page);
  await balances(page).toEqual(["−8", "+88", "−40", "−40"]);
  const { game } = JSON.parse(await page.evaluate(() => localStorage.getItem("mahjong-scoring.sheet")));
  expect([game.format, ...game.entries.map(({ agreed }) => agreed)]).toEqual([2, undefined, true]);
});

test("ticks are asked whether the hand was closed, unless one of them says", async () => {
  const page = await sheetWith({ table: "riichi" });
  await sayWho(page, "Bo", "Cy");
  await page.getByLabel("Half Flush").check();
  await page.getByLabel("Fu", { exact: true }).fill("40");
  await refusal(page).toEqual([expect.stringContaining("missing")]);
  await choose(page, "The hand was", "Open");
  await netsIn(page.locator(".preview")).toEqual(["0", "+2,600", "−2,600", "0"]);
  await choose(page, "The hand was", "Not said");
  await page.getByRole("checkbox", { name: /^Riichi 1/ }).check();
  await write(page);
  await balances(page).toEqual(["0", "+8,000", "−8,000", "0"]);
});

test("a ready winner is asked for both kinds of indicator, and none is an answer", async () => {
  const page = await sheetWith({ table: "riichi", tiles: "23m 567p 234678s 88p 4m" });
  await choose(page, "Kind of entry", "Ready");
  await choose(page, "Who declares ready", "Bo");
  await write(page);
  await sayWho(page, "Bo", "Cy");
  await choose(page, "Score it by", "Tiles");
  await refusal(page).toEqual([expect.stringContaining("every dora indicator")]);
  await page.getByLabel("Dora indicators", { exact: true }).fill("1m");
  await refusal(page).toEqual([expect.stringContaining("every ura-dora indicator")]);
  await page.getByLabel("No ura-dora indicators").check();
  await write(page);
  // Riichi, Pinfu, All Simples and one dora.
  await balances(page).toEqual(["0", "+7,700", "−7,700", "0"]);
});

test("a hand whose feeder could be liable is asked who is", async () => {
  const page = await sheetWith({ table: "hkos", tiles: "123m [555z] [666z] [777z] 99p" });
  await sayWho(page, "Bo", "Wall");
  await choose(page, "Score it by", "Tiles");
  await refusal(page).toEqual([expect.stringContaining("Say who is liable")]);
  await page.getByLabel("Liable for the whole table").selectOption("nobody");
  await write(page);
  await balances(page).toEqual(["−128", "+384", "−128", "−128"]);
});

test("a total is asked for the part that the liable player answers for", async () => {
  const page = await sheetWith({ table: "riichi", "riichi.house": '{"variants":["mahjong-soul"]}' });
  await sayWho(page, "Bo", "Wall");
  await choose(page, "Score it by", "Total");
  await page.getByLabel("Total han").fill("26");
  await page.getByLabel("Liable for the whole table").selectOption("Cy");
  await refusal(page).toEqual([expect.stringContaining("answers for")]);
  await page.getByLabel("The han that they answer for").fill("13");
  await write(page);
  await balances(page).toEqual(["−16,000", "+64,000", "−40,000", "−8,000"]);
});

test("a false win is asked for its cause, and paying a debt leaves the balances", async () => {
  const page = await sheetWith({ table: "chinese-official" });
  await choose(page, "Kind of entry", "False win");
  await choose(page, "Who declared it", "Bo");
  await choose(page, "On a tile from", "Cy");
  await refusal(page).toEqual([expect.stringContaining("missing")]);
  await choose(page, "Why it was no win", "Not a winning hand");
  await write(page);
  await choose(page, "Kind of entry", "Transfer");
  await choose(page, "From", "Bo");
  await choose(page, "To", "Ann");
  await page.getByLabel("Amount").fill("20");
  await page.getByLabel("It pays what is owed").check();
  await write(page);
  await textsOf(part(page, "Who owes whom").locator("li")).toEqual(["Bo owes Cy 20", "Bo owes Di 20"]);
  await balances(page).toEqual(["+20", "−60", "+20", "+20"]);
});

test("three players, an instant payment, a transfer and a newcomer", async () => {
  const page = await open("#table=malaysian&view=sheet");
  await start(page, ["Ann", "Bo", "Cy"]);
  await choose(page, "Kind of entry", "Instant");
  await choose(page, "Who is paid", "Bo");
  await page.getByRole("combobox", { name: "For" }).selectOption("fed-kong");
  await choose(page, "Fed by", "Cy");
  await write(page);
  await choose(page, "Kind of entry", "Transfer");
  await choose(page, "From", "Ann");
  await choose(page, "To", "Cy");
  await page.getByLabel("Amount").fill("5");
  await write(page);
  await choose(page, "Kind of entry", "New game");
  await page.getByLabel("West").fill("Di");
  await write(page);
  await balances(page).toEqual(["−5", "+2", "+3", "0"]);
});
