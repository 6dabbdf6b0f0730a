import type { GroupFilter } from "../format/condition.js";
import { ADDED, CHOW, CLAIMED, CONCEALED, KONG, PAIR, PUNG, SINGLE, type TileGroup, WINNING } from "../hand/group.js";
import type { Layout } from "../readings/layout.js";
import { compileKinds, type Kinds, otherAt } from "../tiles/tile-kinds.js";
import type { Places } from "./hits.js";

export const GROUP_KINDS: Readonly<Record<NonNullable<GroupFilter["kind"]>, number>> = {
  chow: CHOW,
  pung: PUNG,
  kong: KONG,
  pair: PAIR,
  single: SINGLE,
};

export interface Filter {
  /** The traits that the filter asks about, and of those the ones that a group must have. */
  asked: number;
  wanted: number;
  /** 0 for any size. */
  size: number;
  kinds: Kinds;
}

const EVERY_TILE: Kinds = { suited: -1, other: -1, bySeat: 0, byRound: 0 };

export function compileFilter({ kind, of, size = 0, claimed, concealed, added, winning }: GroupFilter): Filter {
  const answers: [number, boolean | undefined][] = [
    [kind ? GROUP_KINDS[kind] : 0, true],
    [CLAIMED, claimed],
    [CONCEALED, concealed],
    [ADDED, added],
    [WINNING, winning],
  ];
  const filter: Filter = { asked: 0, wanted: 0, size, kinds: of === undefined ? EVERY_TILE : compileKinds(of) };
  for (const [trait, answer] of answers) {
    if (answer !== undefined) filter.asked |= trait;
    if (answer) filter.wanted |= trait;
  }
  return filter;
}

/** `other` is `otherAt` of the filter's kinds. */
export function passes(group: TileGroup, { asked, wanted, size, kinds }: Filter, other: number): boolean {
  if ((group.traits & asked) !== wanted || (size !== 0 && group.size !== size)) return false;
  return ((group.suited & kinds.suited) | (group.other & other)) !== 0;
}

export function placesThatPass({ groups, hand }: Layout, filter: Filter): Places {
  const other = otherAt(filter.kinds, hand.table);
  let places = 0;
  for (let place = 0; place < groups.length; place++) if (passes(groups[place], filter, other)) places |= 1 << place;
  return places;
}
