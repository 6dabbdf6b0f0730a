// What a hand is made of, as one word: the classes of tile that it holds, its number of suits, and four alike.

import { BitWord } from "../../tiles/bits.js";
import { compileKinds } from "../../tiles/tile-kinds.js";
import { JOKERS, SUITED, type TileSet } from "../../tiles/tile-set.js";
import { type Guard, laneAt, lanePast, makeGuard, type Range } from "./guard.js";

const word = new BitWord();
const FOUR_ALIKE = word.take();
const SUITS_LANE = word.take(3);

const CLASSES: readonly { tiles: TileSet; bit: number }[] = [
  ...["terminal", "simple", "honour", "wind", "dragon", "flower", "animal", "bonus"].map(
    (name) => compileKinds(name).always,
  ),
  JOKERS,
].map((tiles) => ({ tiles, bit: word.take() }));

export function makeupOf(kinds: TileSet, mayHaveFourAlike: boolean): number {
  let makeup = laneAt(SUITS_LANE, kinds.suits) | (mayHaveFourAlike ? FOUR_ALIKE : 0);
  for (let place = 0; place < CLASSES.length; place++)
    makeup |= CLASSES[place].bit * kinds.overlap(CLASSES[place].tiles);
  return makeup;
}

export const NEEDS_FOUR_ALIKE: Guard = makeGuard({ makeup: FOUR_ALIKE });

function bitsOfClasses(belongs: (tiles: TileSet) => boolean): number {
  return CLASSES.reduce((bits, { tiles, bit }) => (belongs(tiles) ? bits | bit : bits), 0);
}

/** For a hand that holds at least one of these tiles. */
export function needsOneOf(kinds: TileSet): Guard {
  return makeGuard({ makeup: bitsOfClasses((tiles) => kinds.isWithin(tiles)) });
}

/** For a hand that holds none of these tiles. */
export function barsAllOf(kinds: TileSet): Guard {
  return makeGuard(
    {},
    { makeup: bitsOfClasses((tiles) => tiles.isWithin(kinds)) | (SUITED.isWithin(kinds) ? SUITS_LANE : 0) },
  );
}

export function guardOfSuits({ min, max }: Range): Guard {
  return makeGuard({ makeup: laneAt(SUITS_LANE, min) }, { makeup: lanePast(SUITS_LANE, max) });
}
