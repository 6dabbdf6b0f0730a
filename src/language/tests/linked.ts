import type { Reading } from "../../shapes/reading.js";
import { countBits } from "../../tiles/bits.js";
import {
  type Grid,
  gridOf,
  hasNumberTwice,
  lowestOnGrid,
  mayHaveRun,
  runThrough,
  sameNumber,
} from "../../tiles/grid.js";
import type { Tile } from "../../tiles/tile.js";
import { compileFilter, type Filter, groupsThatPass, guardOfFilter } from "../group-filter.js";
import { gridAbove, gridOfGroups, groupsOn } from "../group-grid.js";
import { NO_HITS, withHit } from "../hits.js";
import { type CompiledTest, MOST_HITS, type TestOf } from "../test.js";

type Link = TestOf<"linked">["by"];

/** For each kind of link, the tiles on the grid that are linked to this one. */
const FAMILIES: Readonly<Record<Link, (grid: Grid, tile: Tile) => Grid>> = {
  copies: (_, tile) => gridOf(tile),
  suits: sameNumber,
  run: runThrough,
};

/** False only if no two such groups are linked, as in most readings. */
function mayLink(reading: Reading, filter: Filter, by: Link): boolean {
  if (by === "copies") return filter.source.kind !== "chow" || reading.twinChows !== 0;
  return (by === "run" ? mayHaveRun : hasNumberTwice)(gridAbove(reading, filter));
}

/** A hit for each whole family of exactly `size`: a run of four is no run of three. */
export function compileLinked({ linked, by, size }: TestOf<"linked">): CompiledTest {
  const filter = compileFilter(linked);
  const familyOf = FAMILIES[by];
  return {
    hits(reading) {
      if (size > 1 && !mayLink(reading, filter, by)) return NO_HITS;
      const places = groupsThatPass(reading, filter);
      const grid = gridOfGroups(reading, places);
      let hits = NO_HITS;
      for (let rest = grid; rest !== 0; ) {
        const family = familyOf(grid, lowestOnGrid(rest));
        rest &= ~family;
        if (by !== "copies" && countBits(family) !== size) continue;
        const members = groupsOn(family, reading, places);
        if (by !== "copies" || countBits(members) === size) hits = withHit(hits, members);
      }
      return hits;
    },
    guard: guardOfFilter(filter, { min: size, max: Infinity }),
    mostHits: MOST_HITS,
    usesRound: false,
  };
}
