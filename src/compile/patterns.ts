import { namedAs } from "../data/names.js";
import type { CheckedHand } from "../hand/check.js";
import { guardOfAll, NO_GUARD } from "../hand/features/guard.js";
import { uncheckedRuleset } from "../input/scoring-error.js";
import { printable } from "../input/wording.js";
import { BARE_HIT, everyGroup, NO_HITS } from "../language/hits.js";
import type { CompiledTest, Scope } from "../language/test.js";
import type { CompiledPattern, Loss } from "../selection/pattern.js";
import { JOKER } from "../tiles/tile.js";
import { WINDS } from "../tiles/wind.js";
import type { Condition } from "../types/condition.js";
import type { ByRound, Pattern, Value } from "../types/pattern.js";
import type { Ruleset } from "../types/ruleset.js";

const CLOSED_HAND: Condition = { groups: { claimed: true }, is: 0 };
/** Text that was parsed is slower to compare than these, which are the very strings that the engine compares it with. */
const QUALIFIES = ["with-others", "never", "outright"] as const;
const ALWAYS: CompiledTest = { hits: () => BARE_HIT, guard: NO_GUARD, mostHits: 1, usesRound: false };
/** A shape or a card line with no condition of its own is earned by the whole hand. */
const WHOLE_HAND: CompiledTest = { ...ALWAYS, hits: (reading) => [everyGroup(reading)] };

export function limitOf({ cap, limit }: Ruleset): number {
  return cap ?? limit ?? uncheckedRuleset('Something is worth "limit", but there is no cap or limit');
}

export function listByRound(value: number | ByRound): number[] {
  return WINDS.map((wind) => (typeof value === "number" ? value : value[wind]));
}

export function variesByRound(byRound: readonly number[]): boolean {
  return byRound.some((value) => value !== byRound[0]);
}

function compileValue(value: Value, ruleset: Ruleset): Pick<CompiledPattern, "byRound" | "perStreak"> {
  if (value === "limit") return { byRound: listByRound(limitOf(ruleset)), perStreak: 0 };
  if (typeof value === "object" && "perStreak" in value)
    return { byRound: listByRound(value.base), perStreak: value.perStreak };
  return { byRound: listByRound(value), perStreak: 0 };
}

/** The hits of the test, in a reading that passes the gate. */
function gated(gate: CompiledTest, test: CompiledTest): CompiledTest {
  return {
    hits: (reading) => (gate.hits(reading).length > 0 ? test.hits(reading) : NO_HITS),
    guard: guardOfAll([gate.guard, test.guard]),
    mostHits: test.mostHits,
    usesRound: gate.usesRound || test.usesRound,
  };
}

/** With jokers a hand has many readings. They are tested one after another, so only the last hand is remembered. */
function onceForEachHand({ hits }: CompiledTest): CompiledTest["hits"] {
  let lastHand: CheckedHand | undefined;
  let found = NO_HITS;
  return (reading) => {
    if (reading.hand !== lastHand) found = hits(reading);
    lastHand = reading.hand;
    return found;
  };
}

function announcementOf(id: string): CompiledTest {
  return { ...ALWAYS, hits: ({ hand }) => (hand.context.announced.includes(id) ? BARE_HIT : NO_HITS) };
}

function compileConditions({ when, each, shape, line }: Pattern, scope: Scope): CompiledTest {
  if (each !== undefined) {
    const counted = scope.compile(each, "count");
    return when === undefined ? counted : gated(scope.compile(when, "whether"), counted);
  }
  if (when !== undefined) return scope.compile(when, "places");
  return shape === undefined && line === undefined ? ALWAYS : WHOLE_HAND;
}

function listLosses(source: Pattern, indexes: ReadonlyMap<string, number>): Loss[] {
  const losses: Loss[] = [];
  const add = (loss: Loss, ids: readonly string[] = []): void => {
    for (const index of ids.map((id) => indexes.get(id))) if (index !== undefined) losses[index] = loss;
  };
  add("one", source.replacesOne);
  add("within", source.replacesWithin);
  add("all", source.replaces);
  return losses;
}

/** Compiles those that are on. They can replace only each other. */
export function compilePatterns(sources: readonly Pattern[], ruleset: Ruleset, scope: Scope): CompiledPattern[] {
  const patterns = sources.filter(({ off }) => !off);
  const indexes = new Map(patterns.map(({ id }, index) => [id, index]));
  return patterns.map((source, index): CompiledPattern => {
    const own = compileConditions(source, scope);
    const test = source.announced ? gated(announcementOf(source.id), own) : own;
    const { byRound, perStreak } = compileValue(source.value, ruleset);
    const { id, name, names } = namedAs(source.id, source.name);
    return {
      guard: source.open === false ? guardOfAll([test.guard, scope.compile(CLOSED_HAND, "whether").guard]) : test.guard,
      hits: test.ofHand && scope.supply.copies[JOKER] > 0 ? onceForEachHand(test) : test.hits,
      mostHits: source.each === undefined ? 1 : test.mostHits,
      usesRound: test.usesRound || variesByRound(byRound),
      id,
      name,
      names,
      source,
      printableName: printable(name),
      index,
      counted: source.each !== undefined,
      byRound,
      perStreak,
      open: source.open,
      multiplies: source.multiplies ?? 1,
      alone: source.alone === true,
      displaces: source.displaces === true,
      pool: source.pool,
      qualifies: QUALIFIES.find((each) => each === source.qualifies) ?? "always",
      replaces: listLosses(source, indexes),
    };
  });
}
