// Faults in how a ruleset's parts refer to each other: cycles, and conditions that grow too large once names are followed.

import { childrenOf } from "../data/condition-parts.js";
import { MOST_DEPTH } from "../input/limits.js";
import { quote } from "../input/wording.js";
import type { Condition } from "../types/condition.js";
import type { Pattern } from "../types/pattern.js";
import type { Ruleset } from "../types/ruleset.js";
import type { Fault, Path } from "./faults.js";
import { TOO_DEEP } from "./plain-data.js";

/** Names can double the work at each level, so a small ruleset could otherwise take years to compile. */
const MOST_TESTS = 200_000;
/** A test can list any number of tiles, so a long one counts as several. */
const CHARACTERS_PER_TEST = 100;

/** Where to report a fault in the pattern with this id. */
export type Locate = (id: string) => Path;

/** Those of both lists. */
export function allPatterns({ patterns, fu }: Ruleset): readonly Pattern[] {
  return fu ? [...patterns, ...fu.patterns] : patterns;
}

function writeCycle(names: readonly string[]): string {
  return names.slice(0, 10).map(quote).join(" → ") + (names.length > 10 ? " → …" : "");
}

/** Patterns that replace each other in a ring would all vanish. */
export function replacementFaults(ruleset: Ruleset, locate: Locate): Fault[] {
  const replaced = new Map(
    allPatterns(ruleset).map(({ id, replaces = [], replacesWithin = [], replacesOne = [] }) => [
      id,
      [...replaces, ...replacesWithin, ...replacesOne],
    ]),
  );
  const faults: Fault[] = [];
  const ofFu = new Set(ruleset.fu?.patterns.map(({ id }) => id));
  for (const [id, others] of replaced) {
    if (others.some((other) => replaced.has(other) && ofFu.has(other) !== ofFu.has(id))) {
      faults.push({ path: locate(id), message: "Patterns of fu, and the others, replace only their own kind." });
    }
  }
  const seen = new Set<string>();
  const trail = new Set<string>();
  const visit = (id: string): void => {
    seen.add(id);
    trail.add(id);
    const others = replaced.get(id) ?? [];
    const back = others.find((other) => trail.has(other));
    if (back !== undefined) {
      const ring = [id, ...[...trail].slice([...trail].indexOf(back))];
      faults.push({
        path: locate(id),
        message: `Replacement runs in a cycle: ${writeCycle(ring)}. Take one step out.`,
      });
    }
    for (const other of others) if (!seen.has(other)) visit(other);
    trail.delete(id);
  };
  for (const id of replaced.keys()) if (!seen.has(id)) visit(id);
  return faults;
}

interface Measure {
  depth: number;
  tests: number;
}

function listConditions(ruleset: Ruleset, locate: Locate): [Path, Condition | undefined][] {
  const { payments, conditions = {}, impossible = {} } = ruleset;
  type Entry = [Path, Condition | undefined];
  return [
    ...Object.entries(conditions).map(([name, condition]): Entry => [["conditions", name], condition]),
    ...Object.entries(impossible).map(([id, { when }]): Entry => [["impossible", id, "when"], when]),
    ...allPatterns(ruleset).flatMap(({ id, when, each }): Entry[] => [
      [[...locate(id), "when"], when],
      [[...locate(id), "each"], each],
    ]),
    ...Object.entries(payments?.liability ?? {}).map(
      ([id, { when }]): Entry => [["payments", "liability", id, "when"], when],
    ),
    ...Object.entries(payments?.instant ?? {}).map(
      ([id, { each }]): Entry => [["payments", "instant", id, "each"], each],
    ),
  ];
}

function measureConditions(ruleset: Ruleset, locate: Locate): { faults: Fault[]; tests: number } {
  const faults: Fault[] = [];
  const measured = new Map<Condition, Measure>();
  const measure = (condition: Condition, trail: readonly Condition[]): Measure => {
    if (trail.length > MOST_DEPTH) return { depth: Infinity, tests: 1 };
    if (typeof condition === "string" && trail.includes(condition)) {
      const ring = [...trail.slice(trail.indexOf(condition)), condition].filter((step) => typeof step === "string");
      faults.push({
        path: ["conditions", condition],
        message: `Conditions refer to each other in a cycle: ${writeCycle(ring)}. Take one step out.`,
      });
      measured.set(condition, { depth: 1, tests: 1 });
      return { depth: 1, tests: 1 };
    }
    const parts = childrenOf(condition, ruleset);
    const tests = parts.length > 0 ? 1 : Math.ceil(JSON.stringify(condition).length / CHARACTERS_PER_TEST);
    const size: Measure = { depth: 1, tests };
    for (const part of parts) {
      const inner = measured.get(part) ?? measure(part, [...trail, condition]);
      size.depth = Math.max(size.depth, inner.depth + 1);
      size.tests += inner.tests;
    }
    if (typeof condition === "string") measured.set(condition, size);
    return size;
  };
  let tests = 0;
  for (const [path, condition] of listConditions(ruleset, locate)) {
    if (condition === undefined) continue;
    const size = measured.get(condition) ?? measure(condition, []);
    if (size.depth > MOST_DEPTH) faults.push({ path, message: TOO_DEEP });
    else tests += size.tests;
  }
  if (tests > MOST_TESTS)
    faults.push({
      path: ["conditions"],
      message: "With every name written out, the conditions are past the limit of 200,000 tests.",
    });
  return { faults, tests };
}

export function conditionFaults(ruleset: Ruleset, locate: Locate): Fault[] {
  return measureConditions(ruleset, locate).faults;
}

/** With every name written out. */
export function countTests(ruleset: Ruleset): number {
  return measureConditions(ruleset, () => []).tests;
}
