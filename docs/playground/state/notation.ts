// Between typed text and the tiles and melds of the rack. The library reads the tiles; this finds where melds lie.

import { explain, formatTiles, type Meld, parseTiles, WINDS, type Wind } from "mahjong-scoring";
import { type Attempt, attempt } from "./attempt.js";

export interface RackMeld extends Meld {
  tiles: string[];
}

export interface Typed {
  loose: string[];
  melds: RackMeld[];
  /** The end of the text, from where it stops being tiles. Edits keep it, so that nothing typed is dropped. */
  unread: string;
  /** Why that end is not tiles. */
  fault?: string;
}

const MELD_START = /[[(【〔「]|碰|吃|[明暗加][槓杠]/;
const WORD_END = /(?=\s)|\d[mpsz](?=\d)/gi;
const CHINESE_WINDS: Readonly<Record<string, Wind>> = { 東: "east", 东: "east", 南: "south", 西: "west", 北: "north" };
/** A card prints the dragons as 0, G and R. */
const PRINTED_DRAGONS = /(^|[^a-z\d])([0GR]+)(?![a-z\d])/gi;

function read(text: string): Attempt<string[]> {
  return attempt(() => parseTiles(text));
}

function spellDragons(text: string): string {
  return text.replace(
    PRINTED_DRAGONS,
    (_, before: string, word: string) =>
      `${before}${[...word.toUpperCase()].map((c) => 5 + "0GR".indexOf(c)).join("")}z`,
  );
}

function readMeld(text: string, tiles: string[]): RackMeld {
  const feeder = text.match(/@\s*(.)/)?.[1].toLowerCase() ?? "";
  return {
    tiles,
    from: CHINESE_WINDS[feeder] ?? WINDS.find((wind) => wind[0] === feeder),
    kong: /^[(暗]/.test(text) ? "concealed" : /[+加]/.test(text) ? "added" : undefined,
  };
}

/** Splits a text that the library can read. A meld ends where it first reads as one. */
function split(text: string): Pick<Typed, "loose" | "melds"> {
  const start = text.search(MELD_START);
  for (let end = start + 2; start >= 0 && end <= text.length; end++) {
    const [meld, rest] = [text.slice(start, end), `${text.slice(0, start)},${text.slice(end)}`];
    const tiles = read(meld).value;
    if (!tiles || !read(rest).value) continue;
    const { loose, melds } = split(rest);
    return { loose, melds: [readMeld(meld, tiles), ...melds] };
  }
  return { loose: parseTiles(text), melds: [] };
}

/** Reads as much of a text as is tiles. */
export function readTyped(typed: string, onCard = false): Typed {
  const narrow = typed.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  const text = onCard ? spellDragons(narrow) : narrow;
  const { error } = read(text);
  if (!error) return { ...split(text), unread: "" };
  const ends = [...text.matchAll(WORD_END)].map((match) => match.index + match[0].length);
  const end = ends.findLast((index) => read(text.slice(0, index)).value) ?? 0;
  return { ...split(text.slice(0, end)), unread: text.slice(end).trim(), fault: explain(error) };
}

export function writeMeld({ tiles, from, kong }: RackMeld): string {
  if (kong === "concealed") return `(${formatTiles(tiles)})`;
  const all = parseTiles(tiles);
  const inside = kong === "added" ? `${formatTiles(all.slice(0, -1))}+${all.at(-1)}` : formatTiles(all);
  return `[${inside}${from ? `@${from}` : ""}]`;
}

export function writeTyped({ loose, melds, unread }: Typed): string {
  return [formatTiles(loose), ...melds.map(writeMeld), unread].filter(Boolean).join(" ");
}
