import { NO_GUARD } from "../../hand/features/guard.js";
import { isAmong } from "../../shapes/kinds.js";
import type { ShapeTraits } from "../../shapes/reading.js";
import { BARE_HIT, NO_HITS } from "../hits.js";
import type { CompiledTest, Scope, TestOf } from "../test.js";

/** One hit if the reading is in one of these shapes. */
export function compileShapes({ shapes }: TestOf<"shapes">, scope: Scope): CompiledTest {
  const meant = new Set<ShapeTraits | undefined>(scope.shapes.filter((shape) => isAmong(shape, shapes)));
  return {
    hits: ({ shape }) => (meant.has(shape) ? BARE_HIT : NO_HITS),
    guard: NO_GUARD,
    mostHits: 1,
    usesRound: false,
  };
}
