// Whether the tiles that a hand names are in this game's set.

import { refuse } from "../input/scoring-error.js";
import { nameTile } from "../tiles/notation/vocabulary.js";
import {
  FIRST_FLOWER,
  FIRST_RED_FIVE,
  JOKER,
  NO_TILE,
  PLAIN_FLOWER,
  SPARE_JOKER,
  type TileIndex,
  tileId,
  withoutRed,
} from "../tiles/tile.js";
import type { Why } from "../types/reason.js";
import type { WrittenHand } from "./read.js";
import type { Setup, Supply } from "./setup.js";

function notInSet(tile: TileIndex, field: string, why: Why<"tile-not-in-set">, problem: string): never {
  return refuse("tile-not-in-set", `The ${nameTile(tile)} in ${field} ${problem}.`, { field, tile: tileId(tile), why });
}

/** What the written tile is in this game. */
export function checkInSet(tile: TileIndex, field: string, { readAs, copies, printedDragons }: Supply): TileIndex {
  if (readAs[tile] !== NO_TILE) return readAs[tile];
  if (tile === PLAIN_FLOWER && copies[FIRST_FLOWER] > 0) {
    notInSet(tile, field, "which-flower", "does not say which flower. Write 1f to 8f, or its name, such as plum");
  }
  if (tile >= FIRST_RED_FIVE && printedDragons) {
    notInSet(tile, field, "soap", "is not in this game, where 0 is the soap. Write 5z for the soap, or a plain 5");
  }
  return notInSet(tile, field, "not-played", "is not in this game's set. Take it out, or choose rules that have it");
}

export function checkAllInSet(tiles: readonly TileIndex[], field: string, supply: Supply): void {
  for (const tile of tiles) checkInSet(tile, field, supply);
}

export function tooManyCopies(tile: TileIndex, { copies }: Supply): never {
  const kind = tile === SPARE_JOKER ? JOKER : tile;
  const message = `The ${nameTile(kind)} is there too many times: the set has only ${kind >= FIRST_RED_FIVE ? 1 : copies[kind]}. Look for a tile entered twice.`;
  return refuse("too-many-copies", message, { tile: tileId(kind) });
}

/** The indicators and discards that the ruleset heeds. */
export function listShown({ context }: WrittenHand, { supply, locksAllWaits }: Setup): readonly TileIndex[] {
  const { indicators, hiddenIndicators, discards } = context;
  if (indicators.length + hiddenIndicators.length + discards.length === 0) return NONE;
  return [...(supply.indicators ? [...indicators, ...hiddenIndicators] : NONE), ...(locksAllWaits ? discards : NONE)];
}

const NONE: readonly TileIndex[] = [];

export function checkShown({ context }: WrittenHand, { supply, locksAllWaits }: Setup): void {
  if (supply.indicators) {
    checkAllInSet(context.indicators, "indicators", supply);
    checkAllInSet(context.hiddenIndicators, "hiddenIndicators", supply);
  }
  if (locksAllWaits) checkAllInSet(context.discards, "discards", supply);
}

/** Throws the fault that ranks first among those in which tiles a hand has, other than too many copies. */
export function checkKinds(hand: WrittenHand, setup: Setup): void {
  const { supply } = setup;
  const stray = supply.extracts ? undefined : hand.bonus.find((tile) => withoutRed(tile) < FIRST_FLOWER);
  if (stray !== undefined) {
    const message = `bonus holds the ${nameTile(stray)}, but is for flowers, seasons and animals. Move it to tiles.`;
    refuse("bad-input", message, { field: "bonus", why: "suit-tile-as-bonus", tile: tileId(stray) });
  }
  checkAllInSet(hand.loose, "tiles", supply);
  for (const meld of hand.melds) checkAllInSet(meld.tiles, "melds", supply);
  for (const tile of hand.bonus) {
    if (supply.bonusAs[tile] !== NO_TILE) continue;
    checkInSet(tile, "bonus", supply);
    notInSet(tile, "bonus", "no-bonus-tile", "is no bonus tile in this game. Move it to tiles");
  }
  if (hand.winningTile !== NO_TILE) checkInSet(hand.winningTile, "winningTile", supply);
  checkAllInSet(hand.context.locked, "locked", supply);
  checkShown(hand, setup);
  for (const meld of hand.melds) setup.melds.read(meld, supply);
}
