// What the id of a tile says about it.

import { toIndex } from "mahjong-scoring";

export const JOKER = "J";
const FLOWER = "F";

export const isSuited = (tile: string): boolean => /^\d[mps]$/.test(tile);
export const isRed = (tile: string): boolean => tile.startsWith("0");
export const isFlower = (tile: string): boolean => tile === FLOWER || tile.endsWith("f");
/** A flower, season, animal or face. */
export const isBonus = (tile: string): boolean => /^(\d[fa]|H)$/.test(tile);

/** A red five as a five, and any flower as the plain one. */
export function plain(tile: string): string {
  return isFlower(tile) ? FLOWER : tile.replace("0", "5");
}

export function inTileOrder(a: string, b: string): number {
  return toIndex(a) - toIndex(b);
}
