// Arithmetic on words of bits, whatever they stand for.

/** Bitwise operators work on signed 32-bit integers, and the sign is left alone. */
const WORD_BITS = 31;

/** Hands out the bits of one word, lowest first. It throws once the word is full, so that no two things share a bit. */
export class BitWord {
  private used = 0;

  /** A mask of the next `width` bits. */
  take(width = 1): number {
    if (this.used + width > WORD_BITS) throw new RangeError("A word of bits is full.");
    const mask = (2 ** width - 1) << this.used;
    this.used += width;
    return mask;
  }
}

/** 1 if any bit is set, else 0. */
export function anyBit(bits: number): number {
  return (bits | (0 - bits)) >>> 31;
}

export function countBits(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The places of the bits that are set, lowest first, counted from `first`. */
export function listBits(bits: number, first = 0): number[] {
  const places = new Array<number>(countBits(bits));
  for (let rest = bits, at = 0; rest !== 0; rest &= rest - 1) places[at++] = first + lowestBit(rest);
  return places;
}
