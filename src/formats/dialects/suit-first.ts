// The notation of majiang-core: `m123z11*,z555=,s12-3,p1111`.

import type { Form } from "../../tiles/notation/spellings.js";
import { add, addLetters, type Progress, readPlus } from "../../tiles/notation/steps.js";
import { writeInBrackets, writeShort } from "../../tiles/notation/write-short.js";
import { NOT_ADDED, openMeld, type WrittenMeld } from "../../tiles/notation/written.js";
import { JOKER, SUIT_LETTERS, type TileIndex, tileId, tileOf } from "../../tiles/tile.js";
import { NO_SEAT } from "../../tiles/wind.js";
import { isAlike } from "../any-meld.js";
import type { DialectRules, Source } from "./dialect.js";
import { directionOf, feedFrom, LEFT, NO_DIRECTION, type Sitting } from "./directions.js";

/** The left, opposite and the right. */
const MARKS = "-=+";
const MELDS = "z555=, s12-3, m1111, z6666+ or z666=6";

/** A suit letter and its digits, a mark with the digits after it, and a look at the next character that is no space. */
const GROUP = /([mpszfa])((?:\d(?:_\*?|\*_?)?)+)(?:([-=+])(\d*)(?=[\s,]|$))?(?=\s*(.?))/iy;

function addGroup(progress: Progress, { text, sitting, tilesOnly }: Source, parts: string[]): string | undefined {
  const [letter, marked, mark, after = "", next] = parts;
  const before = marked.replace(/[_*]/g, "");
  const suit = SUIT_LETTERS.indexOf(letter.toLowerCase());
  const tiles = [...(before + after)].map((digit) => tileOf(suit, Number(digit)));
  const followsComma = !progress.meld && text.slice(0, progress.position).trim().endsWith(",");
  const endsPart = next === "" || next === ",";
  if (mark === "+" && !after && !followsComma && !endsPart) return add(progress, tiles) ?? readPlus(progress);
  const alike = isAlike(tiles);
  if (!mark) {
    const standsAsMeld = followsComma && endsPart && suit < 4 && (tiles.length === 3 || tiles.length === 4);
    if (!standsAsMeld || tilesOnly) return add(progress, tiles);
    if (!alike || tiles.length === 3)
      return `follows a comma, but does not say who fed it. Put concealed tiles first, and write melds as in ${MELDS}`;
  } else {
    const isSet = alike ? before.length >= 3 && tiles.length <= 4 : tiles.length === 3 && mark === "-";
    if (progress.meld || !isSet) return `is no meld. Write melds as in ${MELDS}, with no brackets`;
  }
  const meld = openMeld(progress.written, !mark, progress.position);
  if (alike && after) meld.addedAfter = 3;
  return add({ ...progress, meld }, tiles) ?? (mark && feedFrom(meld, MARKS.indexOf(mark), sitting));
}

function listForms(source: Source): Form[] {
  return [
    [GROUP, (progress, ...parts) => addGroup(progress, source, parts)],
    [/([eswnfjh]+)(?=[mpszfa]\d)/iy, addLetters],
    [/(?!5[mps]r)\d+/iy, () => "has no suit before it. Write tiles as in m123"],
    [/_+/y, () => "stands for a tile that is face down. Give every tile"],
  ];
}

function writeTiles(tiles: readonly TileIndex[]): string {
  return writeShort(tiles)
    .replace(/(\d+)([a-z])/g, "$2$1")
    .replace(/(\d) (?=[a-z])/g, "$1");
}

/** A meld that majiang-core has no form for goes in brackets, which lose nothing. */
function writeMeld(meld: WrittenMeld, sitting: Sitting, field: string): string {
  const { tiles, concealed, addedAfter } = meld;
  const alike = isAlike(tiles);
  const direction = directionOf(meld, sitting, field);
  const lacksFeeder = !concealed && direction === NO_DIRECTION && sitting.seat !== NO_SEAT;
  const ids = tiles.map(tileId);
  const isSet = tiles.length <= 4 && !tiles.includes(JOKER) && ids.every((id) => /[mpsz]/.test(id));
  if (!isSet || lacksFeeder || (!alike && direction > LEFT)) return writeInBrackets(meld, writeTiles);
  const digits = ids.map((id) => id[0]);
  // Among fives, majiang-core wants the red one last.
  if (alike) digits.reverse();
  const markAt = alike ? (addedAfter === NOT_ADDED ? digits.length : addedAfter) : 1;
  if (!concealed) digits.splice(markAt, 0, MARKS[Math.max(direction, LEFT)]);
  return ids[0][1] + digits.join("");
}

export const SUIT_FIRST: DialectRules = { listForms, writeTiles, writeMeld, between: ",", winningTileLast: true };
