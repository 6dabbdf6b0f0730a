// From a sheet in format 1 to the latest. Its entries were already paid, so each must move the money that it moved.

import type { Game, HouseRules, Pattern, PatternChange } from "mahjong-scoring";
import { gameSchema, houseRulesSchema } from "mahjong-scoring/config";
import { tableOf } from "../state/table.js";
import type { Sheet } from "./sheet.js";

/**
 * Under format 1 a bare number was a row's value in an open hand too, and an object changed only the fields that it had.
 * This says so in full, wherever a new value would now also move the open one or turn the row on.
 */
function spellOut(change: PatternChange | undefined, row: Pattern | undefined): PatternChange | undefined {
  const open = typeof row?.open === "number" ? row.open : undefined;
  if (typeof change === "number") return open === undefined ? change : { value: change, open: change, off: false };
  if (typeof change !== "object" || change.value === undefined) return change;
  return { ...(open !== undefined && { open }), ...(row?.off && { off: true }), ...change };
}

function migrateHouseRules({ table, houseRules, card }: Sheet): HouseRules {
  const checked = houseRulesSchema["~standard"].validate(houseRules);
  if (!("value" in checked) || !checked.value.patterns) return houseRules;
  const { variants, add = [], fu, patterns } = checked.value;
  const { ruleset } = tableOf(table, { variants }, card);
  const rows = [...ruleset.patterns, ...(ruleset.fu?.patterns ?? []), ...add, ...(fu?.add ?? [])];
  const byId = new Map(rows.map((row) => [row.id, row]));
  const changes = Object.entries(patterns).map(([id, change]) => [id, spellOut(change, byId.get(id))]);
  return { ...houseRules, patterns: Object.fromEntries(changes) };
}

/** The ledger reads a game in format 1 too, but would take each entry that is added to it as agreed. */
function migrateGame(game: Game): Game {
  const checked = gameSchema["~standard"].validate(game);
  return "value" in checked ? checked.value : game;
}

/** A faulty part is left as it is, for `keepBooks` to name its fault. */
export function migrateSheet(sheet: Sheet): Sheet {
  return { ...sheet, houseRules: migrateHouseRules(sheet), game: migrateGame(sheet.game) };
}
