// What the clues of a condition are written with.

import type { Rules } from "../compile/rules.js";
import type { Range } from "../hand/features/guard.js";
import type { TileSet } from "../tiles/tile-set.js";
import type { Condition, GroupFilter, TileKinds } from "../types/condition.js";
import { ALWAYS, allOf, atLeast, type Clue, count, NEVER } from "./clue.js";
import type { PieceSet } from "./piece-set.js";
import type { Stock } from "./stock.js";

/** Where the seat or the round is not known, those that could be meant, and those that are sure to be. */
export interface Meant<Some> {
  maybe: Some;
  surely: Some;
}

export interface ClueScope {
  rules: Rules;
  stock: Stock;
  /** The condition is tested on a reading of sets, and not on a card's line or on melds alone. */
  seesReading: boolean;
  kindsOf(kinds: TileKinds): Meant<TileSet>;
  /** Undefined where the pieces say nothing of such groups. */
  groupsOf(filter: GroupFilter): Meant<PieceSet> | undefined;
  /** What is true of a hand in which a condition has so many hits. */
  hits(condition: Condition, range: Range): Clue;
}

export function countMeant({ maybe, surely }: Meant<PieceSet>, { min, max }: Range): Clue {
  return maybe === surely
    ? count(maybe, { min, max })
    : allOf([count(maybe, atLeast(min)), count(surely, { min: 0, max })]);
}

/** For a test that has one hit or none. */
export function yesOrNo({ min, max }: Range, yes: () => Clue, no: () => Clue): Clue {
  if (min > 1 || max < 0) return NEVER;
  return min === 1 ? yes() : max === 0 ? no() : ALWAYS;
}
