import type { Tile } from "../types/hand.js";
import type { Code, Details, Reason, Why } from "../types/reason.js";

/** One fault in a ruleset, in house rules or in a card. */
export interface Issue {
  /** Where it is, such as `patterns[3].when`. */
  path: string;
  /** What is wrong and how to mend it. */
  message: string;
  /** On a card, the line's number in the text, counted from 1. */
  line?: number;
}

// Each entry point and module format holds its own copy of the class, so `instanceof` goes by this mark.
const MARK: symbol = Symbol.for("mahjong-scoring.error");

/** What every function throws for bad input. It also has the fields of {@link Details} that apply. */
export class ScoringError extends Error implements Details {
  /** A refusal code, or `bad-ruleset`. */
  readonly code: Code | "bad-ruleset";
  /** With `bad-ruleset`: every fault. */
  declare readonly issues?: Issue[];
  /** From `ledger`: the index of the entry at fault. */
  declare readonly entry?: number;
  /** The field at fault. */
  declare readonly field?: string;
  /** Where in that field's text, counted from 0. */
  declare readonly position?: number;
  /** The nearest known name. */
  declare readonly nearest?: string;
  /** The tile at fault. */
  declare readonly tile?: Tile;
  /** The meld at fault. */
  declare readonly meld?: string;
  /** The tiles held. */
  declare readonly have?: number;
  /** The tiles needed. */
  declare readonly need?: number;
  /** Which of the code's causes it is. */
  declare readonly why?: Why;
  /** The ids of the ticked patterns at fault. */
  declare readonly patterns?: string[];
  /** Their names. */
  declare readonly patternNames?: Details["patternNames"];
  /** The event at fault. */
  declare readonly event?: Details["event"];
  /** The ruleset's own words for the cause. */
  declare readonly words?: Details["words"];

  /** Makes an error that also has the fields of `details`. */
  constructor(code: Code | "bad-ruleset", message: string, details?: Details & { issues?: Issue[]; entry?: number }) {
    super(message);
    this.code = code;
    Object.assign(this, details);
    Object.defineProperties(this, { name: { value: "ScoringError" }, [MARK]: { value: true } });
  }

  /** Recognises an error from any entry point, imported or required. */
  static override [Symbol.hasInstance](value: unknown): value is ScoringError {
    return typeof value === "object" && value !== null && MARK in value;
  }
}

export function refuse<Of extends Code>(code: Of, message: string, details?: Details<Of>): never {
  throw new ScoringError(code, message, details);
}

export function throwReason({ code, message, ...details }: Reason): never {
  throw new ScoringError(code, message, details);
}

export function refuseRuleset(issues: Issue[]): never {
  const lines = issues.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  throw new ScoringError("bad-ruleset", lines.join("\n"), { issues });
}

/** For a fault that the engine meets in a ruleset that nobody checked. */
export function uncheckedRuleset(fault: string): never {
  return refuseRuleset([{ path: "", message: `${fault}. Check the ruleset with defineRuleset.` }]);
}
