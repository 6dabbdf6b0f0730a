// The tests that look at tiles, whichever groups they lie in.

import type { TileKinds } from "../format/condition.js";
import type { Layout } from "../readings/layout.js";
import { countOf, FOURS, HONOURS, lowestRank } from "../tiles/counts.js";
import { readFlat } from "../tiles/read-text.js";
import { withoutRed } from "../tiles/tile.js";
import { compileKinds, otherAt } from "../tiles/tile-kinds.js";
import { anyBit, BONUS_BITS, countBits, JOKER_BIT, otherBit, setOf, suitedBit } from "../tiles/tile-set.js";
import { type CompiledTest, everyGroup, NO_HITS, type Places, placesOfBonus, splitPlaces } from "./hits.js";

/** The groups that hold any of these kinds. */
export function placesHolding({ groups }: Layout, suited: number, other: number): Places {
  let places = 0;
  for (let place = 0; place < groups.length; place++) {
    places |= anyBit((groups[place].suited & suited) | (groups[place].other & other)) << place;
  }
  return places;
}

/** A hit for each tile of these kinds, in the hand or beside it. A joker is a joker, not what it stands for. */
export function compileTiles(source: TileKinds, counted: boolean): CompiledTest {
  const kinds = compileKinds(source);
  return (layout) => {
    const { holding, table } = layout.hand;
    const { groups } = layout;
    const suited = holding.suited & kinds.suited;
    const other = holding.other & otherAt(kinds, table);
    if ((suited | other) === 0) return NO_HITS;
    if (!counted) return [placesHolding(layout, suited, other) | placesOfBonus(other)];
    const hits = [...splitPlaces(placesOfBonus(other))];

    for (let place = 0; place < groups.length; place++) {
      const group = groups[place];
      const matching = countBits(group.suited & suited) + countBits(group.other & other);
      const naturals = countBits(group.suited) > 1 ? matching : matching * (group.size - group.jokers);
      for (let count = naturals + (other & JOKER_BIT ? group.jokers : 0); count > 0; count--) hits.push(1 << place);
    }
    return hits;
  };
}

/** One hit if the hand has no tile of another kind. Bonus tiles and jokers are not looked at. */
export function compileOnly(source: TileKinds): CompiledTest {
  const kinds = compileKinds(source);
  return (layout) => {
    const { holding, table } = layout.hand;
    const strangers =
      (holding.suited & ~kinds.suited) | (holding.other & ~(otherAt(kinds, table) | BONUS_BITS | JOKER_BIT));
    return strangers === 0 ? [everyGroup(layout)] : NO_HITS;
  };
}

/** One hit if all these tiles are held, each as often as it is written. */
export function compileContains(text: string): CompiledTest {
  const tiles = readFlat(text, "contains").map(withoutRed);
  const { suited, other } = setOf(tiles);
  const needs = [...new Set(tiles)].map((tile) => ({ tile, count: tiles.filter((each) => each === tile).length }));
  return (layout) => {
    const { holding } = layout.hand;
    if ((suited & ~holding.suited) | (other & ~holding.other)) return NO_HITS;
    for (const { tile, count } of needs) if (countOf(holding.held, tile) < count) return NO_HITS;
    return [placesHolding(layout, suited, other) | placesOfBonus(other)];
  };
}

/** A hit for each tile whose four copies lie in exactly this many groups. */
export function compileSpread(groupCount: number): CompiledTest {
  return (layout) => {
    const { held } = layout.hand.holding;
    let hits = NO_HITS;
    for (let suit = 0; suit <= HONOURS; suit++) {
      for (let fours = held[suit] & FOURS; fours !== 0; fours &= fours - 1) {
        const tile = suit * 9 + lowestRank(fours);
        const places = placesHolding(layout, suitedBit(tile), otherBit(tile));
        if (countBits(places) === groupCount) hits = [...hits, places];
      }
    }
    return hits;
  };
}
