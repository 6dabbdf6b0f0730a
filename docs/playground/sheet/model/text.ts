// A sheet as text: in a file, and in this browser's storage, which adds only what is under `here`.

import { type Game, ledger } from "mahjong-scoring";
import { gameSchema } from "mahjong-scoring/config";
import { attempt } from "../../state/attempt.js";
import { isObject, parseObject } from "../../state/json.js";
import { migrateHouseRules } from "../../state/old-rules.js";
import { type Rules, TABLE_IDS, tableFor } from "../../state/table.js";
import { faultText } from "../../words/names.js";
import { say } from "../words.js";
import { gameOf, type Sheet } from "./sheet.js";

/** Text that is no sheet. It is kept, since a later release or a text editor may yet open it. */
export class Unreadable {
  constructor(
    readonly text: string,
    /** In the language of the moment. */
    readonly cause: () => string,
  ) {}
}

function readRules(value: unknown): Rules | undefined {
  const { table, houseRules, card } = isObject(value) ? value : {};
  const isKnown = typeof table === "string" && TABLE_IDS.includes(table);
  return isKnown && isObject(houseRules) && typeof card === "string" ? { table, houseRules, card } : undefined;
}

/** The schema also brings a game in format 1 up to date, with each of its entries agreed. */
function readGame(value: unknown): Game | (() => string) {
  const checked = gameSchema["~standard"].validate(value);
  if ("value" in checked) return checked.value;
  const [{ path = [], message }] = "issues" in checked ? checked.issues : [];
  const [list, place] = path;
  const cause = `${path.slice(list === "entries" ? 2 : 0).join(".")} ${message}`.trim();
  return () =>
    list === "entries" && typeof place === "number"
      ? say.faultyEntry({ number: place + 1, cause })
      : say.faultyGame({ cause });
}

/** An entry that is well formed but does not fit is no reason to refuse a sheet. The books mark it. */
export function readSheet(text: string): Sheet | Unreadable {
  const saved = parseObject(text) ?? {};
  const written = readRules(saved);
  if (!written || (saved.format !== 1 && saved.format !== 2)) return new Unreadable(text, () => say.noSheet);
  const rules =
    saved.format === 1
      ? { ...written, houseRules: migrateHouseRules(written.table, written.houseRules, written.card) }
      : written;
  const { ruleset, cardFaults, houseFaults } = tableFor(rules);
  const [fault] = [...cardFaults, ...houseFaults];
  if (fault) return new Unreadable(text, () => say.faultyRules({ cause: fault.message }));

  const game = readGame(saved.game);
  if (typeof game === "function") return new Unreadable(text, game);
  const opening = { players: game.players, start: game.start, lastRound: game.lastRound };
  const { error } = attempt(() => ledger(gameOf(opening, []), ruleset));
  if (error) return new Unreadable(text, () => say.faultyGame({ cause: faultText(error) }));

  const { id, keys, ownRules } = isObject(saved.here) ? saved.here : {};
  const hasKeys = Array.isArray(keys) && keys.length === game.entries.length && keys.every(Number.isInteger);
  const rows = game.entries.map((entry, place) => ({ key: hasKeys ? keys[place] : place, entry }));
  return { id: typeof id === "number" ? id : 0, rules, ownRules: readRules(ownRules), opening, rows };
}

function fileOf({ rules, opening, rows }: Sheet): object {
  return { format: 2, ...rules, game: gameOf(opening, rows) };
}

export function fileText(sheet: Sheet | Unreadable): string {
  return sheet instanceof Unreadable ? sheet.text : JSON.stringify(fileOf(sheet), null, 2);
}

export function storedText(sheet: Sheet | Unreadable): string {
  if (sheet instanceof Unreadable) return sheet.text;
  const { id, rows, ownRules } = sheet;
  return JSON.stringify({ ...fileOf(sheet), here: { id, keys: rows.map(({ key }) => key), ownRules } });
}
