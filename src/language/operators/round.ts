import { NO_GUARD } from "../../hand/features/guard.js";
import { WINDS } from "../../tiles/wind.js";
import { BARE_HIT, NO_HITS } from "../hits.js";
import type { CompiledTest, TestOf } from "../test.js";

/** One hit in these rounds. */
export function compileRound({ round }: TestOf<"round">): CompiledTest {
  const isMeant = WINDS.map((wind) => round.includes(wind));
  return {
    hits: ({ hand }) => (isMeant[hand.context.round] ? BARE_HIT : NO_HITS),
    guard: NO_GUARD,
    mostHits: 1,
    usesRound: true,
  };
}
