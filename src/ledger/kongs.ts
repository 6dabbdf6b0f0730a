import type { Condition } from "../format/condition.js";
import type { Ruleset } from "../format/ruleset.js";
import { rangeOf } from "../language/conditions.js";

/** Whether only a player with a kong can meet this condition. An instant payment's id is its author's, and proves nothing. */
export function needsKong(condition: Condition, named: Ruleset["conditions"] = {}): boolean {
  if (typeof condition === "string")
    return Object.keys(named).includes(condition) && needsKong(named[condition], named);
  if (rangeOf(condition.is ?? 1).min === 0) return false;
  if ("all" in condition) return condition.all.some((part) => needsKong(part, named));
  if ("any" in condition) return condition.any.every((part) => needsKong(part, named));
  const filter =
    "groups" in condition
      ? condition.groups
      : "combo" in condition
        ? condition.combo
        : "linked" in condition
          ? condition.linked
          : {};
  return filter.kind === "kong" || filter.added === true || filter.size === 4;
}
