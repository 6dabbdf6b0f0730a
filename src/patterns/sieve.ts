// Applies the guards of 30 rows at once. Against trying each guard in turn, it saves 4 to 8% of a 14-tile hand.

import type { Guard } from "./guard.js";

/** The traits and the census are each read as five slices of six bits. */
const SLICE_BITS = 6;
const SLICES = 5;
const SLICE_VALUES: number = 1 << SLICE_BITS;
/** A mask has a bit for each row and one more, so that a mask of no rows is not mistaken for one not yet made. */
const ROWS_PER_SIEVE = 30;
const MADE: number = 1 << ROWS_PER_SIEVE;

export interface Sieve<Row extends Guard> {
  rows: readonly Row[];
  /** For each value of each slice, the rows whose guards allow it. Each is worked out when it is first needed. */
  masks: Int32Array;
}

export function makeSieves<Row extends Guard>(rows: readonly Row[]): Sieve<Row>[] {
  return Array.from({ length: Math.ceil(rows.length / ROWS_PER_SIEVE) }, (_, sieve) => ({
    rows: rows.slice(sieve * ROWS_PER_SIEVE, (sieve + 1) * ROWS_PER_SIEVE),
    masks: new Int32Array(2 * SLICES * SLICE_VALUES),
  }));
}

function makeMask(rows: readonly Guard[], slice: number, value: number): number {
  let mask = MADE;
  rows.forEach((row, place) => {
    const needs = slice < SLICES ? row.needsTraits : row.needsCensus;
    const bars = slice < SLICES ? row.barsTraits : row.barsCensus;
    const shift = (slice % SLICES) * SLICE_BITS;
    if ((((needs >> shift) & ~value) | ((bars >> shift) & value)) % SLICE_VALUES === 0) mask |= 1 << place;
  });
  return mask;
}

/** The rows, as bits, whose guards let this reading through. */
export function sift({ rows, masks }: Sieve<Guard>, traits: number, census: number): number {
  let passing = MADE - 1;
  for (let slice = 0; slice < 2 * SLICES; slice++) {
    const value =
      (slice < SLICES ? traits >> (slice * SLICE_BITS) : census >> ((slice - SLICES) * SLICE_BITS)) &
      (SLICE_VALUES - 1);
    const place = slice * SLICE_VALUES + value;
    if (masks[place] === 0) masks[place] = makeMask(rows, slice, value);
    passing &= masks[place];
  }
  return passing;
}
