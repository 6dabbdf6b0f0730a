// The schemas of the rule language.

import * as z from "zod/mini";
import { ScoringError } from "../errors/scoring-error.js";
import { nearestName, quote } from "../errors/wording.js";
import type { Count } from "../format/condition.js";
import { SITUATION_BITS } from "../hand/traits.js";
import { FACTS, rangeOf, WAIT_SITUATIONS } from "../patterns/conditions.js";
import { GROUP_KINDS } from "../patterns/group-filter.js";
import { readFlat } from "../tiles/read-text.js";
import { TILE_CLASSES } from "../tiles/tile-kinds.js";
import { WINDS } from "../tiles/wind.js";
import type { Data } from "./plain-data.js";
import {
  checked,
  either,
  flag,
  judged,
  list,
  object,
  oneOf,
  reference,
  type Schema,
  whole,
  words,
} from "./schema-parts.js";

/** Each test's key, with the keys that it needs and those that it may have besides `is`. */
const TESTS: Readonly<Record<string, { needs?: string[]; allows?: string[] }>> = {
  all: {},
  any: {},
  not: {},
  groups: {},
  combo: { needs: ["steps"], allows: ["suits"] },
  linked: { needs: ["by", "size"] },
  spread: {},
  tiles: {},
  only: {},
  contains: {},
  fact: {},
  round: {},
};

function judgeTiles(text: string): string | undefined {
  try {
    return readFlat(text, "the tiles").length > 0 ? undefined : "Give at least one tile.";
  } catch (error) {
    if (error instanceof ScoringError) return error.message;
    throw error;
  }
}

export function tileKinds(): Schema {
  const entry = judged((text) => {
    if (Object.hasOwn(TILE_CLASSES, text) || judgeTiles(text) === undefined) return undefined;
    return `${quote(text)} is neither tiles nor a class of them. The nearest class is ${quote(nearestName(text, Object.keys(TILE_CLASSES)))}.`;
  });
  return either("a class of tiles, tiles, or a list of either", entry, list(entry));
}

export function groupFilter(): Schema {
  const answers = { claimed: flag(), concealed: flag(), added: flag(), winning: flag() };
  return object({}, { kind: oneOf(Object.keys(GROUP_KINDS)), of: tileKinds(), size: whole(1, 6), ...answers });
}

function judgeTest(test: Data): string | undefined {
  const named = Object.keys(test).filter((key) => Object.hasOwn(TESTS, key));
  if (named.length === 0) return `This has no test. Give one of ${Object.keys(TESTS).join(", ")}.`;
  if (named.length > 1) return `This has the tests ${named.join(" and ")}. Give one, or join them with "all".`;
  const [name] = named;
  const { needs = [], allows = [] } = TESTS[name];
  const missing = needs.filter((key) => !(key in test));
  if (missing.length > 0) return `"${name}" needs ${missing.join(" and ")}.`;
  const stray = Object.keys(test).filter((key) => ![name, "is", ...needs, ...allows].includes(key));
  if (stray.length > 0) return `"${name}" takes no ${stray.join(" or ")}.`;
  const { steps, suits } = test as { steps?: number[]; suits?: string };
  if (steps && (steps[0] !== 0 || steps.some((step, place) => step < steps[place - 1])))
    return "steps start at 0 and never go down.";
  if (suits !== undefined && !new RegExp(`^[abc]{${steps?.length}}$`).test(suits))
    return "suits has one of a, b or c for each step.";
  return undefined;
}

/** With no `names` of the ruleset's own conditions, any name will do. */
export function condition(names: ReadonlySet<string> | undefined): Schema {
  const known = names && new Set([...SITUATION_BITS.keys(), ...WAIT_SITUATIONS.keys(), ...names]);
  const bounds = checked<Count>(object({}, { min: whole(), max: whole() }), (count) =>
    rangeOf(count).min > rangeOf(count).max || Object.keys(count).length === 0
      ? "Give min, max, or both with min not above max."
      : undefined,
  );
  const inner = z.lazy(() => schema);
  // One object with every test's keys, because a union of twelve could not say where a fault is.
  const test = object(
    {},
    {
      all: list(inner, 1),
      any: list(inner, 1),
      not: inner,
      groups: groupFilter(),
      combo: groupFilter(),
      steps: list(whole(0, 8), 2, 5),
      suits: words(),
      linked: groupFilter(),
      by: oneOf(["run", "copies", "suits"]),
      size: whole(1, 9),
      spread: whole(1, 4),
      tiles: tileKinds(),
      only: tileKinds(),
      contains: judged(judgeTiles),
      fact: oneOf(Object.keys(FACTS)),
      round: list(oneOf(WINDS), 1),
      is: either("a whole number, or min and max", whole(), bounds),
    },
  );
  const schema: Schema = either(
    "the name of a condition, or a test",
    reference("condition", known),
    checked(test, judgeTest),
  );
  return schema;
}
