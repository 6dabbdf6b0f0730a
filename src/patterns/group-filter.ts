import type { GroupFilter } from "../format/condition.js";
import {
  ADDED,
  CHOW,
  CLAIMED,
  CONCEALED,
  KONG,
  PAIR,
  PUNG,
  SINGLE,
  sizeTrait,
  type TileGroup,
  WINNING,
} from "../hand/group.js";
import type { Layout } from "../readings/layout.js";
import { compileKinds, type Kinds, otherAt } from "../tiles/tile-kinds.js";
import { anyBit } from "../tiles/tile-set.js";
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
  kinds: Kinds;
}

const EVERY_TILE: Kinds = { suited: -1, other: -1, bySeat: 0, byRound: 0 };

export function compileFilter({ kind, of, size, claimed, concealed, added, winning }: GroupFilter): Filter {
  const answers: [number, boolean | undefined][] = [
    [kind ? GROUP_KINDS[kind] : 0, true],
    [size ? sizeTrait(size) : 0, true],
    [CLAIMED, claimed],
    [CONCEALED, concealed],
    [ADDED, added],
    [WINNING, winning],
  ];
  const filter: Filter = { asked: 0, wanted: 0, kinds: of === undefined ? EVERY_TILE : compileKinds(of) };
  for (const [trait, answer] of answers) {
    if (answer !== undefined) filter.asked |= trait;
    if (answer) filter.wanted |= trait;
  }
  return filter;
}

/** 1 if the group passes, else 0. `other` is `otherAt` of the filter's kinds. */
export function passes(group: TileGroup, { asked, wanted, kinds }: Filter, other: number): number {
  return anyBit((group.suited & kinds.suited) | (group.other & other)) & ~anyBit((group.traits & asked) ^ wanted);
}

export function placesThatPass({ groups, hand }: Layout, filter: Filter): Places {
  const other = otherAt(filter.kinds, hand.table);
  let places = 0;
  for (let place = 0; place < groups.length; place++) places |= passes(groups[place], filter, other) << place;
  return places;
}
