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
