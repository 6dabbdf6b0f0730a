// Whether any choice of pieces meets some counts.

import type { CopiesClue, CountClue } from "./clue.js";
import type { PieceSet } from "./piece-set.js";
import type { Stock } from "./stock.js";

/** The steps that a search may still take. Once they are spent, whatever is left counts as possible. */
export interface Budget {
  steps: number;
}

/** The part of a step that it takes to look at one clue. */
export const GLANCE = 0.04;

interface Demand {
  pieces: PieceSet;
  min: number;
}

/** As with four dragon pungs, or seven different pairs of six kinds. */
function lacksCopies({ pieces, min }: Demand, limit: CopiesClue, { from }: Stock): boolean {
  if (!pieces.isWithin(limit.pieces)) return false;
  let room = 0;
  for (let tile = 0; tile < from.length && room < min; tile++)
    if (pieces.overlaps(from[tile])) room += limit.most(tile);
  return room < min;
}

/**
 * What is still allowed, given that demands which share no piece each take their own part of a bound. Four chows leave no
 * room for a pung, and three chows with two pungs are too many, which gives undefined. The search would find all that too,
 * but only by trying every choice.
 */
function leftBy(demands: readonly Demand[], { pieces, max }: CountClue, allowed: PieceSet): PieceSet | undefined {
  const inside = demands.filter((demand) => demand.pieces.isWithin(pieces));
  let left = allowed;
  for (const first of inside) {
    let taken = first.pieces;
    let sum = first.min;
    for (const other of inside) {
      if (other.pieces.overlaps(taken)) continue;
      taken = taken.union(other.pieces);
      sum += other.min;
    }
    if (sum > max) return undefined;
    if (sum === max) left = left.without(pieces.without(taken));
  }
  return left;
}

/** Of the counts that are still short, the pieces of the one that has the fewest to choose from. */
function scarcest(counts: readonly CountClue[], held: readonly number[], allowed: PieceSet): PieceSet | undefined {
  let found: PieceSet | undefined;
  let fewest = Infinity;
  for (let place = 0; place < counts.length; place++) {
    const { pieces, min } = counts[place];
    const choices = held[place] < min ? pieces.countShared(allowed) : Infinity;
    if (choices < fewest) [found, fewest] = [pieces, choices];
  }
  return found;
}

/** Adds one piece at a time. Of pieces that no count tells apart, it tries one. */
function search(counts: readonly CountClue[], held: readonly number[], allowed: PieceSet, budget: Budget): boolean {
  const wanted = scarcest(counts, held, allowed);
  budget.steps -= 1 + 2 * GLANCE * counts.length;
  if (!wanted || budget.steps < 0) return true;
  let untried = allowed;
  for (let piece = untried.firstShared(wanted); piece >= 0; piece = untried.firstShared(wanted)) {
    const now = held.slice();
    let left = untried;
    for (let place = 0; place < counts.length; place++) {
      const { pieces, max } = counts[place];
      if (pieces.has(piece) && ++now[place] === max) left = left.without(pieces);
    }
    if (search(counts, now, left, budget)) return true;
    let same = untried;
    for (const { pieces } of counts) same = pieces.has(piece) ? same.intersection(pieces) : same.without(pieces);
    untried = untried.without(same);
  }
  return false;
}

/** Every piece must be among `allowed`. */
export function canFill(
  counts: readonly CountClue[],
  limits: readonly CopiesClue[],
  allowed: PieceSet,
  stock: Stock,
  budget: Budget,
): boolean {
  const demands = counts
    .filter(({ min }) => min > 0)
    .map(({ pieces, min }) => ({ pieces: pieces.intersection(allowed), min }));
  const bounds = counts.filter(({ max }) => max < Infinity);
  budget.steps -= GLANCE * demands.length * (1 + limits.length + bounds.length * demands.length);
  if (budget.steps < 0) return true;
  let left: PieceSet | undefined = allowed;
  for (const bound of bounds) if (left) left = leftBy(demands, bound, left);
  if (!left) return false;
  if (!allowed.isWithin(left)) return canFill(counts, limits, left, stock, budget);
  if (demands.some((demand) => demand.min > 1 && limits.some((limit) => lacksCopies(demand, limit, stock))))
    return false;
  return search(
    counts,
    counts.map(() => 0),
    allowed,
    budget,
  );
}
