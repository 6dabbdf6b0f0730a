// A win on an incomplete hand: its melds, any choice of pungs among the other tiles, and the rest as singles.

import type { CheckedHand } from "../hand/check.js";
import { type Group, lastPlaces, PUNGS, SINGLES } from "../hand/group.js";
import { countJokers, countOf } from "../tiles/counts.js";
import { FIRST_FLOWER, JOKER, type Tile } from "../tiles/tile.js";
import { keepsToFourHonours, LOOSE_JOKER } from "./jokers.js";
import { compileProspects } from "./prospects.js";
import type { Reading } from "./reading.js";
import type { CompiledShape, ShapeOf, ShapeScope } from "./shape.js";
import { readingOf, type Split } from "./split-shape.js";

function copiesOf(group: Group, count: number): Group[] {
  return new Array<Group>(count).fill(group);
}

/** With the jokers in their places. One may join a pung although a natural copy is left over, which then is a single. */
function listSplits({ holding: { concealed } }: CheckedHand, { copies }: ShapeScope["supply"]): Split[] {
  const splits: Split[] = [];
  const from = (tile: Tile, pungs: Split, singles: Split, jokers: number): void => {
    if (tile === FIRST_FLOWER) {
      splits.push([...pungs, ...singles, ...copiesOf(LOOSE_JOKER, jokers)]);
      return;
    }
    const held = countOf(concealed, tile);
    for (let count = 0; 3 * count <= (copies[tile] > 0 ? held + jokers : 0); count++) {
      for (let used = Math.max(0, 3 * count - held); used <= Math.min(jokers, 3 * count); used++) {
        const added = copiesOf(PUNGS[tile], count).map((pung, place) =>
          pung.withJokers(lastPlaces(3, Math.max(0, Math.min(3, used - 3 * (count - 1 - place))))),
        );
        const over = copiesOf(SINGLES[tile], held + used - 3 * count);
        from(
          tile + 1,
          count > 0 ? [...pungs, ...added] : pungs,
          held > 0 ? [...singles, ...over] : singles,
          jokers - used,
        );
      }
    }
  };
  from(0, [], [], countJokers(concealed));
  return splits;
}

/** The places that the winning tile can take. In either of two like groups it is the same reading. */
function winningPlaces(split: Split, winningTile: Tile): number[] {
  const holdsIt = ({ tile, size, jokers }: Group): boolean =>
    winningTile === JOKER ? jokers.length > 0 : tile === winningTile && jokers.length < size;
  return [...split.keys()].filter((place) => {
    const [group, last] = [split[place], split[place - 1]];
    return holdsIt(group) && !(place > 0 && last.tile === group.tile && last.size === group.size && holdsIt(last));
  });
}

export function compileAny(_: ShapeOf<"any">, { id, supply, winsWhen }: ShapeScope): CompiledShape {
  const mayWin = compileProspects(winsWhen ?? [undefined]);
  const shape: CompiledShape = {
    id,
    role: "incomplete",
    standsAlone: false,
    feeds: true,
    readings(hand) {
      const readings: Reading[] = [];
      if (hand.flowerWin || !mayWin(hand.holding)) return readings;
      const splits = listSplits(hand, supply);
      for (const melds of hand.holding.meldChoices) {
        for (const split of splits.filter((each) => keepsToFourHonours(each, melds))) {
          for (const place of winningPlaces(split, hand.winningTile))
            readings.push(readingOf(hand, shape, split, melds, place, split[place].tile));
        }
      }
      return readings;
    },
    waits: () => [],
    whyNot: () => undefined,
  };
  return shape;
}
