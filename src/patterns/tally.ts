// One reading's patterns and total.

import type { Fallback } from "../format/pattern.js";
import type { Layout } from "../readings/layout.js";
import { STANDARD } from "../readings/shapes.js";
import { lowestBit } from "../tiles/tile-set.js";
import { type Hits, NO_HITS } from "./hits.js";
import { type Row, valueAt } from "./rows.js";
import { type Sieve, sift } from "./sieve.js";

/**
 * A pattern that holds. It is a class for speed: made by a literal, it kept an outdated layout in Node 20 once any
 * value had been stored as floating-point, and all scoring in that process ran at half speed.
 */
export class Held {
  declare readonly row: Row;
  /** What replacement has left of its hits. */
  declare hits: Hits;
  /** How many times it scores; 0 once it is replaced. */
  declare count: number;
  /** For each time. */
  declare readonly value: number;
  /** The pattern that it gave way to, wholly or in part. */
  declare by: Row | undefined;

  constructor(row: Row, hits: Hits, value: number) {
    this.row = row;
    this.hits = hits;
    this.count = row.counted ? hits.length : 1;
    this.value = value;
    this.by = undefined;
  }

  get points(): number {
    return this.count * this.value;
  }
}

export interface Tally {
  layout: Layout;
  /** In the ruleset's order. */
  held: Held[];
  uncapped: number;
  total: number;
  /** The points that count toward the minimum. */
  qualifying: number;
  legal: boolean;
  alone: boolean;
}

export interface Bounds {
  minimumByRound: readonly number[];
  cap: number | undefined;
}

/** No cap is not Infinity, because after one floating-point total V8 boxes the total of every result. */
export function capped(points: number, cap: number | undefined): number {
  return cap !== undefined && points > cap ? cap : points;
}

function holdOf(row: Row, layout: Layout): Held | undefined {
  const hits = row.test(layout);
  return hits.length === 0 ? undefined : new Held(row, hits, valueAt(row, layout.hand.table));
}

function findHeld(layout: Layout, sieves: readonly Sieve<Row>[], line: Row | undefined): Held[] {
  const held: Held[] = [];
  const lineHeld = line && holdOf(line, layout);
  if (lineHeld) held.push(lineHeld);
  for (const sieve of sieves) {
    for (let rest = sift(sieve, layout.hand.traits, layout.summary.census); rest !== 0; rest &= rest - 1) {
      const each = holdOf(sieve.rows[lowestBit(rest)], layout);
      if (each) held.push(each);
    }
  }
  return held;
}

function giveWay(loser: Held, winner: Held, hitsLeft: Hits): void {
  if (loser.count === 0 && winner.count === 0) return;
  const count = loser.row.counted ? hitsLeft.length : Math.min(1, hitsLeft.length);
  if (count < loser.count) loser.count = count;
  loser.by = winner.row;
}

/** Each pattern replaces others even if it is replaced itself, so the order makes no difference to the score. */
function applyReplacements(held: readonly Held[], layout: Layout): void {
  for (const winner of held) {
    const { replaces, replacesWithin, test } = winner.row;
    if (replaces.length + replacesWithin.length === 0) continue;
    for (const loser of held) {
      if (replaces.includes(loser.row.index)) {
        giveWay(loser, winner, NO_HITS);
      } else if (replacesWithin.includes(loser.row.index)) {
        // The winner's own hits may have been cut by now, so they are found afresh.
        const covers = test(layout);
        const outside = loser.hits.filter((hit) => hit === 0 || !covers.some((cover) => (hit & ~cover) === 0));
        if (outside.length === loser.hits.length) continue;
        loser.hits = outside;
        giveWay(loser, winner, outside);
      }
    }
  }
}

function standAlone(held: readonly Held[]): boolean {
  let best: Held | undefined;
  for (const each of held) if (each.row.alone && each.count > 0 && (!best || each.points > best.points)) best = each;
  if (!best) return false;
  for (const each of held) if (each !== best && each.count > 0) giveWay(each, best, NO_HITS);
  return true;
}

function addUp(layout: Layout, held: Held[], alone: boolean, { minimumByRound, cap }: Bounds): Tally {
  let uncapped = 0;
  let always = 0;
  let withOthers = 0;
  let othersHold = false;
  let outright = false;
  for (const { row, count, points } of held) {
    uncapped += points;
    if (row.qualifies === "always") {
      always += points;
      othersHold = true;
    } else if (row.qualifies === "with-others") {
      withOthers += points;
    } else if (row.qualifies === "outright" && count > 0) {
      outright = true;
    }
  }
  const qualifying = always + (othersHold ? withOthers : 0);
  const legal = outright || qualifying >= minimumByRound[layout.hand.table.round];
  return { layout, held, uncapped, total: capped(uncapped, cap), qualifying, legal, alone };
}

/** Undefined if the layout is a special shape that no pattern makes good. `line` is its row on a card. */
export function tally(
  layout: Layout,
  sieves: readonly Sieve<Row>[],
  line: Row | undefined,
  bounds: Bounds,
): Tally | undefined {
  const held = findHeld(layout, sieves, line);
  if (layout.shape !== STANDARD && !held.some(({ row }) => row.makesShape)) return undefined;
  applyReplacements(held, layout);
  return addUp(layout, held, standAlone(held), bounds);
}

export function isPoorEnough({ held }: Tally, { atMost, ignoring = [], keeps = [] }: Fallback): boolean {
  let worth = 0;
  for (const { row, points } of held) {
    if (!ignoring.includes(row.id) && !keeps.includes(row.id)) worth += points;
    if (worth > atMost) return false;
  }
  return true;
}

/**
 * The same reading with the fallback in place of all that it does not keep, or undefined if the fallback's own test
 * fails. It takes over the patterns of `poor`, which is good for nothing afterwards.
 */
export function withFallback(poor: Tally, row: Row, bounds: Bounds): Tally | undefined {
  const fallback = holdOf(row, poor.layout);
  if (!fallback) return undefined;
  for (const each of poor.held) {
    if (each.count > 0 && !row.source.fallback?.keeps?.includes(each.row.id)) giveWay(each, fallback, NO_HITS);
  }
  const rescued = addUp(poor.layout, [fallback, ...poor.held], false, bounds);
  rescued.legal = true;
  return rescued;
}
