// Whether any hand could meet some clues.

import type { AnyClue, Clue, CopiesClue, CountClue, NumberClue } from "./clue.js";
import { type Budget, canFill, GLANCE } from "./fill.js";
import type { PieceSet } from "./piece-set.js";
import type { Stock } from "./stock.js";

/** What has been taken as true so far. */
interface Case {
  numbers: NumberClue[];
  /** Those that bar their pieces altogether are kept only as `allowed`. */
  counts: CountClue[];
  limits: CopiesClue[];
  allowed: PieceSet;
  /** The choices that are still to be made. */
  choices: AnyClue[];
  /** The pieces are known to fit. */
  filled: boolean;
}

function isRefuted(clue: Clue, known: Case, budget: Budget): boolean {
  // Names let a small ruleset hold a very large condition, so even looking through one is paid for.
  budget.steps -= GLANCE;
  if (budget.steps < 0) return false;
  switch (clue.type) {
    case "number":
      budget.steps -= (GLANCE * known.numbers.length) / 3;
      return known.numbers.some(({ name, min, max }) => name === clue.name && (min > clue.max || max < clue.min));
    case "count":
      return clue.min > 0 && !clue.pieces.overlaps(known.allowed);
    case "copies":
      return false;
    case "all":
      return clue.parts.some((part) => isRefuted(part, known, budget));
    case "any":
      return clue.parts.every((part) => isRefuted(part, known, budget));
  }
}

/** Takes the clue as true. False if that contradicts what is known. */
function take(clue: Clue, known: Case, budget: Budget): boolean {
  if (clue.type === "all") {
    budget.steps -= GLANCE;
    return budget.steps < 0 || clue.parts.every((part) => take(part, known, budget));
  }
  if (clue.type === "any") known.choices.push(clue);
  else if (isRefuted(clue, known, budget)) return false;
  else if (clue.type === "number") known.numbers.push(clue);
  else {
    known.filled = false;
    if (clue.type === "copies") known.limits.push(clue);
    else if (clue.max === 0) known.allowed = known.allowed.without(clue.pieces);
    else known.counts.push(clue);
  }
  return true;
}

/** Makes every choice that has one option left. False if one has none. */
function takeForced(known: Case, budget: Budget): boolean {
  for (let place = 0; place < known.choices.length && budget.steps > 0; place++) {
    const options: Clue[] = [];
    for (const part of known.choices[place].parts) {
      if (!isRefuted(part, known, budget) && options.push(part) > 1) break;
    }
    if (options.length > 1) continue;
    // Any choices inside the option take its place in the order.
    const later = known.choices.splice(place).slice(1);
    if (options.length === 0 || !take(options[0], known, budget)) return false;
    known.choices = known.choices.concat(later);
    budget.steps -= (GLANCE * later.length) / 10;
    place = -1;
  }
  return true;
}

function explore(known: Case, stock: Stock, budget: Budget): boolean {
  if (--budget.steps < 0) return true;
  if (!takeForced(known, budget)) return false;
  const { numbers, counts, limits, allowed, choices } = known;
  if (!known.filled && !canFill(counts, limits, allowed, stock, budget)) return false;
  if (choices.length === 0) return true;
  return choices[0].parts.some((option) => {
    if (isRefuted(option, known, budget)) return false;
    const next: Case = {
      numbers: numbers.slice(),
      counts: counts.slice(),
      limits: limits.slice(),
      allowed,
      choices: [],
      filled: true,
    };
    if (!take(option, next, budget)) return false;
    // The option's own choices come first, since they are the likeliest to undo it.
    next.choices = next.choices.concat(choices.slice(1));
    return explore(next, stock, budget);
  });
}

/** False only if it is certain that no hand meets them all. Choices are made in order, so put the likeliest to fail first. */
export function solve(clues: readonly Clue[], stock: Stock, budget: Budget): boolean {
  const known: Case = { numbers: [], counts: [], limits: [], allowed: stock.everything, choices: [], filled: false };
  return clues.every((clue) => take(clue, known, budget)) && explore(known, stock, budget);
}
