// The tests that are written as a bare name.

import { CIRCUMSTANCES, type Circumstances } from "../hand/features/circumstances.js";
import { makeGuard } from "../hand/features/guard.js";
import { BARE_HIT, NO_HITS } from "./hits.js";
import { compileChowWait } from "./operators/chow-wait.js";
import { compileOpenWait } from "./operators/open-wait.js";
import type { CompiledTest, Scope } from "./test.js";

function testOf(wanted: Circumstances): CompiledTest {
  return {
    hits: ({ circumstances }) => (circumstances & wanted ? BARE_HIT : NO_HITS),
    guard: makeGuard({ circumstances: wanted }),
    guardOfMiss: makeGuard({}, { circumstances: wanted }),
    ofHand: true,
    mostHits: 1,
    usesRound: false,
  };
}

type CompileSituation = (scope: Scope) => CompiledTest;

export const SITUATIONS: ReadonlyMap<string, CompileSituation> = new Map<string, CompileSituation>([
  ...[...CIRCUMSTANCES].map(([name, wanted]): [string, CompileSituation] => [name, () => testOf(wanted)]),
  ["open-wait", compileOpenWait],
  ["two-sided-chow", (scope) => compileChowWait({ chowWait: "two-sided" }, scope)],
]);
