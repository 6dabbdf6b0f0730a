// What a hand is made of, as one word: the classes of tile that it holds, its number of suits, four alike,
// some sorts of group that it has, and how its sets are linked.

import { BitWord } from "../../tiles/bits.js";
import { type Grid, hasNumberTwice, mayHaveRun } from "../../tiles/grid.js";
import { compileKinds } from "../../tiles/tile-kinds.js";
import { DRAGONS, END_TILES, EVERY_TILE, JOKERS, SUITED, type TileSet, WIND_TILES } from "../../tiles/tile-set.js";
import type { GroupFilter } from "../../types/condition.js";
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

/** A group as far as its sort goes. For a filter, it is what every group that passes must be. */
interface Sort extends Pick<GroupFilter, "kind" | "concealed" | "winning"> {
  tiles: TileSet;
}

/** Those that many patterns ask for, and most readings lack. */
const SORTS: readonly (Sort & { bit: number })[] = (
  [
    { kind: "pair", tiles: DRAGONS },
    { kind: "pair", tiles: WIND_TILES },
    ...(["chow", "pung", "pair"] as const).map((kind) => ({ kind, winning: true, tiles: EVERY_TILE })),
    ...[SUITED.without(END_TILES), END_TILES].flatMap((tiles) =>
      [true, false].map((concealed) => ({ kind: "pung" as const, concealed, tiles })),
    ),
  ] satisfies Sort[]
).map((sort) => ({ ...sort, bit: word.take() }));

/** What a group of this sort adds to a reading's makeup. */
export function makeupOfSort({ kind, concealed, winning, tiles }: Sort): number {
  const isOf = (sort: Sort): boolean =>
    sort.kind === (kind === "kong" ? "pung" : kind) &&
    (sort.concealed ?? concealed) === concealed &&
    (sort.winning ?? winning) === winning &&
    tiles.isWithin(sort.tiles);
  return SORTS.reduce((makeup, sort) => (isOf(sort) ? makeup | sort.bit : makeup), 0);
}

const TWIN_CHOWS = word.take();
const CHOWS_OF_ONE_NUMBER = word.take();
const PUNGS_OF_ONE_NUMBER = word.take();
const PUNGS_IN_A_RUN = word.take();

export function makeupOfLinks(chows: Grid, twinChows: Grid, pungs: Grid): number {
  return (
    (twinChows !== 0 ? TWIN_CHOWS : 0) |
    (hasNumberTwice(chows) ? CHOWS_OF_ONE_NUMBER : 0) |
    (hasNumberTwice(pungs) ? PUNGS_OF_ONE_NUMBER : 0) |
    (mayHaveRun(pungs) ? PUNGS_IN_A_RUN : 0)
  );
}

/** For a reading in which two groups of this kind are linked so. */
export function needsLink(kind: GroupFilter["kind"], by: "run" | "copies" | "suits"): Guard {
  const ofChows = { copies: TWIN_CHOWS, suits: CHOWS_OF_ONE_NUMBER, run: 0 };
  const ofPungs = { copies: 0, suits: PUNGS_OF_ONE_NUMBER, run: PUNGS_IN_A_RUN };
  return makeGuard({ makeup: kind === "chow" ? ofChows[by] : kind === "pung" || kind === "kong" ? ofPungs[by] : 0 });
}
