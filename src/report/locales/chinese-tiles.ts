import { CHINESE_NUMBERS } from "../../tiles/notation/vocabulary.js";
import { FIRST_RED_FIVE, FIRST_WIND, suitOf, type TileIndex, withoutRed } from "../../tiles/tile.js";

/** A tile's name in a sentence, where a lone 中 or 白 would be misread. `names` run from east to the face. */
export function chineseTile(tile: TileIndex, red: string, suits: string, names: string): string {
  if (tile >= FIRST_RED_FIVE) return red + chineseTile(withoutRed(tile), red, suits, names);
  return tile >= FIRST_WIND ? names.split(" ")[tile - FIRST_WIND] : CHINESE_NUMBERS[tile % 9] + suits[suitOf(tile)];
}
