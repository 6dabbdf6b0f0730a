// American players' shorthand: `1B 2C 3D` for bam, crak and dot, and the honours as a card prints them.

import type { Form } from "../../tiles/notation/spellings.js";
import { addShort } from "../../tiles/notation/steps.js";
import { FIRST_FLOWER, FIRST_WIND, rankOf, suitOf, type TileIndex, tileId } from "../../tiles/tile.js";
import type { DialectRules } from "./dialect.js";

const SUITS = "CDB";

const FORMS: readonly Form[] = [
  [
    /(\d+)([bcd])(?![a-z])/iy,
    (progress, digits, letter) => addShort(progress, digits, "mps"[SUITS.indexOf(letter.toUpperCase())], ""),
  ],
];

function writeTile(tile: TileIndex): string {
  if (tile < FIRST_WIND) return `${rankOf(tile)}${SUITS[suitOf(tile)]}`;
  return tile < FIRST_FLOWER ? "ESWN0GR"[tile - FIRST_WIND] : tileId(tile);
}

export const BCD: DialectRules = {
  listForms: () => FORMS,
  asOnCard: true,
  writeTiles: (tiles) => tiles.map(writeTile).join(" "),
};
