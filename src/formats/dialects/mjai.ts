// The tiles of the mjai protocol: `1m E P F C 5mr`.

import { FIRST_RED_FIVE, PLAIN_FLOWER, type TileIndex, tileId, withoutRed } from "../../tiles/tile.js";
import { type DialectRules, notInDialect } from "./dialect.js";
import { HONOUR_LETTER_FORMS, honourLetter } from "./honour-letters.js";

function writeTile(tile: TileIndex): string {
  // Its id is the green dragon's letter.
  if (tile === PLAIN_FLOWER) notInDialect(tile, "mjai");
  return tile >= FIRST_RED_FIVE ? `${tileId(withoutRed(tile))}r` : (honourLetter(tile) ?? tileId(tile));
}

export const MJAI: DialectRules = {
  listForms: () => HONOUR_LETTER_FORMS,
  writeTiles: (tiles) => tiles.map(writeTile).join(" "),
};
