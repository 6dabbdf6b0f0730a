import { countBits, lowestBit } from "../tiles/bits.js";

/**
 * Some of a ruleset's pieces, as a bit for each place in its list. It never changes once made. A search spends nearly
 * all its time here, so these are plain loops.
 */
export class PieceSet {
  private readonly words: readonly number[];

  private constructor(words: readonly number[]) {
    this.words = words;
  }

  static where<Piece>(pieces: readonly Piece[], belongs: (piece: Piece) => boolean): PieceSet {
    const words: number[] = [];
    for (let place = 0; place < pieces.length; place++) {
      if (place % 32 === 0) words.push(0);
      if (belongs(pieces[place])) words[place >> 5] |= 1 << place;
    }
    return new PieceSet(words);
  }

  /** The place of the first piece that both have, or -1. */
  firstShared({ words }: PieceSet): number {
    for (let word = 0; word < words.length; word++) {
      const both = this.words[word] & words[word];
      if (both !== 0) return 32 * word + lowestBit(both);
    }
    return -1;
  }

  countShared({ words }: PieceSet): number {
    let shared = 0;
    for (let word = 0; word < words.length; word++) shared += countBits(this.words[word] & words[word]);
    return shared;
  }

  has(place: number): boolean {
    return (this.words[place >> 5] & (1 << place)) !== 0;
  }

  overlaps(that: PieceSet): boolean {
    return this.firstShared(that) >= 0;
  }

  isWithin({ words }: PieceSet): boolean {
    for (let word = 0; word < words.length; word++) if (this.words[word] & ~words[word]) return false;
    return true;
  }

  union({ words }: PieceSet): PieceSet {
    const made = this.words.slice();
    for (let word = 0; word < words.length; word++) made[word] |= words[word];
    return new PieceSet(made);
  }

  intersection({ words }: PieceSet): PieceSet {
    const made = this.words.slice();
    for (let word = 0; word < words.length; word++) made[word] &= words[word];
    return new PieceSet(made);
  }

  without({ words }: PieceSet): PieceSet {
    const made = this.words.slice();
    for (let word = 0; word < words.length; word++) made[word] &= ~words[word];
    return new PieceSet(made);
  }
}
