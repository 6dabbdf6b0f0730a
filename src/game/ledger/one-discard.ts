// What the hands that win on one discard have in common.

import type { Rules } from "../../compile/rules.js";
import type { Context } from "../../hand/context.js";
import type { WrittenHand } from "../../hand/read.js";
import { impossible } from "../../hand/seats.js";
import { type TileIndex, withoutRed } from "../../tiles/tile.js";

type Shown = "indicators" | "hiddenIndicators";

export function checkOneTile(hands: readonly WrittenHand[], { supply }: Rules): void {
  if (new Set(hands.map(({ winningTile }) => supply.readAs[winningTile])).size > 1)
    impossible("winningTile", "different-tiles", "The winners name different winning tiles. One discard is one tile.");
}

function refuseDifferent(field: Shown): never {
  const message = `The winners give different ${field}. Give them all the same, or give them once.`;
  return impossible(field, "different-indicators", message);
}

/** As any winner lists them. */
function findShown(hands: readonly WrittenHand[], field: Shown): readonly TileIndex[] | undefined {
  const lists = hands.map(({ context }) => context[field]).filter((tiles) => tiles.length > 0);
  if (new Set(lists.map((tiles) => tiles.map(withoutRed).sort().join())).size > 1) refuseDifferent(field);
  return lists[0];
}

/** The hand, with what the books and the other winners say of it. `hands` are all the winners'. */
export function withKnown(
  hand: WrittenHand,
  hands: readonly WrittenHand[],
  declaredReady: boolean,
  { supply }: Rules,
): WrittenHand {
  const context: Context = { ...hand.context };
  if (declaredReady) context.events = [...context.events, "declared-ready"];
  const isReady = context.events.includes("declared-ready") || context.events.includes("first-turn-ready");
  for (const field of ["indicators", "hiddenIndicators"] as const) {
    const shown = supply.indicators && findShown(hands, field);
    if (!shown || (field === "hiddenIndicators" && !isReady)) continue;
    if (context[`${field}Given`] && context[field].length === 0) refuseDifferent(field);
    context[field] = shown;
    context[`${field}Given`] = true;
  }
  return { ...hand, context };
}
