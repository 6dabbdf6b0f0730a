// The tests of the language, by their key.

import type { Test } from "../format/condition.js";
import type { CompiledTest, Need, Scope, TestOf } from "./test.js";
import { compileAll } from "./tests/all.js";
import { compileAny } from "./tests/any.js";
import { compileChowWait } from "./tests/chow-wait.js";
import { compileCombo } from "./tests/combo.js";
import { compileContains } from "./tests/contains.js";
import { compileFact } from "./tests/fact.js";
import { compileGroups } from "./tests/groups.js";
import { compileLinked } from "./tests/linked.js";
import { compileMarked } from "./tests/marked.js";
import { compileNot } from "./tests/not.js";
import { compileOnly } from "./tests/only.js";
import { compileRound } from "./tests/round.js";
import { compileShapes } from "./tests/shapes.js";
import { compileSpread } from "./tests/spread.js";
import { compileTiles } from "./tests/tiles.js";

export type CompileTest<Source> = (test: Source, scope: Scope, need: Need) => CompiledTest;

const KINDS = {
  all: compileAll,
  any: compileAny,
  not: compileNot,
  groups: compileGroups,
  combo: compileCombo,
  linked: compileLinked,
  spread: compileSpread,
  tiles: compileTiles,
  only: compileOnly,
  contains: compileContains,
  marked: compileMarked,
  chowWait: compileChowWait,
  shapes: compileShapes,
  fact: compileFact,
  round: compileRound,
};

export type TestKey = keyof typeof KINDS;

/** While a form of `Test` has no line above, this asks for a key that no table has, and so fails to compile. */
type EveryTestListed = Test extends ListedForms ? unknown : { aTestHasNoLineInThisTable: never };
type ListedForms = { [Key in TestKey]: TestOf<Key> }[TestKey];

export const TEST_KINDS: { [Key in TestKey]: CompileTest<TestOf<Key>> } & EveryTestListed = KINDS;
