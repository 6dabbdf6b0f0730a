// The chows, pungs and kongs that a discard makes.

import type { Rules } from "../../compile/rules.js";
import type { CheckedHand } from "../../hand/check.js";
import { alike, CHOWS, type TileGroup } from "../../hand/group.js";
import { hasChowFrom } from "../../hand/setup.js";
import { countJokers, countOf } from "../../tiles/counts.js";
import { JOKER } from "../../tiles/tile.js";
import { leftOf, WINDS } from "../../tiles/wind.js";
import type { ParsedMeld } from "../../types/hand.js";
import { isAllowed, listChoices, redOf, writeChoice } from "./choices.js";

/** `hand` holds the discard, as its winning tile. */
export function listSets(hand: CheckedHand, rules: Rules): ParsedMeld[] {
  const { winningTile: tile, from, context, holding } = hand;
  const jokers = countJokers(holding.concealed);
  const sets: TileGroup[] = [];
  if (from === leftOf(context.seat, rules.setup.seats.players, context.out)) {
    for (let first = Math.max(0, tile - 2); first <= tile; first++) {
      if (!hasChowFrom(first, rules.supply)) continue;
      const lacking = CHOWS[first].members.filter((member) => countOf(holding.concealed, member) === 0).length;
      if (lacking <= jokers) sets.push(CHOWS[first]);
    }
  }
  for (let size = 3; size <= Math.min(4, countOf(holding.concealed, tile) + jokers); size++)
    sets.push(alike(tile, size));
  const melds: ParsedMeld[] = [];
  for (const set of sets) {
    if (!isAllowed(set.claimedFrom(from, false), hand, rules)) continue;
    const places = set.members.filter((_, place) => place !== set.members.indexOf(tile));
    for (const choice of listChoices([hand.winsOnRed ? redOf(tile) : tile], places, hand)) {
      // One natural and two jokers are a pung, and a joker beside two neighbours makes either of two chows.
      if (set.kind === "chow" && choice[1] === JOKER && choice[2] === JOKER) continue;
      const tiles = writeChoice(choice);
      if (jokers === 0 || !melds.some((meld) => meld.tiles.join() === tiles.join()))
        melds.push({ tiles, from: WINDS[from] });
    }
  }
  return melds;
}
