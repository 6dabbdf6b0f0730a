// The tiles of Botzone's Chinese Official games: `W1 B2 T3 F4 J1 H5`.

import type { Form } from "../../tiles/notation/spellings.js";
import { add } from "../../tiles/notation/steps.js";
import { FIRST_ANIMAL, NO_TILE } from "../../tiles/tile.js";
import { type DialectRules, notInDialect } from "./dialect.js";

/** In the order of the tiles. Botzone counts the dragons from the red one. */
const NAMES: readonly string[] = ["W123456789", "B123456789", "T123456789", "F1234", "J321", "H12345678"].flatMap(
  ([letter, ...digits]) => digits.map((digit) => letter + digit),
);

const NO_SUCH_TILE = "is no tile. Write W1-W9, B1-B9, T1-T9, F1-F4, J1-J3 or H1-H8";

const FORMS: readonly Form[] = [
  [
    /([a-qs-z]\d+)/iy,
    (progress, name) => {
      const tile = NAMES.indexOf(name.toUpperCase());
      return tile === NO_TILE ? NO_SUCH_TILE : add(progress, [tile]);
    },
  ],
  // The common spellings would read a W whose digit is missing as the west wind.
  [/[eswnfjhbt]+(?![a-z])|(?!5[mps]r)\d+[mpszfa](?![a-z])/iy, () => NO_SUCH_TILE],
];

export const BOTZONE: DialectRules = {
  listForms: () => FORMS,
  writeTiles: (tiles) =>
    tiles.map((tile) => (tile < FIRST_ANIMAL ? NAMES[tile] : notInDialect(tile, "botzone"))).join(" "),
};
