// The clues of the tests that look at groups.

import { countsIn } from "../data/condition-parts.js";
import { onceEach, remembered } from "../data/memo.js";
import type { Range } from "../hand/features/guard.js";
import { listChoices } from "../language/operators/combo.js";
import type { TestOf } from "../language/test.js";
import { FIRST_WIND, type TileIndex } from "../tiles/tile.js";
import { END_TILES, PLAYING } from "../tiles/tile-set.js";
import { ALWAYS, allOf, anyOf, atLeast, type Clue, count, exactly, NONE, number, outside } from "./clue.js";
import type { PieceSet } from "./piece-set.js";
import { type ClueScope, countMeant, type Meant, yesOrNo } from "./scope.js";
import type { Stock } from "./stock.js";
import { suitChoicesIn } from "./tile-clues.js";

const RANKS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const SUITED_TILES: readonly TileIndex[] = Array.from({ length: FIRST_WIND }, (_, tile) => tile);

export function groupsClue({ groups }: TestOf<"groups">, range: Range, scope: ClueScope): Clue {
  const meant = scope.groupsOf(groups);
  return meant ? countMeant(meant, range) : ALWAYS;
}

function countFrom(tile: TileIndex, { maybe, surely }: Meant<PieceSet>, range: Range, { from }: Stock): Clue {
  return countMeant({ maybe: maybe.intersection(from[tile]), surely: surely.intersection(from[tile]) }, range);
}

/** The fewest things among which there are so many ways to choose `size`. */
function fewestToChoose(size: number, ways: number): number {
  let things = size;
  for (let found = 1; found < ways && things < 20; found = (found * things) / (things - size)) things++;
  return things;
}

/** That the groups lie in one of the ways that make the combo. */
function layoutsClue({ steps, suits }: TestOf<"combo">, meant: Meant<PieceSet>, scope: ClueScope): Clue {
  const starts = RANKS.filter((start) => start + steps[steps.length - 1] < 9);
  const layouts = listChoices(steps, suits).flatMap(({ tiles }) =>
    starts.map((start) => tiles.map((tile) => tile + start).sort((a, b) => a - b)),
  );
  const clueOf = (tiles: readonly TileIndex[]): Clue =>
    allOf(
      [...new Set(tiles)].map((tile) =>
        countFrom(tile, meant, atLeast(tiles.filter((each) => each === tile).length), scope.stock),
      ),
    );
  return anyOf([...new Map(layouts.map((tiles) => [tiles.join(), tiles])).values()].map(clueOf));
}

/** There can be two thousand layouts, and they are the same for every count that is asked about. */
const layoutsMemo: (meant: Meant<PieceSet>) => Map<string, Clue> = onceEach(() => new Map());

export function comboClue(test: TestOf<"combo">, { min }: Range, scope: ClueScope): Clue {
  const { combo, steps, suits } = test;
  const meant = scope.groupsOf(combo);
  if (!meant || min <= 0) return ALWAYS;
  return allOf([
    count(meant.maybe.intersection(scope.stock.suited), atLeast(fewestToChoose(steps.length, min))),
    remembered(layoutsMemo(meant), `${steps} ${suits}`, () => layoutsClue(test, meant, scope)),
  ]);
}

export function linkedClue({ linked, by, size }: TestOf<"linked">, { min }: Range, scope: ClueScope): Clue {
  const meant = scope.groupsOf(linked);
  if (!meant || min <= 0) return ALWAYS;
  if (typeof size !== "number")
    return anyOf(countsIn(size, RANKS.length).map((each) => linkedClue({ linked, by, size: each }, atLeast(1), scope)));
  const at = (tile: TileIndex, range: Range): Clue => countFrom(tile, meant, range, scope.stock);
  const some = (tile: TileIndex, isThere: boolean): Clue => at(tile, isThere ? atLeast(1) : NONE);
  const runFrom = (first: TileIndex): Clue => {
    const start = first % 9;
    const near = RANKS.filter((rank) => rank >= start - 1 && rank <= start + size);
    return allOf(near.map((rank) => some(first - start + rank, rank >= start && rank < start + size)));
  };
  const families: Readonly<Record<typeof by, () => Clue[]>> = {
    copies: () => SUITED_TILES.map((tile) => at(tile, exactly(size))),
    suits: () =>
      RANKS.flatMap((rank) =>
        suitChoicesIn(exactly(size)).map((suits) => allOf(suits.map((has, suit) => some(9 * suit + rank, has)))),
      ),
    run: () => SUITED_TILES.filter((first) => (first % 9) + size <= 9).map(runFrom),
  };
  return allOf([count(meant.maybe.intersection(scope.stock.suited), atLeast(min * size)), anyOf(families[by]())]);
}

const CHOW_WAITS: readonly TestOf<"chowWait">["chowWait"][] = ["two-sided", "edge", "middle"];

export function chowWaitClue({ chowWait }: TestOf<"chowWait">, range: Range, { stock, seesReading }: ClueScope): Clue {
  if (!seesReading) return ALWAYS;
  const winning = { kind: "chow", winning: true } as const;
  const which = exactly(CHOW_WAITS.indexOf(chowWait));
  const waitIn = ({ min, max }: Range): Clue =>
    number("chow-wait", { min: Math.max(min, 0), max: Math.min(max, CHOW_WAITS.length - 1) });
  return yesOrNo(
    range,
    () =>
      allOf([count(stock.passing(winning, chowWait === "edge" ? END_TILES : undefined), atLeast(1)), waitIn(which)]),
    () => anyOf([count(stock.passing(winning), NONE), outside(which, waitIn)]),
  );
}

export function winningTileClue({ winningTile }: TestOf<"winningTile">, range: Range, scope: ClueScope): Clue {
  const { maybe } = scope.kindsOf(winningTile);
  if (!scope.seesReading || !maybe.isWithin(PLAYING)) return ALWAYS;
  return yesOrNo(
    range,
    () => count(scope.stock.passing({ winning: true }, maybe), atLeast(1)),
    () => ALWAYS,
  );
}
