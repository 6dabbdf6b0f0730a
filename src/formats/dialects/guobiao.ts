// The notation of the Chinese Official calculators: `[9999p][678s][CCC,2]12mPP3m`.

import { impossible } from "../../hand/seats.js";
import { askFor } from "../../input/fields.js";
import { type Progress, readBracket } from "../../tiles/notation/steps.js";
import { NOT_ADDED, type WrittenMeld } from "../../tiles/notation/written.js";
import { FIRST_WIND, type TileIndex, tileId } from "../../tiles/tile.js";
import { NO_SEAT } from "../../tiles/wind.js";
import { isAlike } from "../any-meld.js";
import { type DialectRules, notInDialect } from "./dialect.js";
import { directionOf, feedFrom, LEFT, NO_DIRECTION, type Sitting } from "./directions.js";
import { HONOUR_LETTER_FORMS, honourLetter } from "./honour-letters.js";

/** The digit for the left. Opposite and the right follow it. */
const CLAIMED = 1;
const ADDED = 5;
/** Names no feeder. Only a chow needs it, since one with no digit is from the left. */
const NOBODY = 0;

function closeMeld(progress: Progress, digit: string | undefined, sitting: Sitting): string | undefined {
  const { meld } = progress;
  const problem = readBracket(progress, "]");
  if (problem || !meld) return problem;
  if (meld.feeder !== NO_SEAT || meld.addedAfter !== NOT_ADDED)
    return digit && "stands in a meld that has a + or an @. Keep either those or the digit";
  const isKong = meld.tiles.length === 4 && isAlike(meld.tiles);
  const number = Number(digit ?? (isAlike(meld.tiles) ? NOBODY : CLAIMED));
  if (number === NOBODY) {
    meld.concealed = isKong;
    return undefined;
  }
  if (isKong && number >= ADDED) meld.addedAfter = 3;
  const direction = number - (meld.addedAfter === NOT_ADDED ? CLAIMED : ADDED);
  if (direction > 2) return "has a digit that this meld cannot have. Write 1 to 3, or 5 to 7 for an added kong";
  // In a chow the digit is the place of the claimed tile.
  return feedFrom(meld, isAlike(meld.tiles) ? direction : LEFT, sitting);
}

function writeTiles(tiles: readonly TileIndex[]): string {
  return tiles
    .map((tile) => (tile < FIRST_WIND ? tileId(tile) : (honourLetter(tile) ?? notInDialect(tile, "guobiao"))))
    .join("")
    .replace(/([mps])(?=\d\1)/g, "");
}

function digitOf(meld: WrittenMeld, sitting: Sitting, field: string): number | undefined {
  if (meld.concealed) return undefined;
  const direction = directionOf(meld, sitting, field);
  const lacksFeeder = direction === NO_DIRECTION && sitting.seat !== NO_SEAT;
  if (!isAlike(meld.tiles)) {
    if (direction > LEFT)
      impossible(`${field}.from`, "chow-from-left", 'In "guobiao" a chow is from the left. Check seat, and players.');
    return lacksFeeder ? NOBODY : undefined;
  }
  if (meld.tiles.length !== 4) return direction === NO_DIRECTION ? undefined : CLAIMED + direction;
  if (lacksFeeder)
    askFor(`${field}.from`, `In "guobiao" a kong with no feeder is concealed. Give ${field}.from, or leave seat out.`);
  return (meld.addedAfter === NOT_ADDED ? CLAIMED : ADDED) + Math.max(direction, LEFT);
}

export const GUOBIAO: DialectRules = {
  listForms: ({ sitting }) => [
    [/(?:(\d)\s*)?[\]】]/y, (progress, digit) => closeMeld(progress, digit, sitting)],
    ...HONOUR_LETTER_FORMS,
  ],
  writeTiles,
  writeMeld: (meld, sitting, field) => {
    const tiles = writeTiles(meld.tiles);
    const digit = digitOf(meld, sitting, field);
    return digit === undefined ? `[${tiles}]` : `[${tiles},${digit}]`;
  },
  between: "",
  meldsFirst: true,
  winningTileLast: true,
};
