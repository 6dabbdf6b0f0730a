import { guardOfAll } from "../../hand/features/guard.js";
import { BARE_HIT, joinHits, NO_HITS } from "../hits.js";
import type { CompiledTest, Need, Scope, TestOf } from "../test.js";

/** One hit if every part holds, with the places of them all. */
export function compileAll({ all }: TestOf<"all">, scope: Scope, need: Need): CompiledTest {
  const parts = all.map((part) => scope.compile(part, need === "whether" ? need : "places"));
  const tests = parts.map(({ hits }) => hits);
  return {
    hits(reading) {
      let places = 0;
      for (const test of tests) {
        const hits = test(reading);
        if (hits.length === 0) return NO_HITS;
        places |= joinHits(hits);
      }
      return places === 0 ? BARE_HIT : [places];
    },
    guard: guardOfAll(parts.map(({ guard }) => guard)),
    ofHand: parts.every(({ ofHand }) => ofHand),
    mostHits: 1,
    usesRound: parts.some(({ usesRound }) => usesRound),
  };
}
