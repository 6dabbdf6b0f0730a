import { narrow } from "../../input/narrow.js";
import { type Misreading, readSpellings } from "./spellings.js";
import type { WrittenTiles } from "./written.js";

/** A notation that would be misread unless it is named: `1B 2C 3D`, `m123p456`, or `1m E P 5mr`. */
export type Dialect = "bcd" | "suit-first" | "mjai";

/** Each rewrites its dialect in the common spellings. The length stays the same, so positions stay true. */
export const DIALECTS: Readonly<Record<Dialect, (text: string) => string>> = {
  bcd: (text) => text.replace(/(?<=\d)[bcd](?![a-z])/gi, (letter) => "smp"["bcd".indexOf(letter.toLowerCase())]),
  "suit-first": (text) => text.replace(/([mpszfa])(\d+)/gi, "$2$1"),
  // A feeder is matched only to be left as it is.
  mjai: (text) =>
    text.replace(/@[^\])】]*|5([mps])r|\d[mpszfa]|([eswnpfc])/gi, (tile, redSuit?: string, letter?: string) => {
      if (redSuit) return `0${redSuit} `;
      return letter ? "東南西北白發中"["eswnpfc".indexOf(letter.toLowerCase())] : tile;
    }),
};

/** A dialect, or `card`: the common spellings, with dragons as a card prints them (`R`, `G` and a bare `0`). */
export type Notation = Dialect | "card";

export function readDialect(text: string, notation?: Notation): WrittenTiles | Misreading {
  // Rewritten, such digits would join the next suit.
  const position = notation === "suit-first" ? narrow(text).search(/(?<![mpszfa\d])\d/i) : -1;
  if (position >= 0) return { position, problem: "this digit has no suit before it. Write tiles as in m123" };
  const common = notation && notation !== "card" ? DIALECTS[notation](narrow(text)) : text;
  return readSpellings(common, notation === "card" || notation === "bcd");
}

export function dialectThatReads(text: string): Dialect | undefined {
  return (Object.keys(DIALECTS) as Dialect[]).find((dialect) => "loose" in readDialect(text, dialect));
}
