// Between typed text and the tiles and melds of the rack. The library does all the reading and writing.

import {
  type Dialect,
  formatHand,
  type Meld,
  type ParseOptions,
  parseHand,
  parseTiles,
  type ScoringError,
} from "mahjong-scoring";
import { locale } from "../words/locale.js";
import { faultText } from "../words/names.js";
import { attempt } from "./attempt.js";
import { say } from "./words.js";

export interface RackMeld extends Meld {
  tiles: string[];
}

export interface Typed {
  loose: string[];
  melds: RackMeld[];
  bonus: string[];
  /** The tile that was written last, but for any melds at the end. */
  last?: string;
  /** The end of the text, from where it stops being tiles. Edits keep it, so that nothing typed is dropped. */
  unread: string;
  /** Why that end is not tiles. */
  fault?: string;
}

const DIALECTS: readonly Dialect[] = ["suit-first", "mjai", "guobiao", "botzone", "bcd", "ids-136", "counts-34"];

/** The library's message has the mend, but only in English, and between a place and advice that are for programmers. */
function wordFault(error: ScoringError): string {
  if (error.code !== "bad-notation") return faultText(error);
  const mend = error.message.replace(/^In \w+, at character \d+: | (For the|This text needs no) dialect.*/g, "");
  const advice = locale() === "en" ? mend[0].toUpperCase() + mend.slice(1) : say.howToWrite;
  return `${say.unreadable({ place: (error.position ?? 0) + 1 })} ${advice}`;
}

function readWhole(text: string, options: ParseOptions): Typed {
  const { tiles, melds, bonus } = parseHand(text, options);
  const last = parseTiles(text, options).at(-1 - melds.flatMap((meld) => meld.tiles).length);
  return { loose: tiles, melds, bonus, last, unread: "" };
}

/** Reads as much of a text as is tiles. On a card, dragons may be written as it prints them. */
export function readTyped(text: string, onCard = false): Typed {
  const options: ParseOptions = onCard ? { dialect: "bcd" } : {};
  const { value, error } = attempt(() => readWhole(text, options));
  if (!error) return value;
  let end = error.position ?? 0;
  while (end > 0 && attempt(() => parseHand(text.slice(0, end), options)).error) end--;
  return { ...readWhole(text.slice(0, end), options), unread: text.slice(end).trim(), fault: wordFault(error) };
}

export function writeTyped(tiles: readonly string[], melds: readonly RackMeld[], unread: string): string {
  return [formatHand({ tiles, melds }), unread].filter(Boolean).join(" ");
}

/** The dialects in which a text is a hand, each with that hand in the short notation. */
export function readInDialects(text: string, sitting: ParseOptions): [Dialect, string][] {
  return DIALECTS.flatMap((dialect): [Dialect, string][] => {
    const { value } = attempt(() => formatHand(parseHand(text, { ...sitting, dialect })));
    return value ? [[dialect, value]] : [];
  });
}
