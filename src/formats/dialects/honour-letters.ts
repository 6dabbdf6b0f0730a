// What `mjai` and `guobiao` share: digits before their suit, and a letter for each honour.

import type { Form } from "../../tiles/notation/spellings.js";
import { add, addShort, type Progress } from "../../tiles/notation/steps.js";
import { FACE, FIRST_FLOWER, FIRST_WIND, JOKER, type TileIndex } from "../../tiles/tile.js";

/** The winds, then the white, green and red dragon. */
const LETTERS = "ESWNPFC";

/** The honour's letter, or `undefined` for any other tile. */
export function honourLetter(tile: TileIndex): string | undefined {
  return tile < FIRST_FLOWER ? LETTERS[tile - FIRST_WIND] : undefined;
}

function tileOfLetter(letter: string): TileIndex {
  return letter === "J" ? JOKER : letter === "H" ? FACE : FIRST_WIND + LETTERS.indexOf(letter);
}

/** S, P and F are suit letters and honours too, so `123PP` and `12F` may be digits whose suit was forgotten. */
function addSuited(progress: Progress, digits: string, letter: string, next: string): string | undefined {
  if (letter === "F" || (letter === next && /[spf]/i.test(letter)))
    return "could end in a suit letter or an honour. Write suits in lower case and honours in capitals, as in 456sSS";
  return addShort(progress, digits, letter, "");
}

export const HONOUR_LETTER_FORMS: readonly Form[] = [
  [
    /(\d*)5([mps])r(?=[eswnpfcjh]*(?![a-z]))/iy,
    (progress, digits, letter) => addShort(progress, `${digits}0`, letter, ""),
  ],
  [/(\d+)([mpszfa])(?=([eswnpfcjh]?)[eswnpfcjh]*(?![a-z]))/iy, addSuited],
  [/([eswnpfcjh]+)(?![a-z])/iy, (progress, letters) => add(progress, [...letters.toUpperCase()].map(tileOfLetter))],
];
