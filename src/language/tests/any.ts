import { guardOfAny, NO_GUARD, type Range } from "../../hand/features/guard.js";
import { countBits } from "../../tiles/bits.js";
import { NO_HITS, type Places } from "../hits.js";
import { type CompiledTest, isInRange, type Need, type Scope, type TestOf } from "../test.js";

/** The hits of all its parts. */
export function compileAny({ any }: TestOf<"any">, scope: Scope, need: Need): CompiledTest {
  const parts = any.map((part) => scope.compile(part, need));
  const tests = parts.map(({ hits }) => hits);
  const groupTests = parts.flatMap(({ groups }) => groups ?? []);
  const test: CompiledTest = {
    hits(reading) {
      let all: Places[] | undefined;
      for (const part of tests) {
        const hits = part(reading);
        if (hits.length === 0) continue;
        if (need === "whether") return hits;
        if (all === undefined) all = hits.slice();
        else for (const hit of hits) all.push(hit);
      }
      return all ?? NO_HITS;
    },
    guard: guardOfAny(parts.map(({ guard }) => guard)),
    mostHits: parts.reduce((sum, { mostHits }) => sum + mostHits, 0),
    usesRound: parts.some(({ usesRound }) => usesRound),
  };
  if (groupTests.length < parts.length) return test;
  const inRange = (range: Range): CompiledTest => ({
    hits(reading) {
      let all = 0;
      let count = 0;
      for (const groupsIn of groupTests) {
        const places = groupsIn(reading);
        all |= places;
        count += countBits(places);
      }
      return isInRange(count, range) ? [all] : NO_HITS;
    },
    guard: range.min > 0 ? test.guard : NO_GUARD,
    mostHits: 1,
    usesRound: test.usesRound,
  });
  return { ...test, inRange };
}
