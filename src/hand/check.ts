// From a written hand to one that could be on the table in this game.

import { refuse } from "../input/scoring-error.js";
import { changed, countOf, hasFourAlike } from "../tiles/counts.js";
import { nameTile } from "../tiles/notation/vocabulary.js";
import { FIRST_RED_FIVE, isBonus, isFlower, NO_TILE, type TileIndex, tileId } from "../tiles/tile.js";
import { TileSet } from "../tiles/tile-set.js";
import type { Seat } from "../tiles/wind.js";
import type { Why } from "../types/reason.js";
import type { Context } from "./context.js";
import { type Circumstances, circumstancesOf } from "./features/circumstances.js";
import { makeupOf } from "./features/makeup.js";
import { checkHolding, type Holding, winsOnFlower } from "./holding.js";
import { tooManyCopies } from "./in-set.js";
import { checkContext, checkWin, heededEvents } from "./possible.js";
import type { WrittenHand } from "./read.js";
import type { MeldRule, Setup } from "./setup.js";

export interface Waits {
  /** The natural kinds that would have completed the hand, even those of which it held every copy. */
  completing: readonly TileIndex[];
  /** Those of them of which a copy was left. */
  waits: readonly TileIndex[];
}

export interface CheckedHand {
  readonly holding: Holding;
  /** `NO_TILE` while the hand is not finished. */
  readonly winningTile: TileIndex;
  /** The winning tile was written as a red five. */
  readonly winsOnRed: boolean;
  readonly flowerWin: boolean;
  readonly from: Seat;
  readonly context: Context;
  readonly circumstances: Circumstances;
  /** Of the tiles themselves, with a joker as a joker. */
  readonly makeup: number;
  /** Kept by `shapes/waits.ts` for the hand's other readings. */
  waitsMemo: Waits | undefined;
}

/** The number of tiles that this hand should have. */
export function tilesNeeded(hand: WrittenHand, { handSize, supply }: Setup): number {
  return handSize - (hand.winningTile === NO_TILE || winsOnFlower(hand, supply) ? 1 : 0);
}

/** What counts toward a hand's size in this game. */
export function howToCount({ hasKongs }: MeldRule): [why: Why<"wrong-tile-count">, advice: string] {
  if (hasKongs) return ["kong-is-three", "A kong counts as three, and bonus tiles do not count"];
  return ["every-tile-counts", "Count flowers, jokers and every exposed tile"];
}

/** The likeliest cause of a wrong count, and what to do about it. */
function countAdvice(
  hand: WrittenHand,
  { size, concealed }: Holding,
  { handSize, supply, melds }: Setup,
): [why: Why<"wrong-tile-count">, advice: string] {
  if (hand.winningTile === NO_TILE) return ["waiting", "A waiting hand is one tile short of a win"];
  if (winsOnFlower(hand, supply)) return ["flower-win", "A hand that wins on a flower is one tile short"];
  if (size === handSize - 1) return ["one-short", "Note that tiles includes the winning tile"];
  if (melds.hasKongs && size > handSize && hasFourAlike(concealed))
    return ["undeclared-kong", "Four alike are a kong only if declared, as (7777z) or [7777z]"];
  return howToCount(melds);
}

/** The checks of the tiles alone: that they exist, that the melds are melds, and that there are enough. */
export function checkTiles(hand: WrittenHand, setup: Setup): Holding {
  const holding = checkHolding(hand, setup);
  const have = holding.size;
  const need = tilesNeeded(hand, setup);
  if (have !== need) {
    const [why, advice] = countAdvice(hand, holding, setup);
    const message = `The hand has ${have} ${have === 1 ? "tile" : "tiles"} and needs ${need}. ${advice}.`;
    refuse("wrong-tile-count", message, { have, need, why });
  }
  return holding;
}

function asChecked(
  { context, from }: WrittenHand,
  holding: Holding,
  winningTile: TileIndex,
  winsOnRed: boolean,
  flowerWin: boolean,
  events: Circumstances,
): CheckedHand {
  const circumstances = circumstancesOf(context, from, holding.redFives.length > 0) | events;
  const makeup = makeupOf(holding.kinds, hasFourAlike(holding.all));
  return {
    holding,
    winningTile,
    winsOnRed,
    flowerWin,
    from,
    context,
    circumstances,
    makeup,
    waitsMemo: undefined,
  };
}

export function checkHand(hand: WrittenHand, setup: Setup): CheckedHand {
  const { supply } = setup;
  const holding = checkTiles(hand, setup);
  const winningTile = supply.readAs[hand.winningTile];
  const winsOnRed = supply.redFives && hand.winningTile >= FIRST_RED_FIVE;
  const flowerWin = winsOnFlower(hand, supply);
  if (
    winsOnRed ? !hand.loose.includes(hand.winningTile) : !flowerWin && countOf(holding.concealed, winningTile) === 0
  ) {
    const missing = winsOnRed ? hand.winningTile : winningTile;
    const message = `The winning tile, the ${nameTile(missing)}, is not among the concealed tiles. List it in tiles, and put no brackets round the group that it completes.`;
    refuse("winning-tile-not-in-hand", message, { tile: tileId(missing) });
  }
  const events = heededEvents(hand.context, setup);
  checkContext(hand, holding, setup);
  checkWin(hand, holding, events, setup);
  return asChecked(hand, holding, winningTile, winsOnRed, flowerWin, events);
}

/** Checks a player's tiles during play, of which any number may be left out. */
export function checkHandInPlay(hand: WrittenHand, setup: Setup): CheckedHand {
  const holding = checkHolding(hand, setup);
  const [have, need] = [holding.size, setup.handSize];
  if (have > need) {
    refuse(
      "wrong-tile-count",
      `The player has ${have} tiles, and a hand holds at most ${need}. Look for a meld entered twice.`,
      { have, need },
    );
  }
  checkContext(hand, holding, setup);
  return asChecked(hand, holding, NO_TILE, false, false, 0);
}

/** A checked holding that is one tile short, with one more tile of the set. The win itself is not checked. */
export function withTile(hand: WrittenHand, short: Holding, written: TileIndex, setup: Setup): CheckedHand {
  const { supply } = setup;
  const tile = supply.readAs[written];
  const isRed = supply.redFives && written >= FIRST_RED_FIVE;
  if (isRed && [hand.loose, ...hand.melds.map(({ tiles }) => tiles)].some((tiles) => tiles.includes(written)))
    tooManyCopies(written, supply);
  const all = changed(short.all, tile, 1);
  const holding: Holding = {
    all,
    kinds: TileSet.ofCounts(all),
    extracted: short.extracted,
    taken: short.taken === short.all ? all : changed(short.taken, tile, 1),
    concealed: isBonus(tile) ? short.concealed : changed(short.concealed, tile, 1),
    melds: short.melds,
    meldChoices: short.meldChoices,
    isOpen: short.isOpen,
    redFives: isRed ? [...short.redFives, { tile, meld: undefined }] : short.redFives,
    size: short.size + Number(!isBonus(tile)),
  };
  return asChecked(hand, holding, tile, isRed, isFlower(tile), heededEvents(hand.context, setup));
}
