import { isObject } from "../../state/json.js";
import { type Rules, tableFor } from "../../state/table.js";

function inKeyOrder(_: string, value: unknown): unknown {
  return isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** What the rules come to. House rules that restate the usual change only a ruleset's id, or spell out its stake. */
function substanceOf(rules: Rules): string {
  const { ruleset, about } = tableFor(rules);
  return JSON.stringify({ ...ruleset, id: rules.table, stake: about.stake }, inKeyOrder);
}

/** Whether they play alike, however they are written. */
export function areSameRules(a: Rules, b: Rules): boolean {
  return a.table === b.table && (JSON.stringify(a) === JSON.stringify(b) || substanceOf(a) === substanceOf(b));
}
