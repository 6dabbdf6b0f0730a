import type { Pattern, Value } from "../types/pattern.js";
import type { InstantChange, InstantRule, Payments, PaymentsChange } from "../types/payments.js";
import type { Patch, PatternChange, Ruleset } from "../types/ruleset.js";
import { isSameData } from "./same-data.js";

/** The least that a value can be worth, and whether it is always worth that. */
function worthOf(value: Value, { cap, limit }: Ruleset): { least: number; isFixed: boolean } {
  if (value === "limit") return { least: cap ?? limit ?? 0, isFixed: true };
  if (typeof value === "number") return { least: value, isFixed: true };
  if ("perStreak" in value) return { least: value.base, isFixed: value.perStreak === 0 };
  const byRound = Object.values(value);
  return { least: Math.min(...byRound), isFixed: new Set(byRound).size === 1 };
}

/** What a row is worth in an open hand once it has a new value, if the change does not say. */
function openBeside(value: Value, pattern: Pattern, keepsGap: boolean, ruleset: Ruleset): Pattern["open"] {
  const { value: former, open } = pattern;
  if (typeof open !== "number" || isSameData(value, former)) return open;
  // A limit hand pays the limit, however it was made.
  if (keepsGap && value === "limit") return undefined;
  const [before, after] = [worthOf(former, ruleset), worthOf(value, ruleset)];
  // A value that varies has no one gap to keep.
  if (keepsGap && before.isFixed) return Math.max(0, after.least - (before.least - open));
  // Lowering a row must not leave an open hand worth more than a closed one.
  return open > before.least ? open : Math.min(open, after.least);
}

function changePattern(pattern: Pattern, change: PatternChange | undefined, ruleset: Ruleset): Pattern {
  if (change === undefined) return pattern;
  const fields: Partial<Pattern> =
    typeof change === "object" ? change : typeof change === "boolean" ? { off: !change } : { value: change };
  const implied = fields.value !== undefined && {
    open: openBeside(fields.value, pattern, typeof change !== "object", ruleset),
    off: false,
  };
  const { off, ...changed } = { ...pattern, ...implied, ...fields };
  // The basis says where the original's value came from, which is no longer true of another.
  if (!isSameData(changed.value, pattern.value) && !("basis" in fields))
    Object.assign(changed, { basis: undefined, basisNote: undefined });
  return off ? { ...changed, off } : changed;
}

function joined<Part extends object>(original: Part | undefined, changes: Part | undefined): Part | undefined {
  return changes ? { ...original, ...changes } : original;
}

function withoutNulls<Part>(part: object): Part {
  return Object.fromEntries(Object.entries(part).filter(([, value]) => value !== null)) as Part;
}

export function isWholeInstant(change: object): boolean {
  return "amount" in change && "each" in change;
}

/** A part of a rule that is not there changes nothing. */
function changeInstant(rule: InstantRule | undefined, change: InstantChange | null): InstantRule | null {
  if (change && isWholeInstant(change)) return withoutNulls(change);
  return change && rule ? withoutNulls({ ...rule, ...change }) : null;
}

function changePayments(payments: Payments, changes: PaymentsChange = {}): Payments {
  const { liability, instant } = changes;
  const changed: Record<string, unknown> = { ...payments, ...changes };
  if (liability) changed.liability = withoutNulls({ ...payments.liability, ...liability });
  if (instant) {
    const rules = new Map<string, InstantRule | null>(Object.entries(payments.instant ?? {}));
    for (const [id, change] of Object.entries(instant))
      rules.set(id, changeInstant(rules.get(id) ?? undefined, change));
    changed.instant = withoutNulls(Object.fromEntries(rules));
  }
  return withoutNulls(changed);
}

/** The result shares its unchanged parts with the original, and may have keys whose value is undefined. */
export function applyPatch(ruleset: Ruleset, patch: Patch): Ruleset {
  const {
    minimum = ruleset.minimum,
    cap = ruleset.cap,
    stake = ruleset.stake,
    add = [],
    payout = ruleset.payments.rate,
  } = patch;
  const changes = new Map(Object.entries(patch.patterns ?? {}));
  const change = (pattern: Pattern): Pattern => changePattern(pattern, changes.get(pattern.id), ruleset);
  const { add: addedFu = [], ...rounding } = patch.fu ?? {};
  // A new rate is the whole price, unless the same patch says what else goes into it.
  const endsOldRate = patch.payout && { timesFu: null, tiers: null };
  return {
    ...ruleset,
    minimum,
    cap,
    // The first cap is remembered, as what "limit" is worth if the cap is ever lifted.
    limit: ruleset.limit ?? (cap === ruleset.cap ? undefined : (ruleset.cap ?? undefined)),
    stake,
    tiles: joined(ruleset.tiles, patch.tiles),
    conditions: joined(ruleset.conditions, patch.conditions),
    shapes: joined(ruleset.shapes, patch.shapes),
    play: joined(ruleset.play, patch.play),
    game: patch.game ? withoutNulls({ ...ruleset.game, ...patch.game }) : ruleset.game,
    patterns: [...ruleset.patterns, ...add].map(change),
    fu: (ruleset.fu ?? patch.fu) && {
      ...ruleset.fu,
      ...rounding,
      patterns: [...(ruleset.fu?.patterns ?? []), ...addedFu].map(change),
    },
    impossible: joined(ruleset.impossible, patch.impossible),
    payments: { ...changePayments(ruleset.payments, { ...endsOldRate, ...patch.payments }), rate: payout },
  };
}
