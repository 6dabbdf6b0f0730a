// The different ways to make a meld from concealed tiles, where some are red fives or jokers.

import type { Rules } from "../../compile/rules.js";
import type { CheckedHand } from "../../hand/check.js";
import type { TileGroup } from "../../hand/group.js";
import { holdsVoidSuit } from "../../hand/void-suit.js";
import { listImpossible } from "../../scoring/road/check.js";
import { countOf } from "../../tiles/counts.js";
import { FIRST_RED_FIVE, JOKER, rankOf, suitOf, type TileIndex, tileId, withoutRed } from "../../tiles/tile.js";
import type { Tile } from "../../types/hand.js";

export function redOf(five: TileIndex): TileIndex {
  return FIRST_RED_FIVE + suitOf(five);
}

/** The concealed copies of a tile as it is written: a red five is no plain one. */
function countConcealed(written: TileIndex, { holding }: CheckedHand): number {
  const tile = withoutRed(written);
  const reds = Number(holding.redFives.some((red) => red.tile === tile && red.meld === undefined));
  return written === tile ? countOf(holding.concealed, tile) - reds : reds;
}

/** In tile order, with a red five before the plain ones. */
export function writeChoice(tiles: readonly TileIndex[]): Tile[] {
  return [...tiles].sort((a, b) => withoutRed(a) - withoutRed(b) || b - a).map(tileId);
}

/** Each way to add concealed tiles to `fixed` for these places. Plain tiles come first, then a red five, then jokers. */
export function listChoices(
  fixed: readonly TileIndex[],
  places: readonly TileIndex[],
  hand: CheckedHand,
): TileIndex[][] {
  const choices: TileIndex[][] = [];
  const fill = (chosen: TileIndex[], place: number, earliest: number): void => {
    if (place === places.length) {
      choices.push(chosen);
      return;
    }
    const tile = places[place];
    const options = rankOf(tile) === 5 && suitOf(tile) < 3 ? [tile, redOf(tile), JOKER] : [tile, JOKER];
    // Like places are filled in the order of the options, so that no choice is found twice.
    for (let at = tile === places[place - 1] ? earliest : 0; at < options.length; at++) {
      const used = chosen.reduce((sum, each) => sum + Number(each === options[at]), 0);
      if (used < countConcealed(options[at], hand)) fill([...chosen, options[at]], place + 1, at);
    }
  };
  fill([...fixed], 0, 0);
  return choices;
}

/** False for the void suit, and for a meld that makes an impossible situation. Events are of a win, so they are left out. */
export function isAllowed(meld: TileGroup, hand: CheckedHand, rules: Rules): boolean {
  const { supply } = rules;
  // With melds in two suits, only the third can be the void one.
  const melded = supply.voidSuit && hand.context.voidSuit === undefined ? hand.holding.melds : [];
  if (
    holdsVoidSuit(
      melded.reduce((kinds, each) => kinds.union(each.kinds), meld.kinds),
      hand.context,
      supply,
    )
  )
    return false;
  if (rules.impossible.length === 0) return true;
  const before = { ...hand, circumstances: 0 };
  const { melds, isOpen } = hand.holding;
  const holding = { ...hand.holding, melds: [...melds, meld], isOpen: isOpen || meld.claimed };
  const after = listImpossible({ ...before, holding }, rules);
  return after.length === 0 || after.every((rule) => listImpossible(before, rules).includes(rule));
}
