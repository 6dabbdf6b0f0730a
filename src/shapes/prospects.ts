// Every hand has readings as an incomplete one, and hardly any wins so. Listing them all would take most of the time, so
// the usual demands of such a win, for jokers or for pungs, are first held against the tiles.

import type { Condition } from "../format/condition.js";
import { copiesIn, type Holding } from "../hand/holding.js";
import { countOf } from "../tiles/counts.js";
import { JOKER } from "../tiles/tile.js";
import { compileKinds } from "../tiles/tile-kinds.js";

/** False only if no reading of the tiles can meet the condition. */
type Prospect = (holding: Holding) => boolean;

function prospectOf(condition: Condition | undefined): Prospect {
  if (typeof condition !== "object") return () => true;
  const { is = 1 } = condition;
  const least = typeof is === "number" ? is : (is.min ?? 0);
  if ("all" in condition && least > 0) {
    const parts = condition.all.map(prospectOf);
    return (holding) => parts.every((part) => part(holding));
  }
  if ("tiles" in condition && condition.tiles === "J") return ({ all }) => copiesIn(all, JOKER) >= least;
  if ("groups" in condition && condition.groups.kind === "pung" && condition.groups.of !== undefined) {
    const tiles = compileKinds(condition.groups.of).ever.list();
    return ({ all }) => tiles.reduce((sum, tile) => sum + countOf(all, tile), countOf(all, JOKER)) >= 3 * least;
  }
  return () => true;
}

/** False only if no reading can meet any of the conditions. An undefined one always holds. */
export function compileProspects(conditions: readonly (Condition | undefined)[]): Prospect {
  let prospects: Prospect[] | undefined;
  return (holding) => {
    // Not before the first hand: shapes are compiled ahead of the conditions, and so before those are known to be sound.
    prospects ??= conditions.map(prospectOf);
    return prospects.some((prospect) => prospect(holding));
  };
}
