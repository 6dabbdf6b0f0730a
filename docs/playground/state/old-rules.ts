// House rules that the 0.2.0 page wrote, in storage, a link or a sheet. They must pay what they paid.

import type { HouseRules, Pattern, PatternChange } from "mahjong-scoring";
import { houseRulesSchema } from "mahjong-scoring/config";
import { tableOf } from "./table.js";

/**
 * There a bare number was a row's value in an open hand too, and an object changed only the fields that it had.
 * This says so in full, wherever a new value would now also move the open one or turn the row on.
 */
function spellOut(change: PatternChange | undefined, row: Pattern | undefined): PatternChange | undefined {
  const open = typeof row?.open === "number" ? row.open : undefined;
  if (typeof change === "number") return open === undefined ? change : { value: change, open: change, off: false };
  if (typeof change !== "object" || change.value === undefined) return change;
  return { ...(open !== undefined && { open }), ...(row?.off && { off: true }), ...change };
}

/** Faulty rules are left as they are, for their faults to be named. */
export function migrateHouseRules(table: string, houseRules: HouseRules, card: string): HouseRules {
  const checked = houseRulesSchema["~standard"].validate(houseRules);
  if (!("value" in checked) || !checked.value.patterns) return houseRules;
  const { variants, add = [], fu, patterns } = checked.value;
  const { ruleset } = tableOf(table, { variants }, card);
  const rows = [...ruleset.patterns, ...(ruleset.fu?.patterns ?? []), ...add, ...(fu?.add ?? [])];
  const byId = new Map(rows.map((row) => [row.id, row]));
  const changes = Object.entries(patterns).map(([id, change]) => [id, spellOut(change, byId.get(id))]);
  return { ...houseRules, patterns: Object.fromEntries(changes) };
}
