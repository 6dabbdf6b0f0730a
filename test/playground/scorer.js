// The things that a player does on the score sheet.

import { readFileSync } from "node:fs";
import { button, choose, netsIn, part, textsOf } from "./player.js";

export const PLAYERS = ["Ann", "Bo", "Cy", "Di"];

export const form = (page) => part(page, "What happened?");
export const rowForm = (page) => page.locator(".row-tools");
export const heading = (page) => textsOf(page.locator(".sheet-heading h2"));
export const tiles = (scope) => scope.getByRole("textbox", { name: "Tiles", exact: true });
export const balances = (page) => netsIn(part(page, "Balances"));
export const write = (page) => button(page, "Write it down").click();
export const question = (page) => textsOf(page.locator(".preview .question"));
export const refusal = (page) => textsOf(page.locator(".preview .reason"));
export const debts = (page) => textsOf(page.locator(".debts span"));
export const stories = (page) => textsOf(page.locator(".history > li > .story"));
export const edit = (page, number) => button(page, `Edit entry ${number}`).click();
export const tick = (scope, name) => scope.getByRole("checkbox", { name: new RegExp(`^${name} (×\\d+ )?\\d`) });
export const radio = (scope, group, name) =>
  scope.getByRole("group", { name: group, exact: true }).getByRole("radio", { name, exact: true });

/** An entry for a win by its total. */
export const won = (player, from, total, more) => ({ type: "win", from, winners: [{ player, total, ...more }] });

export function sheetText(table, entries = [], { houseRules = {}, players = PLAYERS, ...game } = {}) {
  return JSON.stringify({ format: 2, table, houseRules, card: "", game: { format: 2, players, entries, ...game } });
}

export function openFile(page, contents) {
  const file = { name: "sheet.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  return page.getByLabel("Open a saved sheet").setInputFiles(file);
}

/** The text of the file that a button within `scope` saves. */
export async function saveFile(page, scope = page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(scope, "Save as a file").click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Gives `sheetOf`, which opens the page with a sheet that has these entries. */
export function withSheets(open) {
  return async (table, entries, options, device) => {
    const page = await open(`#table=${table}&view=sheet`, device);
    await openFile(page, sheetText(table, entries, options));
    await part(page, "Balances").waitFor();
    return page;
  };
}

export async function start(page, names = PLAYERS) {
  for (const [place, name] of names.entries()) await page.getByPlaceholder(`Player ${place + 1}`).fill(name);
  await button(page, "Start the sheet").click();
}

export async function sayWho(scope, winner, from) {
  await choose(scope, "Winner", winner);
  await choose(scope, "Winning tile came from", from);
}

export async function sayTotal(scope, winner, from, total) {
  await sayWho(scope, winner, from);
  await choose(scope, "Score it by", "Total");
  await scope.getByLabel(/^Total \w/).fill(total);
}
