import { FACE, JOKER, NO_TILE, PLAIN_FLOWER, SUIT_LETTERS, type TileIndex, tileOf } from "../tile.js";
import { WINDS } from "../wind.js";
import { NOT_ADDED, openMeld, type WrittenMeld, type WrittenTiles } from "./written.js";

const code = (character: string): number => character.charCodeAt(0);
const ZERO: number = code("0");
const NINE: number = code("9");
const SPACE: number = code(" ");
const OPEN_CLAIMED: number = code("[");
const CLOSE_CLAIMED: number = code("]");
const OPEN_CONCEALED: number = code("(");
const CLOSE_CONCEALED: number = code(")");
const PLUS: number = code("+");
const AT: number = code("@");
const F: number = code("F");
const H: number = code("H");
const J: number = code("J");

const FEEDERS: readonly string[] = WINDS.map((wind) => `@${wind}]`);

/** Each ASCII character's place in `SUIT_LETTERS`, or -1. */
const SUIT_BY_CODE: readonly number[] = Array.from({ length: 128 }, (_, at) =>
  SUIT_LETTERS.indexOf(String.fromCharCode(at)),
);

/**
 * Reads the notation that programs write, by character codes. It gives up at anything else, a fault included, and
 * the general reader starts again. That one reads all of this too, so this shortcut changes only the speed.
 */
export function readShortNotation(text: string): WrittenTiles | undefined {
  const written: WrittenTiles = { loose: [], melds: [] };
  let meld: WrittenMeld | undefined;
  let tiles: TileIndex[] = written.loose;
  for (let at = 0; at < text.length; at++) {
    let character = text.charCodeAt(at);
    if (character >= ZERO && character <= NINE) {
      const first = at;
      while (character >= ZERO && character <= NINE) {
        if (++at === text.length) return undefined;
        character = text.charCodeAt(at);
      }
      const suit = character < SUIT_BY_CODE.length ? SUIT_BY_CODE[character] : -1;
      if (suit < 0) return undefined;
      for (let digit = first; digit < at; digit++) {
        const tile = tileOf(suit, text.charCodeAt(digit) - ZERO);
        if (tile === NO_TILE) return undefined;
        tiles.push(tile);
      }
    } else if (character === SPACE) {
      // Spaces carry no meaning.
    } else if (character === F || character === J || character === H) {
      tiles.push(character === F ? PLAIN_FLOWER : character === J ? JOKER : FACE);
    } else if (meld === undefined) {
      if (character !== OPEN_CLAIMED && character !== OPEN_CONCEALED) return undefined;
      meld = openMeld(written, character === OPEN_CONCEALED, at);
      tiles = meld.tiles;
    } else if (character === (meld.concealed ? CLOSE_CONCEALED : CLOSE_CLAIMED)) {
      meld = undefined;
      tiles = written.loose;
    } else if (character === PLUS && meld.addedAfter === NOT_ADDED) {
      meld.addedAfter = tiles.length;
    } else if (character === AT) {
      meld.feeder = "eswn".indexOf(text.charAt(at + 1));
      if (meld.feeder < 0 || !text.startsWith(FEEDERS[meld.feeder], at)) return undefined;
      at += WINDS[meld.feeder].length;
    } else {
      return undefined;
    }
  }
  return meld === undefined ? written : undefined;
}
