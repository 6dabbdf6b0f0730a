import { refuse } from "../errors/scoring-error.js";
import { addTo, type Counts, countOf, noCounts, withoutBonus } from "../tiles/counts.js";
import {
  FIRST_FLOWER,
  FIRST_RED_FIVE,
  isBonus,
  isFlower,
  NO_TILE,
  PLAIN_FLOWER,
  type Tile,
  tileId,
} from "../tiles/tile.js";
import { otherBit, suitedBit, type TileSet } from "../tiles/tile-set.js";
import { nameTile } from "../tiles/vocabulary.js";
import type { Equipment } from "./equipment.js";
import type { TileGroup } from "./group.js";
import { checkMeld } from "./melds.js";
import type { WrittenHand } from "./read.js";

/** A player's tiles, known to exist in the game. As a `TileSet` it is every kind held, bonus tiles too. */
export interface Holding extends TileSet {
  /** The tiles in no meld, without bonus tiles. */
  concealed: Counts;
  /** Every tile. */
  held: Counts;
  melds: readonly TileGroup[];
  /** The tiles as they count toward the hand's size. */
  size: number;
}

const NO_MELDS: readonly TileGroup[] = [];

function notInSet(tile: Tile, field: string, problem: string): never {
  return refuse("tile-not-in-set", `The ${nameTile(tile)} in ${field} ${problem}.`, { field, tile: tileId(tile) });
}

export function checkInSet(tile: Tile, field: string, { readAs, copies, fromCard }: Equipment): Tile {
  if (readAs[tile] !== NO_TILE) return readAs[tile];
  if (tile === PLAIN_FLOWER && copies[FIRST_FLOWER] > 0) {
    notInSet(tile, field, "does not say which flower. Write 1f to 8f, or its name, such as plum");
  }
  if (tile >= FIRST_RED_FIVE && fromCard) {
    notInSet(tile, field, "is not in this game, where 0 is the soap. Write 5z for the soap, or a plain 5");
  }
  return notInSet(tile, field, "is not in this game's set. Take it out, or choose rules that have it");
}

export function checkAllInSet(tiles: readonly Tile[], field: string, equipment: Equipment): void {
  for (const tile of tiles) checkInSet(tile, field, equipment);
}

export function tooManyCopies(tile: Tile, { copies }: Equipment): never {
  const message = `The ${nameTile(tile)} is there too many times: the set has only ${copies[tile]}. Look for a tile entered twice.`;
  return refuse("too-many-copies", message, { tile: tileId(tile) });
}

/** Throws the fault that ranks first among those in which tiles a hand has, other than too many copies. */
function checkKinds(hand: WrittenHand, equipment: Equipment): void {
  checkAllInSet(hand.loose, "tiles", equipment);
  for (const meld of hand.melds) checkAllInSet(meld.tiles, "melds", equipment);
  for (const tile of hand.bonus) {
    if (isBonus(checkInSet(tile, "bonus", equipment))) continue;
    notInSet(tile, "bonus", "is no bonus tile in this game. Move it to tiles");
  }
  if (hand.winningTile !== NO_TILE) checkInSet(hand.winningTile, "winningTile", equipment);
  checkAllInSet(hand.locked, "locked", equipment);
  for (const meld of hand.melds) checkMeld(meld, equipment);
}

/** Counts tiles in, and returns how many were no bonus tile. */
function hold(holding: Holding, tiles: readonly Tile[], hand: WrittenHand, equipment: Equipment): number {
  const { readAs, copies } = equipment;
  const { held } = holding;
  let { suited, other } = holding;
  let size = 0;
  for (let place = 0; place < tiles.length; place++) {
    const tile = readAs[tiles[place]];
    if (tile === NO_TILE || countOf(held, tile) === copies[tile]) {
      checkKinds(hand, equipment);
      tooManyCopies(tile, equipment);
    }
    addTo(held, tile, 1);
    suited |= suitedBit(tile);
    other |= otherBit(tile);
    if (!isBonus(tile)) size++;
  }
  holding.suited = suited;
  holding.other = other;
  return size;
}

/** Checks which tiles a hand has, but not how many. It takes one pass, and ranks the faults only if there is one. */
export function checkHolding(hand: WrittenHand, equipment: Equipment): Holding {
  const { loose, melds, bonus, winningTile } = hand;
  const { readAs, fromCard } = equipment;
  // Counting does not look at the winning tile or the locked ones, nor at whether a tile may be a bonus tile.
  const strangeWin = winningTile !== NO_TILE && readAs[winningTile] === NO_TILE;
  if (strangeWin || hand.locked.length > 0 || (fromCard && bonus.length > 0)) checkKinds(hand, equipment);
  const held = noCounts();
  const holding: Holding = { suited: 0, other: 0, concealed: held, held, melds: NO_MELDS, size: 0 };
  holding.size = hold(holding, loose, hand, equipment);
  holding.concealed = withoutBonus(held);
  for (const { tiles } of melds) {
    hold(holding, tiles, hand, equipment);
    holding.size += fromCard ? tiles.length : 3;
  }
  if (bonus.length > 0) hold(holding, bonus, hand, equipment);
  if (winsOnFlower(hand, equipment) && countOf(held, winningTile) === 0) hold(holding, [winningTile], hand, equipment);
  if (melds.length > 0) holding.melds = melds.map((meld) => checkMeld(meld, equipment));
  return holding;
}

export function winsOnFlower({ winningTile }: WrittenHand, { fromCard }: Equipment): boolean {
  return !fromCard && isFlower(winningTile);
}
