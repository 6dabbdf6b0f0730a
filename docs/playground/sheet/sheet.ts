// An evening as it is stored. It holds its own rules, so that trying other house rules never rewrites the balances.

import { type Entry, explain, type Game, type HouseRules, type Ledger, ledger, ScoringError } from "mahjong-scoring";
import { type Attempt, attempt } from "../state/attempt.js";
import { isObject, parseObject } from "../state/json.js";
import { TABLE_IDS, type Table, tableOf } from "../state/table.js";
import { migrateSheet } from "./migrate.js";

export interface Sheet {
  format: 2;
  /** The id of a built-in ruleset. */
  table: string;
  houseRules: HouseRules;
  card: string;
  game: Game;
}

export function sheetAt({ id, house, card }: Table, game: Game): Sheet {
  return { format: 2, table: id, houseRules: house, card, game };
}

export function tableFor({ table, houseRules, card }: Sheet): Table {
  return tableOf(table, houseRules, card);
}

export function withEntries(sheet: Sheet, entries: readonly Entry[]): Sheet {
  return { ...sheet, game: { ...sheet.game, entries } };
}

export function add(sheet: Sheet, entry: Entry): Sheet {
  return withEntries(sheet, [...sheet.game.entries, entry]);
}

export function keepBooks(sheet: Sheet): Attempt<Ledger> {
  const { ruleset, cardFaults, houseFaults } = tableFor(sheet);
  const [fault] = [...cardFaults, ...houseFaults];
  if (fault) return { error: new ScoringError("bad-ruleset", `The rules have a fault. ${fault.message}`) };
  return attempt(() => ledger(sheet.game, ruleset));
}

/** Reads a saved sheet, or says why it is none. */
export function readSheet(text: string): Sheet | string {
  const { format, table, houseRules, card, game } = parseObject(text) ?? {};
  const isKnown = (format === 1 || format === 2) && typeof table === "string" && TABLE_IDS.includes(table);
  if (!isKnown || !isObject(houseRules) || typeof card !== "string" || !isObject(game))
    return "This is not a score sheet that this page saved.";
  const saved: Sheet = { format: 2, table, houseRules, card, game: game as unknown as Game };
  const sheet = format === 1 ? migrateSheet(saved) : saved;
  const { error } = keepBooks(sheet);
  if (!error) return sheet;
  return `${error.entry === undefined ? "This sheet" : `Entry ${error.entry + 1}`} has a fault. ${explain(error)}`;
}

export function download(text: string): void {
  const link = document.createElement("a");
  link.href = `data:application/json,${encodeURIComponent(text)}`;
  link.download = `mahjong-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
}
