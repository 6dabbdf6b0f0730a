import { AT_LEAST_ONE } from "../../hand/features/guard.js";
import { countBits } from "../../tiles/bits.js";
import { JOKER } from "../../tiles/tile.js";
import { compileFilter, groupsThatPass, guardOfFilter } from "../group-filter.js";
import { NO_HITS, splitPlaces } from "../hits.js";
import { type CompiledTest, isInRange, type Need, type Scope, type TestOf } from "../test.js";

function mostGroups({ groups: { kind, of } }: TestOf<"groups">, { handSize, supply }: Scope): number {
  if (kind !== "chow" && kind !== "pung" && kind !== "kong") return handSize;
  // With no joker there is one pung of each dragon at most.
  return of === "dragon" && supply.copies[JOKER] === 0 ? 3 : Math.floor(handSize / 3);
}

/** A hit for each group that passes the filter. */
export function compileGroups(test: TestOf<"groups">, scope: Scope, need: Need): CompiledTest {
  const filter = compileFilter(test.groups);
  const { usesRound } = filter.kinds;
  return {
    hits(reading) {
      const places = groupsThatPass(reading, filter);
      return places === 0 ? NO_HITS : need === "count" ? splitPlaces(places) : [places];
    },
    guard: guardOfFilter(filter, AT_LEAST_ONE),
    mostHits: mostGroups(test, scope),
    usesRound,
    inRange: (range) => ({
      hits(reading) {
        const places = groupsThatPass(reading, filter);
        return isInRange(countBits(places), range) ? [places] : NO_HITS;
      },
      guard: guardOfFilter(filter, range),
      mostHits: 1,
      usesRound,
    }),
  };
}
