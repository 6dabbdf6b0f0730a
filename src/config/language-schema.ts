// The schemas of the rule language.

import { rangeOf } from "../data/condition-parts.js";
import { GROUP_KINDS } from "../hand/group.js";
import { ScoringError } from "../input/scoring-error.js";
import { nearestName, quote, suggestion } from "../input/wording.js";
import type { TestKey } from "../language/kinds.js";
import { FACTS } from "../language/operators/fact.js";
import { SITUATIONS } from "../language/situations.js";
import type { TestOf } from "../language/test.js";
import { RESERVED_SHAPES } from "../shapes/kinds.js";
import { readFlat } from "../tiles/notation/read-text.js";
import { TILE_CLASSES } from "../tiles/tile-kinds.js";
import { WINDS } from "../tiles/wind.js";
import type { Condition, Count, GroupFilter, GroupKind, TileKinds } from "../types/condition.js";
import type { Data } from "./plain-data.js";
import {
  type AnySchema,
  allOptional,
  checked,
  either,
  flag,
  isOptional,
  type Keys,
  keyOf,
  lazy,
  list,
  type Names,
  object,
  oneOf,
  optional,
  reference,
  type Schema,
  someOf,
  whole,
  words,
} from "./schema-parts.js";

type TestKeys = { readonly [Key in TestKey]: Keys<TestOf<Key>> };

/** The keys of each test, besides `is`. Tests that share a key must give it the same schema. */
function testKeys(inner: Schema<Condition>, names: Names): TestKeys {
  const filter = groupFilter();
  const kinds = tileKinds();
  return {
    all: { all: list(inner, 1) },
    any: { any: list(inner, 1) },
    not: { not: inner },
    groups: { groups: filter },
    combo: { combo: filter, steps: list(whole(0, 8), 2, 5), suits: optional(words()), distinct: optional(flag()) },
    linked: { linked: filter, by: oneOf(["run", "copies", "suits"]), size: count(1, 9) },
    spread: { spread: count(1, 4) },
    tiles: { tiles: kinds },
    only: { only: kinds },
    winningTile: { winningTile: kinds },
    contains: { contains: checked(words(), judgeTiles), beforeWin: optional(flag()) },
    marked: { marked: oneOf(["red", "indicated", "hidden-indicated"]) },
    chowWait: { chowWait: oneOf(["two-sided", "edge", "middle"]) },
    shapes: { shapes: list(reference("shape", names, RESERVED_SHAPES), 1) },
    fact: { fact: keyOf(FACTS) },
    round: { round: list(oneOf(WINDS), 1) },
  };
}

function judgeTiles(text: string): string | undefined {
  try {
    return readFlat(text, "the tiles").length > 0 ? undefined : "Give at least one tile.";
  } catch (error) {
    if (error instanceof ScoringError) return error.message;
    throw error;
  }
}

export function tileKinds(): Schema<TileKinds> {
  const classes = Object.keys(TILE_CLASSES);
  const entry = checked(words(), (text) =>
    classes.includes(text) || judgeTiles(text) === undefined
      ? undefined
      : `${quote(text)} is neither tiles nor a class of them. Give tiles such as "19m", or one of ${classes.join(", ")}.${suggestion(nearestName(text, classes))}`,
  );
  return either("a class of tiles, tiles, or a list of either", entry, list(entry));
}

export function groupFilter(): Schema<GroupFilter> {
  return object<GroupFilter>({
    kind: optional(someOf(Object.keys(GROUP_KINDS) as GroupKind[])),
    of: optional(tileKinds()),
    size: optional(count(1, 6)),
    claimed: optional(flag()),
    concealed: optional(flag()),
    added: optional(flag()),
    winning: optional(flag()),
  });
}

/** A reading has few sets, but may have many singles, and far too many ways to choose among them. */
export function linksSets({ kind }: GroupFilter): boolean {
  return kind === "chow" || kind === "pung" || kind === "kong";
}

function judgeTest(test: Data, tests: Readonly<Record<string, Record<string, AnySchema>>>): string | undefined {
  const named = Object.keys(test).filter((key) => Object.hasOwn(tests, key));
  if (named.length === 0) return `This has no test. Give one of ${Object.keys(tests).join(", ")}.`;
  if (named.length > 1) return `This has the tests ${named.join(" and ")}. Give one, or join them with "all".`;
  const [name] = named;
  const keys = tests[name];
  const missing = Object.keys(keys).filter((key) => !(key in test || isOptional(keys[key])));
  if (missing.length > 0) return `"${name}" needs ${missing.join(" and ")}.`;
  const stray = Object.keys(test).filter((key) => key !== "is" && !(key in keys));
  if (stray.length > 0) return `"${name}" takes no ${stray.join(" or ")}.`;
  const { combo, steps, suits, distinct } = test as Partial<TestOf<"combo">>;
  if (distinct && combo && !linksSets(combo)) return "distinct needs a combo of chows, pungs or kongs.";
  if (steps && (steps[0] !== 0 || steps.some((step, place) => step < steps[place - 1])))
    return "steps start at 0 and never go down.";
  if (suits !== undefined && !new RegExp(`^[abc]{${steps?.length}}$`).test(suits))
    return "suits has one of a, b or c for each step.";
  return undefined;
}

function count(least = 0, most?: number): Schema<Count> {
  const number = whole(least, most);
  const bounds = checked(object<Exclude<Count, number>>({ min: optional(number), max: optional(number) }), (given) =>
    rangeOf(given).min > rangeOf(given).max || Object.keys(given).length === 0
      ? "Give min, max, or both with min not above max."
      : undefined,
  );
  return either(`a whole number from ${least}${most ? ` to ${most}` : ""}, or { min, max }`, number, bounds);
}

export function condition(names: Names): Schema<Condition> {
  const inner = lazy(() => schema);
  const tests = testKeys(inner, names);
  // One object with every test's keys, because a union of them all could not say where a fault is.
  const everyKey: Keys<Data> = Object.assign({}, ...Object.values(tests), { is: count() });
  const test: AnySchema = checked(object<Data>(allOptional(everyKey)), (given) => judgeTest(given, tests));
  const schema: Schema<Condition> = either(
    "the name of a condition, or a test",
    reference("condition", names, [...SITUATIONS.keys()]),
    test as Schema<Exclude<Condition, string>>,
  );
  return inner;
}
