import { rangeOf } from "../../data/condition-parts.js";
import { guardOfAll, NO_GUARD } from "../../hand/features/guard.js";
import { needsLink } from "../../hand/features/makeup.js";
import { countBits } from "../../tiles/bits.js";
import { type Grid, gridOf, lowestOnGrid, runThrough, sameNumber } from "../../tiles/grid.js";
import type { TileIndex } from "../../tiles/tile.js";
import { compileFilter, groupsThatPass, guardOfFilter } from "../group-filter.js";
import { gridOfGroups, groupsOn } from "../group-grid.js";
import { NO_HITS, withHit } from "../hits.js";
import { type CompiledTest, isInRange, MOST_HITS, type TestOf } from "../test.js";

type Link = TestOf<"linked">["by"];

/** For each kind of link, the tiles on the grid that are linked to this one. */
const FAMILIES: Readonly<Record<Link, (grid: Grid, tile: TileIndex) => Grid>> = {
  copies: (_, tile) => gridOf(tile),
  suits: sameNumber,
  run: runThrough,
};

/** A hit for each whole family of that `size`: a run of four is no run of three. */
export function compileLinked({ linked, by, size }: TestOf<"linked">): CompiledTest {
  const filter = compileFilter(linked);
  const sizes = rangeOf(size);
  const familyOf = FAMILIES[by];
  return {
    hits(reading) {
      const places = groupsThatPass(reading, filter);
      const grid = gridOfGroups(reading, places);
      let hits = NO_HITS;
      for (let rest = grid; rest !== 0; ) {
        const family = familyOf(grid, lowestOnGrid(rest));
        rest &= ~family;
        if (by !== "copies" && !isInRange(countBits(family), sizes)) continue;
        const members = groupsOn(family, reading, places);
        if (by !== "copies" || isInRange(countBits(members), sizes)) hits = withHit(hits, members);
      }
      return hits;
    },
    guard: guardOfAll([
      guardOfFilter(filter, { min: sizes.min, max: Infinity }),
      sizes.min > 1 ? needsLink(linked.kind, by) : NO_GUARD,
    ]),
    mostHits: MOST_HITS,
    usesRound: false,
  };
}
