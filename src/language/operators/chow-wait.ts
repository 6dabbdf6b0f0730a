import { AT_LEAST_ONE } from "../../hand/features/guard.js";
import type { TileIndex } from "../../tiles/tile.js";
import { compileFilter, groupsThatPass, guardOfFilter } from "../group-filter.js";
import { firstGroupIn, NO_HITS } from "../hits.js";
import type { CompiledTest, Scope, TestOf } from "../test.js";

/** At an edge, the other two tiles are 12 or 89, and could have taken no other tile. */
function waitIn(first: TileIndex, winsAs: TileIndex): TestOf<"chowWait">["chowWait"] {
  if (winsAs === first + 1) return "middle";
  return first % 9 === (winsAs === first ? 6 : 0) ? "edge" : "two-sided";
}

/** One hit if the winning tile completes a chow in this way. */
export function compileChowWait({ chowWait }: TestOf<"chowWait">, scope: Scope): CompiledTest {
  scope.needSets("chowWait");
  const filter = compileFilter({ kind: "chow", winning: true });
  return {
    hits(reading) {
      const chow = groupsThatPass(reading, filter);
      return chow !== 0 && waitIn(reading.groups[firstGroupIn(chow)].tile, reading.winsAs) === chowWait
        ? [chow]
        : NO_HITS;
    },
    guard: guardOfFilter(filter, AT_LEAST_ONE),
    mostHits: 1,
    usesRound: false,
  };
}
