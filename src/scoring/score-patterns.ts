import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { readFrom } from "../hand/seat-fields.js";
import { readTable, TABLE_FIELDS } from "../hand/table.js";
import { badField, readObject } from "../input/fields.js";
import { ScoringError } from "../input/scoring-error.js";
import type { PatternCounts } from "../types/game.js";
import type { TickedResult } from "../types/result.js";
import type { Ruleset } from "../types/ruleset.js";
import { refusalFor } from "./road/road.js";
import type { TypedWin } from "./settle.js";
import { readTicked, scoreTicked, type Ticked } from "./typed/ticked-win.js";

/** A win that is known only by its patterns. */
export interface TickedWin extends Omit<TypedWin, "total" | "multiplier" | "liableTotal"> {
  /** The patterns as they score. Those that the circumstances decide may be left out. */
  patterns: PatternCounts;
  /** The hand has no claimed meld. It is asked for when a ticked pattern's value turns on it, and no other tick says. */
  closed?: boolean;
}

const FIELDS: ReadonlySet<string> = new Set<keyof TickedWin>([
  "patterns",
  ...TABLE_FIELDS,
  "fu",
  "jokerless",
  "closed",
  "agreed",
]);

/** Throws only a `ScoringError`, even for an object whose getters throw. */
function readWin(win: unknown, rules: Rules): Ticked {
  try {
    const fields = readObject(win, "win", FIELDS);
    return readTicked(fields, readTable(fields), readFrom(fields.from), rules);
  } catch (error) {
    if (error instanceof ScoringError) throw error;
    return badField("win", "The win cannot be read. Give it as plain data.");
  }
}

/**
 * Scores a win from the patterns that a player ticked, with no tiles. It adds those that the circumstances decide, and
 * refuses ticks that no hand can have. It never throws because of its first argument.
 */
export function scorePatterns<PatternId extends string = string>(
  win: TickedWin,
  ruleset: Ruleset<PatternId>,
): TickedResult<PatternId> {
  const rules = rulesOf(ruleset);
  try {
    return scoreTicked(readWin(win, rules), rules);
  } catch (error) {
    return refusalFor(error, rules.id);
  }
}
