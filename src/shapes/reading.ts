import type { CheckedHand } from "../hand/check.js";
import { countedIn } from "../hand/features/census.js";
import type { Features } from "../hand/features/guard.js";
import { makeupOf, makeupOfLinks } from "../hand/features/makeup.js";
import type { TileGroup } from "../hand/group.js";
import { copiesIn } from "../hand/holding.js";
import { countJokers } from "../tiles/counts.js";
import type { Grid } from "../tiles/grid.js";
import { NO_TILE, type TileIndex } from "../tiles/tile.js";
import type { TileSet } from "../tiles/tile-set.js";

/** What a reading knows of its shape. */
export interface ShapeTraits {
  id: string;
  /** What wins in it: a complete hand, an incomplete one, or a flower. */
  role: "complete" | "incomplete" | "flower";
  /** A set that the winning discard completes in it is a fed set. */
  feeds: boolean;
}

/** A shape, its groups, and among them the one that the winning tile completed; with what tests often ask of them. */
export interface HandReading extends Features {
  hand: CheckedHand;
  /** Undefined for a hand's melds alone, before it is read. */
  shape: ShapeTraits | undefined;
  groups: readonly TileGroup[];
  /** The melds among those, in the order declared. */
  melds: readonly TileGroup[];
  /** The winning tile, or what it stands for if it is a joker. */
  winsAs: TileIndex;
  /** On a card: the place of its line among the card's lines. */
  line: number | undefined;
  /** The kinds held, and those that jokers stand for. */
  kinds: TileSet;
  /** The lowest tiles of the chows and of the pungs. */
  chows: Grid;
  pungs: Grid;
}

export function makeReading(
  hand: CheckedHand,
  shape: ShapeTraits | undefined,
  groups: readonly TileGroup[],
  melds: readonly TileGroup[],
  winsAs: TileIndex,
  line?: number,
): HandReading {
  let { kinds } = hand.holding;
  let census = 0;
  let sorts = 0;
  let chows = 0;
  let twinChows = 0;
  let pungs = 0;
  for (let place = 0; place < groups.length; place++) {
    const group = groups[place];
    census = countedIn(census, group.lanes);
    sorts |= group.makeup;
    twinChows |= chows & group.chowSpot;
    chows |= group.chowSpot;
    pungs |= group.pungSpot;
  }
  if (countJokers(hand.holding.all) > 0) {
    for (const group of groups) if (group.jokers.length > 0 && !group.blankJokers) kinds = kinds.union(group.kinds);
  }
  const makeup =
    (kinds === hand.holding.kinds ? hand.makeup : makeupOf(kinds, true)) |
    sorts |
    makeupOfLinks(chows, twinChows, pungs);
  const { circumstances } = hand;
  return { circumstances, makeup, census, hand, shape, groups, melds, winsAs, line, kinds, chows, pungs };
}

/** What can be tested of a hand that is not read: its melds, its tiles and its circumstances. */
export function meldsAlone(hand: CheckedHand): HandReading {
  return makeReading(hand, undefined, hand.holding.melds, hand.holding.melds, NO_TILE);
}

/** How many of a group's members patterns see as one of these kinds. */
export function countSeenIn({ members, jokers, blankJokers }: TileGroup, kinds: TileSet): number {
  let count = 0;
  for (let place = 0; place < members.length; place++) {
    if (kinds.has(members[place]) && !(blankJokers && jokers.includes(place))) count++;
  }
  return count;
}

/** The copies of a tile that patterns see: those held, and the jokers that stand for it. */
export function countSeen({ hand, groups }: HandReading, tile: TileIndex): number {
  const { all } = hand.holding;
  let count = copiesIn(all, tile);
  if (countJokers(all) === 0) return count;
  for (const { members, jokers, blankJokers } of groups) {
    if (!blankJokers) for (const place of jokers) if (members[place] === tile) count++;
  }
  return count;
}

/** For each red five, its plain tile and the place of its group. A concealed one is the winning tile only if it was so written. */
export function placeRedFives({ hand, groups, melds }: HandReading): { tile: TileIndex; place: number }[] {
  return hand.holding.redFives.map(({ tile, meld }) => {
    if (meld !== undefined) return { tile, place: groups.indexOf(melds[meld]) };
    const wins = hand.winsOnRed && tile === hand.winningTile;
    let found = 0;
    for (let place = 0; place < groups.length; place++) {
      const { members, jokers, winning } = groups[place];
      if (melds.includes(groups[place]) || !members.some((member, at) => member === tile && !jokers.includes(at)))
        continue;
      found = place;
      if (winning === wins) break;
    }
    return { tile, place: found };
  });
}
