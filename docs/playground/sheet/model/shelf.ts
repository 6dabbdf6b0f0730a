// The sheets that this browser keeps: the open one, and a shelf of the others. Opening one shelves the last.

import { parseObject } from "../../state/json.js";
import { type Stored, stored } from "../../state/stored.js";
import type { Rules } from "../../state/table.js";
import type { Sheet } from "./sheet.js";
import { fileText, readSheet, storedText, Unreadable } from "./text.js";

export type Kept = Sheet | Unreadable;

export const openSheet: Stored<Kept | undefined> = stored("sheet", {
  read: (text) => (text ? readSheet(text) : undefined),
  write: (sheet) => (sheet ? storedText(sheet) : ""),
});

function readShelf(text: string): Kept[] {
  const { sheets } = parseObject(text) ?? {};
  return Array.isArray(sheets) ? sheets.map((each) => readSheet(String(each))) : [];
}

function listOfSheets(key: string): Stored<readonly Kept[]> {
  const write = (sheets: readonly Kept[]): string => JSON.stringify({ sheets: sheets.map(storedText) });
  return stored<readonly Kept[]>(key, { read: readShelf, write }, { steps: 0 });
}

/** The latest first. A sheet that is opened leaves its copy here, so that no undo can lose it. */
export const shelf: Stored<readonly Kept[]> = listOfSheets("shelf");

/** The last few that were erased, the latest first. */
export const erased: Stored<readonly Kept[]> = listOfSheets("erased-sheets");
const MOST_ERASED = 5;

function identity(sheet: Kept | undefined): number | string | undefined {
  return sheet instanceof Unreadable ? sheet.text : sheet?.id;
}

function without(sheets: readonly Kept[], sheet: Kept | undefined): Kept[] {
  return sheets.filter((each) => identity(each) !== identity(sheet));
}

export function otherSheets(): Kept[] {
  return without(shelf.value, openSheet.value);
}

/** Shelves the open sheet, and opens this one or none. */
export function switchTo(next: Sheet | undefined): void {
  const last = openSheet.value;
  if (last) shelf.change((sheets) => [last, ...without(sheets, last)]);
  openSheet.change(() => next);
}

export function discard(sheet: Kept): void {
  shelf.change((sheets) => without(sheets, sheet));
  erased.change((sheets) => [sheet, ...sheets].slice(0, MOST_ERASED));
}

export function restore(): void {
  const [last] = erased.value;
  if (last) shelf.change((sheets) => [last, ...without(sheets, last)]);
  erased.change((sheets) => sheets.slice(1));
}

/** A file replaces nothing, not even a later state of the same evening. */
export function openFromFile(sheet: Sheet, ownRules: Rules): void {
  const isCopy = (kept: Kept | undefined): kept is Sheet => kept !== undefined && fileText(kept) === fileText(sheet);
  switchTo([openSheet.value, ...otherSheets()].find(isCopy) ?? { ...sheet, id: Date.now(), ownRules });
}

/** Changes the latest state of the sheet that is shown, unless another tab has just put it away. */
export function changeSheet({ id }: Sheet, update: (latest: Sheet) => Sheet): void {
  openSheet.change((latest) =>
    latest && !(latest instanceof Unreadable) && latest.id === id ? update(latest) : latest,
  );
}
