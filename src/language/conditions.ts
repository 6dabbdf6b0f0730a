// Compiles conditions to closures: names, tests, and the count that `is` asks for.

import { rangeOf } from "../data/condition-parts.js";
import { CIRCUMSTANCES, type Circumstances } from "../hand/features/circumstances.js";
import { NO_GUARD, type Range } from "../hand/features/guard.js";
import { MOST_DEPTH } from "../input/limits.js";
import { refuseRuleset, uncheckedRuleset } from "../input/scoring-error.js";
import { quote } from "../input/wording.js";
import { STANDARD } from "../shapes/standard.js";
import type { Condition, Test } from "../types/condition.js";
import { BARE_HIT, joinHits, NO_HITS } from "./hits.js";
import { type CompileTest, TEST_KINDS, type TestKey } from "./kinds.js";
import { SITUATIONS } from "./situations.js";
import { type CompiledTest, isInRange, type Need, type Scope } from "./test.js";

/** Compiles the conditions of one ruleset. */
interface Compiler extends Scope {
  /** The circumstances that the conditions compiled so far have named. */
  namedSoFar(): Circumstances;
}

function countedInRange(test: CompiledTest, range: Range): CompiledTest {
  return {
    hits(reading) {
      const hits = test.hits(reading);
      if (!isInRange(hits.length, range)) return NO_HITS;
      return hits.length === 0 ? BARE_HIT : [joinHits(hits)];
    },
    guard: range.min > 0 ? test.guard : (range.max === 0 && test.guardOfMiss) || NO_GUARD,
    ofHand: test.ofHand,
    mostHits: 1,
    usesRound: test.usesRound,
  };
}

export function testKeyOf(test: Test): TestKey {
  const key = Object.keys(test).find((each) => Object.hasOwn(TEST_KINDS, each));
  return (key as TestKey | undefined) ?? uncheckedRuleset("A condition has no test");
}

function compileTest(condition: Exclude<Condition, string>, scope: Scope, need: Need): CompiledTest {
  const compile = TEST_KINDS[testKeyOf(condition)] as CompileTest<Test>;
  if (condition.is === undefined) return compile(condition, scope, need);
  const range = rangeOf(condition.is);
  const test = compile(condition, scope, range.max > 0 ? "count" : "whether");
  return test.inRange?.(range) ?? countedInRange(test, range);
}

export function makeCompiler(
  conditions: Readonly<Record<string, Condition>>,
  rules: Pick<Scope, "shapes" | "supply" | "handSize">,
): Compiler {
  // A name is compiled once however often it is used, or names that use names would multiply the work.
  const compiledNames = new Map<string, CompiledTest>();
  let named = 0;
  let depth = 0;

  const compileName = (name: string, need: Need): CompiledTest => {
    // A ruleset's own names come first, so that a situation added in a later release changes no stored ruleset.
    if (Object.hasOwn(conditions, name)) return compiler.compile(conditions[name], need);
    named |= CIRCUMSTANCES.get(name) ?? 0;
    return SITUATIONS.get(name)?.(compiler) ?? uncheckedRuleset(`There is no condition ${quote(name)}`);
  };

  const compileOnce = (name: string, need: Need): CompiledTest => {
    const key = `${need} ${name}`;
    const test = compiledNames.get(key) ?? compileName(name, need);
    compiledNames.set(key, test);
    return test;
  };

  const compiler: Compiler = {
    shapes: rules.shapes,
    supply: rules.supply,
    handSize: rules.handSize,
    compile(condition, need) {
      if (++depth > MOST_DEPTH) uncheckedRuleset("Conditions are nested too deep");
      const test =
        typeof condition === "string" ? compileOnce(condition, need) : compileTest(condition, compiler, need);
      depth--;
      return test;
    },
    needSets(name) {
      if (rules.shapes[0].id !== STANDARD)
        refuseRuleset([{ path: "", message: `A ruleset with card cannot test ${quote(name)}.` }]);
    },
    namedSoFar: () => named,
  };
  return compiler;
}
