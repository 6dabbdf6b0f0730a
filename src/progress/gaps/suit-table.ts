// How far the tiles of one suit are from each number of sets, with a pair and without. Suits share no set, so a whole
// hand's distance is found by joining four of these small tables.

import { countAt, HONOURS, ranksInSuit, type SuitCounts, taggedKey } from "../../tiles/suit.js";

/**
 * A cell for each goal, at `sets + PAIR × pairs + FORCED × forced`, where `forced` is how many of its tiles only a
 * joker can be. So the place of two goals together is the sum of their places.
 */
export type Table = readonly Cell[];

/**
 * The tiles lacking, above a bit for each rank that is wanted. There are bits for two suits, and the cell of two goals
 * together is again their sum.
 */
type Cell = number;

// Written as numbers, since a bundler keeps a constant that is worked out from another.
export const PAIR = 6;
export const FORCED = 12;
export const RANK_BITS = 9;
export const LACK_SHIFT = 18;
export const WANTED = 0x3ffff;
/** It lacks 32 tiles, which no hand does. */
export const UNREACHED: Cell = 0x800000;

/** Three like chows are also three pungs, so at most two need start at a rank. */
const CHOW_CHOICES = 3;
/** Four copies and four jokers. */
const MOST_PUNGS = 2;

/** The cell that lacks less, or on a tie one that wants what either does. */
export function nearerCell(a: Cell, b: Cell): Cell {
  return (a ^ b) <= WANTED ? a | b : Math.min(a, b);
}

export function emptyTable(size: number): Cell[] {
  const cells = new Array<Cell>(size);
  for (let place = 0; place < size; place++) cells[place] = UNREACHED;
  return cells;
}

/** What a suit's table depends on, besides the tiles held. */
interface SuitLimits {
  suit: number;
  sets: number;
  room: SuitCounts;
  jokers: number;
  /** A bit for each rank that the set has. No joker stands for another. */
  ranks: number;
}

/** The groups that hold one rank. */
interface Choice {
  /** The chows begun two ranks below, one below, and here. */
  older: number;
  newer: number;
  chows: number;
  /** The chows and pungs begun here. */
  added: number;
  pairs: number;
  copies: number;
}

/** For each rank of a suit, and then for any honour. */
const choicesMemo: (readonly Choice[])[] = [];

/** The fewest copies first. */
function listChoices(suit: number, rank: number): readonly Choice[] {
  const key = suit === HONOURS ? RANK_BITS : rank;
  if (choicesMemo[key]) return choicesMemo[key];
  const chowsFrom = (start: number): number[] => (suit !== HONOURS && start >= 0 && start < 7 ? [0, 1, 2] : [0]);
  const choices: Choice[] = [];
  for (const older of chowsFrom(rank - 2))
    for (const newer of chowsFrom(rank - 1))
      for (const chows of chowsFrom(rank))
        for (let pungs = 0; pungs <= MOST_PUNGS; pungs++)
          for (const pairs of [0, 1]) {
            const copies = older + newer + chows + 3 * pungs + 2 * pairs;
            choices.push({ older, newer, chows, added: chows + pungs, pairs, copies });
          }
  choicesMemo[key] = choices.sort((a, b) => a.copies - b.copies);
  return choices;
}

/**
 * Walks up the ranks, choosing the groups that start at each. It keeps a table for each number of chows begun two ranks
 * below and one below, since those are all that a choice needs to know of the earlier ones.
 */
function fillTable(held: SuitCounts, { suit, sets, room, jokers, ranks }: SuitLimits): Table {
  const size = FORCED * (jokers + 1);
  let tables = emptyTable(CHOW_CHOICES * CHOW_CHOICES * size);
  let next = emptyTable(tables.length);
  tables[0] = 0;
  for (let rank = 0; rank < ranksInSuit(suit); rank++) {
    const have = countAt(held, rank);
    const naturals = countAt(room, rank);
    const most = (ranks >> rank) & 1 ? naturals + jokers : 0;
    for (const { older, newer, chows, added, pairs, copies } of listChoices(suit, rank)) {
      if (copies > most) break;
      const forced = FORCED * Math.max(0, copies - naturals);
      const from = (older * CHOW_CHOICES + newer) * size;
      const to = (newer * CHOW_CHOICES + chows) * size + added + PAIR * pairs + forced;
      const lack = copies > have ? ((copies - have) << LACK_SHIFT) + (1 << rank) : 0;
      for (let row = 0; row + forced < size; row += pairs > 0 ? FORCED : PAIR) {
        for (let goal = row + older + newer; goal <= row + sets - added; goal++) {
          next[to + goal] = nearerCell(next[to + goal], tables[from + goal] + lack);
        }
      }
    }
    const spent = tables;
    tables = next;
    next = spent;
    for (let place = 0; place < next.length; place++) next[place] = UNREACHED;
  }
  return tables.slice(0, size);
}

/** Some 33,000 tables of a game with no jokers. */
const MOST_CELLS = 400_000;

/** By limits, and then by the tiles held. It serves every ruleset, and is emptied when it is full. */
const tablesMemo: Map<number, Map<SuitCounts, Table>> = new Map();
let cellsKept = 0;

export function tableOf(held: SuitCounts, limits: SuitLimits): Table {
  const { suit, sets, room, jokers, ranks } = limits;
  // With no joker, the room already says which ranks there are.
  const key = taggedKey(room, (suit === HONOURS ? PAIR : 0) + sets + FORCED * (jokers && jokers + 5 * ranks));
  const known = tablesMemo.get(key)?.get(held);
  if (known) return known;
  const table = fillTable(held, limits);
  if (cellsKept > MOST_CELLS) {
    tablesMemo.clear();
    cellsKept = 0;
  }
  cellsKept += table.length;
  tablesMemo.set(key, (tablesMemo.get(key) ?? new Map<SuitCounts, Table>()).set(held, table));
  return table;
}
