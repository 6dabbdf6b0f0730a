// A win on an incomplete hand: its melds, any choice of pungs among the other tiles, and the rest as singles.

import type { CheckedHand } from "../hand/check.js";
import { lastPlaces, PUNGS, SINGLES, type TileGroup } from "../hand/group.js";
import { countJokers, countOf } from "../tiles/counts.js";
import { JOKER, type TileIndex } from "../tiles/tile.js";
import { keepsToFourHonours, LOOSE_JOKER } from "./jokers.js";
import { compileProspects } from "./prospects.js";
import type { HandReading } from "./reading.js";
import type { CompiledShape, ShapeOf, ShapeScope } from "./shape.js";
import { readingOf, type Split } from "./split-shape.js";

function addCopies(groups: TileGroup[], group: TileGroup, count: number): void {
  for (let added = 0; added < count; added++) groups.push(group);
}

/** With the jokers in their places. One may join a pung although a natural copy is left over, which then is a single. */
function listSplits({ holding: { concealed } }: CheckedHand, tiles: readonly TileIndex[]): Split[] {
  const splits: Split[] = [];
  const held = tiles.map((tile) => countOf(concealed, tile));
  const left = held.slice();
  const from = (first: number, pungs: Split, jokers: number): void => {
    const split = pungs.slice();
    for (let place = 0; place < tiles.length; place++) addCopies(split, SINGLES[tiles[place]], left[place]);
    addCopies(split, LOOSE_JOKER, jokers);
    splits.push(split);
    for (let place = first; place < tiles.length; place++) {
      const before = left[place];
      // A second pung of a tile has no natural unless the first has three, so that no choice is found twice.
      const isSecond = place === first && pungs.length > 0;
      const most = isSecond && held[place] - before < 3 ? 0 : Math.min(3, before);
      for (let naturals = most; naturals >= Math.max(0, 3 - jokers); naturals--) {
        left[place] = before - naturals;
        from(place, [...pungs, PUNGS[tiles[place]].withJokers(lastPlaces(3, 3 - naturals))], jokers - 3 + naturals);
      }
      left[place] = before;
    }
  };
  from(0, [], countJokers(concealed));
  return splits;
}

function holds({ tile, members, jokers }: TileGroup, winningTile: TileIndex): boolean {
  return winningTile === JOKER ? jokers.length > 0 : tile === winningTile && jokers.length < members.length;
}

/** The winning tile in either of two like groups is the same reading. */
function mayWinAt(split: Split, place: number, winningTile: TileIndex): boolean {
  const group = split[place];
  if (!holds(group, winningTile)) return false;
  const last = place > 0 && split[place - 1];
  return !(last && last.tile === group.tile && last.size === group.size && holds(last, winningTile));
}

export function compileAny(_: ShapeOf<"any">, scope: ShapeScope): CompiledShape {
  const { id, supply } = scope;
  const tiles = SINGLES.map(({ tile }) => tile).filter((tile) => supply.copies[tile] > 0);
  const mayWin = compileProspects(scope);
  const shape: CompiledShape = {
    id,
    role: "incomplete",
    standsAlone: false,
    feeds: true,
    readings(hand) {
      const readings: HandReading[] = [];
      if (hand.flowerWin || !mayWin(hand)) return readings;
      const splits = listSplits(hand, tiles);
      for (const melds of hand.holding.meldChoices) {
        for (const split of splits) {
          if (!keepsToFourHonours(split, melds)) continue;
          for (let place = 0; place < split.length; place++) {
            if (mayWinAt(split, place, hand.winningTile))
              readings.push(readingOf(hand, shape, split, melds, place, split[place].tile));
          }
        }
      }
      return readings;
    },
    waits: () => [],
    whyNot: () => undefined,
  };
  return shape;
}
