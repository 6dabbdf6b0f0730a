import { guardOfAny } from "../../hand/features/guard.js";
import { NO_HITS, type Places } from "../hits.js";
import type { CompiledTest, Need, Scope, TestOf } from "../test.js";

/** The hits of all its parts. */
export function compileAny({ any }: TestOf<"any">, scope: Scope, need: Need): CompiledTest {
  const parts = any.map((part) => scope.compile(part, need));
  const tests = parts.map(({ hits }) => hits);
  return {
    hits(reading) {
      let all: Places[] | undefined;
      for (const test of tests) {
        const hits = test(reading);
        if (hits.length === 0) continue;
        if (need === "whether") return hits;
        if (all === undefined) all = hits.slice();
        else for (const hit of hits) all.push(hit);
      }
      return all ?? NO_HITS;
    },
    guard: guardOfAny(parts.map(({ guard }) => guard)),
    ofHand: parts.every(({ ofHand }) => ofHand),
    mostHits: parts.reduce((sum, { mostHits }) => sum + mostHits, 0),
    usesRound: parts.some(({ usesRound }) => usesRound),
  };
}
