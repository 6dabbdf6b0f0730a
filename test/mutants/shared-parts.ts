// The parts that a ruleset has from another. That one's table already pins them, so they are not mutated again.

import { isDeepStrictEqual } from "node:util";
import { rulesets } from "../../rulesets/index.js";
import type { Table } from "../rulesets/table.js";
import { withoutProse } from "./mutate.js";

/** Each row, variant and setting, by its path: `patterns/pinfu`, `fu/patterns/base`, `payments/counter`, `cap`. */
function partsOf(value, path = []) {
  const isRows = Array.isArray(value) && path.at(-1) === "patterns";
  if (typeof value !== "object" || (path.length >= 2 && !isRows)) return [[path.join("/"), value]];
  return Object.entries(value).flatMap(([key, part]) => partsOf(part, [...path, part?.id ?? key]));
}

/** The paths of the parts that it has exactly as the ruleset that its table `shares` with, and of that one's others. */
export function sharedParts(ruleset, { shares }: Table): { same: string[]; changed: string[] } {
  if (!shares) return { same: [], changed: [] };
  const own = new Map(partsOf(withoutProse(ruleset)));
  const { id, name, ...source } = withoutProse(rulesets.find(({ id }) => id === shares.with));
  const theirs = partsOf(source);
  const same = theirs.filter(([path, part]) => isDeepStrictEqual(own.get(path), part)).map(([path]) => path);
  return { same, changed: theirs.map(([path]) => path).filter((path) => !same.includes(path)) };
}
