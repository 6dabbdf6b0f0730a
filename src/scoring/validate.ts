import { namedAs } from "../data/names.js";
import { isLeftOut, readCounts, readObject, readWhole } from "../input/fields.js";
import { nearestName, printable, quote, unitFor, unknownName } from "../input/wording.js";
import type { PatternCounts } from "../types/game.js";
import type { Hand } from "../types/hand.js";
import type { Code, Details } from "../types/reason.js";
import type { Result, Win } from "../types/result.js";
import type { Ruleset } from "../types/ruleset.js";
import type { Named } from "../types/text.js";
import { copyNamed } from "./road/present.js";
import { refusalFor } from "./road/road.js";
import { type ReadingScore, readings, score } from "./score.js";

/** What a player announced. */
export interface Claim {
  /** The total, as `score` reports it. */
  total?: number;
  /** The fu, as `score` reports them. */
  fu?: number;
  /** Patterns or card lines, as counts by id or as a list of ids. */
  patterns?: PatternCounts;
}

/** One thing that is wrong with a declared win. */
export interface Problem extends Details {
  /** The result's own refusal code, or what is wrong with the claim. */
  code: Code | "wrong-total" | "wrong-fu" | "pattern-not-held";
  /** For people, in English. */
  message: string;
  /** With `pattern-not-held`: the id that was claimed. */
  pattern?: string;
  /** With `pattern-not-held`: the pattern that scores in its place, if one does. `words` has the claimed one's names. */
  replacedBy?: Named;
  /** The total, fu or count that was announced. `have` is the right one. */
  claimed?: number;
}

/** The verdict on a declared win. Checking `valid` makes its `result` a win. */
export type Validation<PatternId extends string = string> =
  | {
      /** The hand wins, and all that was claimed is so. */
      valid: true;
      /** There are none. */
      problems: Problem[];
      /** What `score` gives. */
      result: Win<PatternId>;
    }
  | {
      /** The hand does not win, or something that was claimed is not so. */
      valid: false;
      /** What is wrong. */
      problems: Problem[];
      /** What `score` gives. */
      result: Result<PatternId>;
    };

const CLAIM_FIELDS: ReadonlySet<string> = new Set(["total", "fu", "patterns"]);

interface ReadClaim extends Omit<Claim, "patterns"> {
  patterns: ReadonlyMap<string, number>;
}

function readClaim(claim: unknown): ReadClaim {
  const { total, fu, patterns } = readObject(claim ?? {}, "claim", CLAIM_FIELDS, "claim.");
  return {
    total: isLeftOut(total) ? undefined : readWhole(total, "claim.total"),
    fu: isLeftOut(fu) ? undefined : readWhole(fu, "claim.fu"),
    patterns: readCounts(patterns ?? [], "claim.patterns"),
  };
}

function whyNotHeld(id: string, legal: readonly ReadingScore[], ruleset: Ruleset): Omit<Problem, "code"> {
  const patterns = [...ruleset.patterns, ...(ruleset.fu?.patterns ?? [])];
  const pattern = patterns.find((each) => each.id === id);
  if (!pattern) {
    const ids = patterns.map((each) => each.id);
    return { message: unknownName("pattern", id, nearestName(id, ids)), why: "unknown-pattern" };
  }
  const words = namedAs(id, pattern.name);
  if (pattern.off) return { message: `${quote(id)} is not played under these rules.`, why: "pattern-off", words };
  const by = legal.flatMap((reading) => reading.replaced).find((each) => each.id === id)?.by;
  if (by === undefined) return { message: `No legal reading of the hand has ${quote(id)}.`, words };
  const replacedBy = namedAs(by, patterns.find((each) => each.id === by)?.name);
  return { message: `${quote(id)} does not score here, because ${quote(by)} replaces it.`, words, replacedBy };
}

function checkClaim({ total, fu, patterns }: ReadClaim, win: Win, hand: Hand, ruleset: Ruleset): Problem[] {
  const problems: Problem[] = [];
  if (total !== undefined && total !== win.total) {
    problems.push({
      code: "wrong-total",
      message: printable(`The hand is worth ${win.total} ${unitFor(win.total, win.unit)}, not the ${total} announced.`),
      have: win.total,
      claimed: total,
    });
  }
  if (fu !== undefined && win.fu !== undefined && fu !== win.fu) {
    problems.push({
      code: "wrong-fu",
      message: `The hand has ${win.fu} fu, not the ${fu} announced.`,
      have: win.fu,
      claimed: fu,
    });
  }
  const legal = patterns.size > 0 ? readings(hand, ruleset).filter((reading) => reading.legal) : [];
  const scored = legal.flatMap((reading) => [...reading.patterns, ...(reading.fuPatterns ?? [])]);
  for (const [pattern, claimed] of patterns) {
    const have = Math.max(0, ...scored.filter(({ id }) => id === pattern).map(({ count }) => count));
    if (have === 0) problems.push({ code: "pattern-not-held", pattern, ...whyNotHeld(pattern, legal, ruleset) });
    else if (have < claimed) {
      const message = `The hand has ${have} of ${quote(pattern)}, not the ${claimed} announced.`;
      const words = scored.filter(({ id }) => id === pattern).map(copyNamed)[0];
      problems.push({ code: "pattern-not-held", message, pattern, words, have, claimed });
    }
  }
  return problems;
}

/** Checks a declared win, and what the player announced with it. It never throws because of a hand. */
export function validateWin<PatternId extends string = string>(
  hand: Hand,
  ruleset: Ruleset<PatternId>,
  claim?: Claim,
): Validation<PatternId> {
  const result = score(hand, ruleset);
  let problems: Problem[];
  try {
    problems = result.valid ? checkClaim(readClaim(claim), result, hand, ruleset) : [{ ...result.reason }];
  } catch (error) {
    problems = [refusalFor(error, result.ruleset).reason];
  }
  return result.valid && problems.length === 0 ? { valid: true, problems, result } : { valid: false, problems, result };
}
