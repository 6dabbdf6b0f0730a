// Most shapes only say how concealed tiles split into groups. This makes their readings and waits from that.

import type { CheckedHand } from "../hand/check.js";
import type { TileGroup } from "../hand/group.js";
import type { Holding } from "../hand/holding.js";
import { type Counts, changed, countJokers } from "../tiles/counts.js";
import { FIRST_FLOWER, JOKER, type TileIndex } from "../tiles/tile.js";
import type { TileSet } from "../tiles/tile-set.js";
import { keepsToFourHonours, placeJokers } from "./jokers.js";
import { type HandReading, makeReading } from "./reading.js";
import type { CompiledShape, ShapeScope } from "./shape.js";

/** A hand's concealed groups, with each joker as the tile that it stands for. Identical groups are one object, side by side. */
export type Split = readonly TileGroup[];

/** Takes one split, which it must copy if it is to keep it, and returns true to end the search. */
export type Visit = (split: Split) => boolean;

export interface Splitter {
  /** Whether a hand with these melds can have the shape. */
  takes(melds: readonly TileGroup[]): boolean;
  /** A quick bound on how many jokers, or tiles still to be drawn, it needs. `kinds` has at least those concealed. */
  lacksAtLeast(concealed: Counts, kinds: TileSet): number;
  /** Visits each split once, and returns whether a visit ended the search. */
  search(concealed: Counts, melds: readonly TileGroup[], visit: Visit): boolean;
  /** A quicker way to the waits of a hand with no joker than trying each tile. */
  naturalWaits?(short: Counts): TileIndex[];
}

const NOTHING: readonly never[] = [];

function isNear(splitter: Splitter, { melds, kinds }: Holding, concealed: Counts, draws: number): boolean {
  return splitter.takes(melds) && splitter.lacksAtLeast(concealed, kinds) <= countJokers(concealed) + draws;
}

function searchAll(
  splitter: Splitter,
  holding: Holding,
  concealed: Counts,
  visit: (split: Split, melds?: readonly TileGroup[]) => boolean,
): boolean {
  const hasJokers = holding.kinds.has(JOKER) || countJokers(concealed) > 0;
  if (!hasJokers) return splitter.search(concealed, holding.melds, visit);
  return holding.meldChoices.some((melds) =>
    splitter.search(concealed, melds, (split) => keepsToFourHonours(split, melds) && visit(split, melds)),
  );
}

export function readingOf(
  hand: CheckedHand,
  shape: CompiledShape,
  split: Split,
  melds: readonly TileGroup[],
  winning: number,
  winsAs: TileIndex,
): HandReading {
  const groups = new Array<TileGroup>(split.length + melds.length);
  for (let place = 0; place < groups.length; place++)
    groups[place] = place < split.length ? split[place] : melds[place - split.length];
  groups[winning] = groups[winning].wonFrom(hand.from);
  return makeReading(hand, shape, groups, melds, winsAs);
}

/** Adds a reading for each place that the winning tile can take in a split. */
function addReadings(
  readings: HandReading[],
  hand: CheckedHand,
  shape: CompiledShape,
  split: Split,
  melds: readonly TileGroup[],
): void {
  const { holding, winningTile } = hand;
  const hasJokers = countJokers(holding.concealed) > 0;
  for (let place = 0; place < split.length; place++) {
    const group = split[place];
    // The winning tile in either of two identical groups is the same reading.
    if (place > 0 && group === split[place - 1]) continue;
    if (!hasJokers) {
      if (group.kinds.has(winningTile)) readings.push(readingOf(hand, shape, split, melds, place, winningTile));
      continue;
    }
    const { members } = group;
    for (let at = 0; at < members.length; at++) {
      const winsAs = members[at];
      if (at > 0 && winsAs === members[at - 1]) break;
      const placed = (winsAs === winningTile || winningTile === JOKER) && placeJokers(split, hand, place, winsAs);
      if (placed) readings.push(readingOf(hand, shape, placed, melds, place, winsAs));
    }
  }
}

function listWaits(
  splitter: Splitter,
  holding: Holding,
  short: Counts,
  { copies }: ShapeScope["supply"],
): readonly TileIndex[] {
  if (splitter.naturalWaits && copies[JOKER] === 0) return splitter.naturalWaits(short);
  if (!isNear(splitter, holding, short, 1)) return NOTHING;
  const completes = (tile: TileIndex): boolean =>
    copies[tile] > 0 && searchAll(splitter, holding, changed(short, tile, 1), () => true);
  const quick = countJokers(holding.all) === 0 ? splitter.naturalWaits?.(short) : undefined;
  const waits = quick ?? [];
  if (!quick) for (let tile = 0; tile < FIRST_FLOWER; tile++) if (completes(tile)) waits.push(tile);
  return completes(JOKER) ? [...waits, JOKER] : waits;
}

export function hasSplit(splitter: Splitter, holding: Holding): boolean {
  return isNear(splitter, holding, holding.concealed, 0) && searchAll(splitter, holding, holding.concealed, () => true);
}

/** A complete shape that needs a pattern, feeds nobody and has nothing to say of a miss, but for `differences`. */
export function shapeOfSplits(
  splitter: Splitter,
  { id, supply }: ShapeScope,
  differences: Partial<CompiledShape> = {},
): CompiledShape {
  const shape: CompiledShape = {
    id,
    role: "complete",
    standsAlone: false,
    feeds: false,
    readings(hand) {
      const { holding } = hand;
      if (hand.flowerWin || !isNear(splitter, holding, holding.concealed, 0)) return NOTHING;
      const readings: HandReading[] = [];
      searchAll(splitter, holding, holding.concealed, (split, melds = holding.melds) => {
        addReadings(readings, hand, shape, split, melds);
        return false;
      });
      return readings;
    },
    waits: (holding, short) => listWaits(splitter, holding, short, supply),
    whyNot: () => undefined,
    ...differences,
  };
  return shape;
}
