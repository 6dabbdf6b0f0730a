import { NO_GUARD } from "../../hand/features/guard.js";
import { BARE_HIT, NO_HITS } from "../hits.js";
import type { CompiledTest, Scope, TestOf } from "../test.js";

/** One hit if its part has none. */
export function compileNot({ not }: TestOf<"not">, scope: Scope): CompiledTest {
  const { hits, guardOfMiss = NO_GUARD, ofHand, usesRound } = scope.compile(not, "whether");
  return {
    hits: (reading) => (hits(reading).length === 0 ? BARE_HIT : NO_HITS),
    guard: guardOfMiss,
    ofHand,
    mostHits: 1,
    usesRound,
  };
}
