// One reading's patterns and total.

import type { Fallback } from "../format/pattern.js";
import type { Layout } from "../readings/layout.js";
import { STANDARD } from "../readings/shapes.js";
import type { Hits } from "./hits.js";
import { type Row, valueAt } from "./rows.js";

/** A pattern that holds. */
export interface Held {
  row: Row;
  /** What replacement has left of its hits. */
  hits: Hits;
  /** How many times it scores; 0 once it is replaced. */
  count: number;
  points: number;
  /** The pattern that it gave way to, wholly or in part. */
  by: Row | undefined;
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
  /** Infinity for none. */
  cap: number;
}

function findHeld(layout: Layout, rows: readonly Row[]): Held[] {
  const { traits } = layout.hand;
  const { census } = layout.summary;
  const held: Held[] = [];
  for (const row of rows) {
    const missing = (row.needsTraits & ~traits) | (row.needsCensus & ~census);
    if (missing | (row.barsTraits & traits) | (row.barsCensus & census)) continue;
    const hits = row.test(layout);
    if (hits.length === 0) continue;
    const count = row.counted ? hits.length : 1;
    held.push({ row, hits, count, points: count * valueAt(row, layout.hand.table), by: undefined });
  }
  return held;
}

function giveWay(loser: Held, winner: Held, hitsLeft: Hits): void {
  if (loser.count === 0 && winner.count === 0) return;
  const count = loser.row.counted ? hitsLeft.length : Math.min(1, hitsLeft.length);
  if (count < loser.count) loser.points = (loser.points / loser.count) * count;
  loser.count = Math.min(count, loser.count);
  loser.by = winner.row;
}

/** Each pattern replaces others even if it is replaced itself, so the order makes no difference to the score. */
function applyReplacements(held: readonly Held[], layout: Layout): void {
  for (const winner of held) {
    const { replaces, replacesWithin, test } = winner.row;
    if (!replaces && !replacesWithin) continue;
    for (const loser of held) {
      if (replaces?.has(loser.row.id)) {
        giveWay(loser, winner, []);
      } else if (replacesWithin?.has(loser.row.id)) {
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
  for (const each of held) if (each !== best && each.count > 0) giveWay(each, best, []);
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
  return { layout, held, uncapped, total: uncapped < cap ? uncapped : cap, qualifying, legal, alone };
}

/** Undefined if the layout is a special shape that no pattern makes good. */
export function tally(layout: Layout, rows: readonly Row[], bounds: Bounds): Tally | undefined {
  const held = findHeld(layout, rows);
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

/** The same reading with the fallback in place of all that it does not keep, if the fallback's own test holds. */
export function withFallback(poor: Tally, row: Row, bounds: Bounds): Tally {
  const [fallback] = findHeld(poor.layout, [row]);
  if (!fallback) return poor;
  const held = poor.held.map((each) => ({ ...each }));
  for (const each of held)
    if (each.count > 0 && !row.source.fallback?.keeps?.includes(each.row.id)) giveWay(each, fallback, []);
  return { ...addUp(poor.layout, [fallback, ...held], false, bounds), legal: true };
}
