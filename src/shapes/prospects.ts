// Every hand has readings as an incomplete one, and hardly any wins so. Listing them all would take most of the time, so
// the usual demands of such a win, for jokers, pungs or a self-draw, are first held against the hand.

import { childrenOf } from "../data/condition-parts.js";
import type { CheckedHand } from "../hand/check.js";
import { copiesIn } from "../hand/holding.js";
import { countOf } from "../tiles/counts.js";
import { JOKER } from "../tiles/tile.js";
import { compileKinds } from "../tiles/tile-kinds.js";
import { NO_SEAT } from "../tiles/wind.js";
import type { Condition } from "../types/condition.js";
import type { ShapeScope } from "./shape.js";

/** False only if no reading of the tiles can meet the condition. */
type Prospect = (hand: CheckedHand) => boolean;

function prospectOf(condition: Condition | undefined, scope: ShapeScope): Prospect {
  if (condition === undefined) return () => true;
  const parts = childrenOf(condition, scope).map((part) => prospectOf(part, scope));
  if (typeof condition === "string") return parts[0] ?? (({ from }) => condition !== "self-drawn" || from === NO_SEAT);
  const { is = 1 } = condition;
  const least = typeof is === "number" ? is : (is.min ?? 0);
  if (least === 0) return () => true;
  if ("all" in condition) return (hand) => parts.every((part) => part(hand));
  if ("any" in condition) return (hand) => parts.some((part) => part(hand));
  if ("shapes" in condition && !condition.shapes.includes(scope.id)) return () => false;
  if ("tiles" in condition && condition.tiles === "J") return ({ holding }) => copiesIn(holding.all, JOKER) >= least;
  if ("groups" in condition && condition.groups.kind === "pung" && condition.groups.of !== undefined) {
    const tiles = compileKinds(condition.groups.of).ever.list();
    return ({ holding: { all } }) =>
      tiles.reduce((sum, tile) => sum + countOf(all, tile), countOf(all, JOKER)) >= 3 * least;
  }
  return () => true;
}

/** False only if no reading can meet any of the shape's conditions. An undefined one always holds. */
export function compileProspects(scope: ShapeScope): Prospect {
  let prospects: Prospect[] | undefined;
  return (hand) => {
    // Not before the first hand: shapes are compiled ahead of the conditions, and so before those are known to be sound.
    prospects ??= (scope.winsWhen ?? [undefined]).map((when) => prospectOf(when, scope));
    return prospects.some((prospect) => prospect(hand));
  };
}
