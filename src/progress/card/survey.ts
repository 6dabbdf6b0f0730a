// How many of a rack's naturals each of a card's concrete hands can use, found for all of them at once. It is
// `shapes/card/usable.ts` for callers that ask on every turn: a count takes four bits, so eight are added, and later
// searched, at a time. Against that, this saves a third of the time of `closest`.

import type { Card, Target } from "../../shapes/card/card.js";
import { isSetPiece, pieceSize } from "../../shapes/card/expand.js";
import { LINE_TILES } from "../../shapes/card/notation.js";
import { countPlacesFor } from "../../shapes/card/usable.js";
import { lowestBit } from "../../tiles/bits.js";
import { countOf } from "../../tiles/counts.js";
import { JOKER, type TileIndex } from "../../tiles/tile.js";
import { TileSet } from "../../tiles/tile-set.js";
import { listNeeds, type Need, type Rack } from "./needs.js";

const COUNT_BITS = 4;
const COUNTS_IN_WORD = 8;
const EVERY_COUNT = 0x11111111;
const LOW_BITS = 0x77777777;
const EVERY_BYTE = 0x01010101;
const EVEN_COUNTS = 0x0f0f0f0f;
const CARRIES = 0x10101010;
const LARGEST_COUNT = 15;

function countNaturalPlaces({ pieces }: Target): number {
  return pieces.reduce((sum, piece) => sum + (isSetPiece(piece) ? 0 : pieceSize(piece)), 0);
}

/** Whether any of a word's counts is above this. */
function passes(word: number, count: number): boolean {
  const lift = (LARGEST_COUNT - count) * EVERY_BYTE;
  return ((((word & EVEN_COUNTS) + lift) | (((word >>> COUNT_BITS) & EVEN_COUNTS) + lift)) & CARRIES) !== 0;
}

/** The highest bit of each of a word's counts that is zero. */
function markZeros(word: number): number {
  return ~(((word & LOW_BITS) + LOW_BITS) | word | LOW_BITS);
}

/** It holds the counts of the last rack that it was given. Its memos are bounded by the size of the card. */
export class Survey {
  /** For each target, its line, and how many of its places are in singles and pairs. */
  readonly lines: readonly number[];
  readonly naturalPlaces: readonly number[];
  private readonly targets: readonly Target[];
  private readonly usable: Int32Array;
  private readonly noRow: Int32Array;
  /** For so many copies of a tile, how many of them each target has a place for. */
  private readonly rowsMemo: (Int32Array | undefined)[];
  private readonly needsMemo: (readonly Need[] | undefined)[];

  constructor({ targets }: Card) {
    this.targets = targets;
    this.lines = targets.map(({ line }) => line);
    this.naturalPlaces = targets.map(countNaturalPlaces);
    this.usable = new Int32Array(Math.ceil(targets.length / COUNTS_IN_WORD));
    this.noRow = this.usable.slice();
    this.rowsMemo = new Array(JOKER * LINE_TILES).fill(undefined);
    this.needsMemo = new Array(targets.length).fill(undefined);
  }

  private rowOf(tile: TileIndex | undefined, { concealed }: Rack): Int32Array {
    if (tile === undefined || tile === JOKER) return this.noRow;
    const copies = countOf(concealed, tile);
    const key = tile * LINE_TILES + copies - 1;
    this.rowsMemo[key] ??= this.makeRow(tile, copies);
    return this.rowsMemo[key];
  }

  private makeRow(tile: TileIndex, copies: number): Int32Array {
    const row = this.noRow.slice();
    this.targets.forEach((target, at) => {
      const count = Math.min(copies, countPlacesFor(target, tile));
      row[Math.floor(at / COUNTS_IN_WORD)] |= count << ((at % COUNTS_IN_WORD) * COUNT_BITS);
    });
    return row;
  }

  /** Counts for this rack, and returns the most naturals that any target can use. */
  take(rack: Rack): number {
    const { usable } = this;
    const tiles = TileSet.ofCounts(rack.concealed).list();
    usable.fill(0);
    for (let place = 0; place < tiles.length; place += 4) {
      const a = this.rowOf(tiles[place], rack);
      const b = this.rowOf(tiles[place + 1], rack);
      const c = this.rowOf(tiles[place + 2], rack);
      const d = this.rowOf(tiles[place + 3], rack);
      for (let word = 0; word < usable.length; word++) usable[word] += a[word] + b[word] + c[word] + d[word];
    }
    let most = 0;
    for (let word = 0; word < usable.length; word++) while (passes(usable[word], most)) most++;
    return most;
  }

  /** The places of the targets that can use just so many naturals. */
  listUsing(count: number): number[] {
    const { usable, targets } = this;
    const sought = Math.imul(count, EVERY_COUNT);
    const places: number[] = [];
    for (let word = 0; word < usable.length; word++) {
      for (let marks = markZeros(usable[word] ^ sought); marks !== 0; marks &= marks - 1) {
        const at = word * COUNTS_IN_WORD + (lowestBit(marks) >> 2);
        if (at < targets.length) places.push(at);
      }
    }
    return places;
  }

  /** Undefined if the rack's exposures rule that target out. */
  needsAt(at: number, { exposures }: Rack): readonly Need[] | undefined {
    if (exposures.length > 0) return listNeeds(this.targets[at], exposures);
    this.needsMemo[at] ??= listNeeds(this.targets[at], exposures);
    return this.needsMemo[at];
  }
}

const surveysMemo: WeakMap<Card, Survey> = new WeakMap();

export function surveyOf(card: Card): Survey {
  let survey = surveysMemo.get(card);
  if (!survey) {
    survey = new Survey(card);
    surveysMemo.set(card, survey);
  }
  return survey;
}
