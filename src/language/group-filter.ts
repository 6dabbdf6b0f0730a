import { guardOfGroups } from "../hand/features/census.js";
import { type Guard, guardOfAll, makeGuard, type Range } from "../hand/features/guard.js";
import { makeupOfSort } from "../hand/features/makeup.js";
import { compileTraitTest, type TileGroup, type TraitTest } from "../hand/group.js";
import type { HandReading } from "../shapes/reading.js";
import { compileKinds, fixedKinds, type Kinds, kindsAt } from "../tiles/tile-kinds.js";
import { EVERY_TILE } from "../tiles/tile-set.js";
import type { GroupFilter } from "../types/condition.js";
import { groupAt, type Places } from "./hits.js";

export interface Filter {
  source: GroupFilter;
  traits: TraitTest;
  kinds: Kinds;
}

export function compileFilter(source: GroupFilter): Filter {
  return {
    source,
    traits: compileTraitTest(source),
    kinds: source.of === undefined ? fixedKinds(EVERY_TILE) : compileKinds(source.of),
  };
}

export function passes(group: TileGroup, { traits, kinds }: Filter, { hand }: HandReading): boolean {
  return group.passes(traits, kindsAt(kinds, hand.context)) === 1;
}

export function groupsThatPass({ groups, hand }: HandReading, { traits, kinds }: Filter): Places {
  const tiles = kindsAt(kinds, hand.context);
  let places = 0;
  for (let place = 0; place < groups.length; place++) {
    places |= groupAt(place) * groups[place].passes(traits, tiles);
  }
  return places;
}

/** For a reading in which so many groups pass. */
export function guardOfFilter({ source, kinds }: Filter, range: Range): Guard {
  const makeup = range.min > 0 ? makeupOfSort({ ...source, tiles: kinds.ever }) : 0;
  return guardOfAll([guardOfGroups(source, kinds.ever, range), makeGuard({ makeup })]);
}
