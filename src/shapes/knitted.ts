// Concealed groups that are written out with suit letters, and otherwise sets and a pair.

import { TileGroup } from "../hand/group.js";
import type { Supply } from "../hand/setup.js";
import { takenOut } from "../tiles/counts.js";
import { inEveryColouring, letteredTiles } from "../tiles/suit-letters.js";
import type { TileIndex } from "../tiles/tile.js";
import { TileSet } from "../tiles/tile-set.js";
import { type CompiledShape, misfit, type ShapeOf, type ShapeScope } from "./shape.js";
import { shapeOfSplits } from "./split-shape.js";
import { searchSplits } from "./splits.js";

/** The written groups in one choice of suits. */
interface Knit {
  groups: readonly TileGroup[];
  tiles: readonly TileIndex[];
  kinds: TileSet;
}

/** Those that the set can build. */
export function listKnits(shape: ShapeOf<"knitted">, { copies }: Supply): Knit[] {
  const knits = inEveryColouring(
    (colouring): Knit => {
      const groups = shape.groups
        .map((word) => TileGroup.of("knitted", letteredTiles(word, colouring)))
        .sort((a, b) => a.tile - b.tile);
      const tiles = groups.flatMap(({ members }) => members);
      return { groups, tiles, kinds: TileSet.of(tiles) };
    },
    ({ tiles }) => tiles.join(),
  );
  return knits.filter(({ tiles }) => tiles.every((tile) => copies[tile] > 0));
}

/** How many sets stand beside the written groups and the pair. */
export function setsBeside({ groups }: ShapeOf<"knitted">, handSize: number): number {
  return groups.reduce((left, word) => left - (word.length - 1), handSize - 2) / 3;
}

export function compileKnitted(shape: ShapeOf<"knitted">, scope: ShapeScope): CompiledShape {
  const knits = listKnits(shape, scope.supply);
  const sets = setsBeside(shape, scope.handSize);
  return shapeOfSplits(
    {
      takes: (melds) => melds.length <= sets,
      lacksAtLeast: (_, held) =>
        knits.reduce((least, { kinds }) => Math.min(least, kinds.countOutside(held)), scope.handSize),
      search: (concealed, _, visit) =>
        knits.some(({ groups, tiles }) => {
          const rest = takenOut(concealed, tiles);
          return rest && searchSplits(rest, scope.supply, (split) => visit([...groups, ...split]));
        }),
    },
    scope,
  );
}

export function knittedFaults(shape: ShapeOf<"knitted">, handSize: number): string[] {
  const sets = setsBeside(shape, handSize);
  return sets >= 0 && Number.isInteger(sets) ? [] : [misfit(handSize)];
}
