import {
  CHINESE_NAMES,
  CHINESE_NUMBERS,
  CHINESE_SUITS,
  englishName,
  FIRST_UNICODE,
  firstSpelling,
  UNICODE_ORDER,
} from "../tiles/notation/vocabulary.js";
import { writeShort } from "../tiles/notation/write-short.js";
import { FIRST_RED_FIVE, FIRST_WIND, suitOf, type TileIndex, tileId, withoutRed } from "../tiles/tile.js";

/** A way to write tiles: `123m 7z`, `🀇🀈🀉🀄`, `1 characters, red dragon`, or `一萬 中`. */
export type TileStyle = "short" | "unicode" | "english" | "chinese";

function chineseName(tile: TileIndex): string {
  if (tile >= FIRST_RED_FIVE) return `紅${chineseName(withoutRed(tile))}`;
  if (tile >= FIRST_WIND) return firstSpelling(CHINESE_NAMES[tile - FIRST_WIND]);
  return CHINESE_NUMBERS[tile % 9] + firstSpelling(CHINESE_SUITS[suitOf(tile)]);
}

/** Unicode has no animal, face, red five or plain flower, so those keep their ids. */
function unicodeSymbol(tile: TileIndex): string {
  const place = UNICODE_ORDER.indexOf(tile);
  return place < 0 ? ` ${tileId(tile)} ` : String.fromCodePoint(FIRST_UNICODE + place);
}

export const STYLES: Readonly<Record<TileStyle, (tiles: readonly TileIndex[]) => string>> = {
  short: writeShort,
  unicode: (tiles) => tiles.map(unicodeSymbol).join("").replaceAll("  ", " ").trim(),
  english: (tiles) => tiles.map(englishName).join(", "),
  chinese: (tiles) => tiles.map(chineseName).join(" "),
};
