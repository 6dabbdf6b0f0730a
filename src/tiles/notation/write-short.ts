import { type TileIndex, tileId } from "../tile.js";
import { NO_SEAT, WINDS } from "../wind.js";
import { NOT_ADDED, type WrittenMeld } from "./written.js";

/** Joins tile ids in the order given, neighbours of one suit sharing their letter: `123m 77z FF`. */
export function joinIds(ids: readonly string[]): string {
  return ids.join(" ").replace(/([a-z]) (?=\d\1)|([FJH]) (?=\2)/g, "$2");
}

export function writeShort(tiles: readonly TileIndex[]): string {
  return joinIds(tiles.map(tileId));
}

export type TileWriter = (tiles: readonly TileIndex[]) => string;

export function writeInBrackets({ tiles, feeder, concealed, addedAfter }: WrittenMeld, write: TileWriter): string {
  const parts = addedAfter === NOT_ADDED ? [tiles] : [tiles.slice(0, addedAfter), tiles.slice(addedAfter)];
  const inside = parts.map(write).join("+") + (feeder === NO_SEAT ? "" : `@${WINDS[feeder]}`);
  return concealed ? `(${inside})` : `[${inside}]`;
}

export function writeMeld(meld: WrittenMeld): string {
  return writeInBrackets(meld, writeShort);
}
