import { refuse } from "../errors/scoring-error.js";
import { addTo, type Counts, countOf, noCounts } from "../tiles/counts.js";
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
  for (const tile of tiles) if (equipment.readAs[tile] === NO_TILE) checkInSet(tile, field, equipment);
}

export function tooManyCopies(tile: Tile, { copies }: Equipment): never {
  const message = `The ${nameTile(tile)} is there too many times: the set has only ${copies[tile]}. Look for a tile entered twice.`;
  return refuse("too-many-copies", message, { tile: tileId(tile) });
}

function hold(holding: Holding, tile: Tile, equipment: Equipment): void {
  const count = countOf(holding.held, tile) + 1;
  if (count > equipment.copies[tile]) tooManyCopies(tile, equipment);
  addTo(holding.held, tile, 1);
  holding.suited |= suitedBit(tile);
  holding.other |= otherBit(tile);
}

/** Checks which tiles a hand has, but not how many. One kind of fault is ruled out before the next is looked for. */
export function checkHolding(hand: WrittenHand, equipment: Equipment): Holding {
  const { loose, melds, bonus, winningTile } = hand;
  const { readAs, fromCard } = equipment;
  checkAllInSet(loose, "tiles", equipment);
  for (const meld of melds) checkAllInSet(meld.tiles, "melds", equipment);
  for (const tile of bonus) {
    if (isBonus(checkInSet(tile, "bonus", equipment))) continue;
    notInSet(tile, "bonus", "is no bonus tile in this game. Move it to tiles");
  }
  if (winningTile !== NO_TILE) checkInSet(winningTile, "winningTile", equipment);
  checkAllInSet(hand.locked, "locked", equipment);

  const groups = melds.map((meld) => checkMeld(meld, equipment));

  const holding: Holding = {
    suited: 0,
    other: 0,
    concealed: noCounts(),
    held: noCounts(),
    melds: groups,
    size: 0,
  };
  for (const written of loose) {
    const tile = readAs[written];
    hold(holding, tile, equipment);
    if (isBonus(tile)) continue;
    addTo(holding.concealed, tile, 1);
    holding.size++;
  }
  for (const { tiles } of melds) {
    for (const written of tiles) hold(holding, readAs[written], equipment);
    holding.size += fromCard ? tiles.length : 3;
  }
  for (const tile of bonus) hold(holding, tile, equipment);
  if (winsOnFlower(hand, equipment) && countOf(holding.held, winningTile) === 0) hold(holding, winningTile, equipment);
  return holding;
}

export function winsOnFlower({ winningTile }: WrittenHand, { fromCard }: Equipment): boolean {
  return !fromCard && isFlower(winningTile);
}
