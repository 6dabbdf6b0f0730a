// The tests of the language, by their key.

import type { Test } from "../types/condition.js";
import { compileAll } from "./operators/all.js";
import { compileAny } from "./operators/any.js";
import { compileChowWait } from "./operators/chow-wait.js";
import { compileCombo } from "./operators/combo.js";
import { compileContains } from "./operators/contains.js";
import { compileFact } from "./operators/fact.js";
import { compileGroups } from "./operators/groups.js";
import { compileLinked } from "./operators/linked.js";
import { compileMarked } from "./operators/marked.js";
import { compileNot } from "./operators/not.js";
import { compileOnly } from "./operators/only.js";
import { compileRound } from "./operators/round.js";
import { compileShapes } from "./operators/shapes.js";
import { compileSpread } from "./operators/spread.js";
import { compileTiles } from "./operators/tiles.js";
import { compileWinningTile } from "./operators/winning-tile.js";
import type { CompiledTest, Need, Scope, TestOf } from "./test.js";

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
  winningTile: compileWinningTile,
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
