import { type Guard, guardOfAll, NO_GUARD } from "../../hand/features/guard.js";
import { needsLink } from "../../hand/features/makeup.js";
import type { HandReading } from "../../shapes/reading.js";
import { lowestBit } from "../../tiles/bits.js";
import { type Grid, gridOf, raised, ranksWithSteps } from "../../tiles/grid.js";
import type { TileIndex } from "../../tiles/tile.js";
import type { GroupFilter } from "../../types/condition.js";
import { compileFilter, groupsThatPass, guardOfFilter } from "../group-filter.js";
import { gridAbove, groupsOn } from "../group-grid.js";
import { firstPlace, type Hits, NO_HITS, type Places, withHit } from "../hits.js";
import { type CompiledTest, MOST_HITS, type TestOf } from "../test.js";

/** One way to give each step a suit, as the lowest tile of each group when the steps start at 1. */
interface Choice {
  tiles: readonly TileIndex[];
  grid: Grid;
}

export function listChoices(steps: readonly number[], letters: string | undefined): Choice[] {
  let choices: number[][] = [[]];
  for (let step = 0; step < steps.length; step++) {
    const agrees = (suits: number[]): boolean =>
      !letters || suits.every((suit, earlier) => (suit === suits[step]) === (letters[earlier] === letters[step]));
    choices = choices.flatMap((suits) => [0, 1, 2].map((suit) => [...suits, suit])).filter(agrees);
  }
  return choices.map((suits): Choice => {
    const tiles = suits.map((suit, step) => suit * 9 + steps[step]);
    return { tiles, grid: tiles.reduce((grid, tile) => grid | gridOf(tile), 0) };
  });
}

/** What the first two groups must be to each other. */
function guardOfLink({ kind }: GroupFilter, [, step]: readonly number[], letters: string | undefined): Guard {
  if (!letters) return NO_GUARD;
  if (letters[0] !== letters[1]) return step === 0 ? needsLink(kind, "suits") : NO_GUARD;
  return step > 1 ? NO_GUARD : needsLink(kind, step === 0 ? "copies" : "run");
}

/**
 * A hit for each choice of groups whose numbers lie at these steps and whose suits follow these letters. Identical
 * groups make one hit, unless they are `distinct`.
 */
export function compileCombo({ combo, steps: frozenSteps, suits, distinct }: TestOf<"combo">): CompiledTest {
  // A frozen list is slower to read.
  const steps = [...frozenSteps];
  const filter = compileFilter(combo);
  const choices = listChoices(steps, suits);

  const fill = (
    hits: Hits,
    reading: HandReading,
    tiles: readonly TileIndex[],
    start: number,
    free: Places,
    used: Places,
    step: number,
  ): Hits => {
    if (step === tiles.length) return withHit(hits, used);
    let found = hits;
    let rest = groupsOn(gridOf(tiles[step] + start), reading, free & ~used);
    for (; rest !== 0; rest = distinct ? rest & ~firstPlace(rest) : 0) {
      found = fill(found, reading, tiles, start, free, used | firstPlace(rest), step + 1);
    }
    return found;
  };

  return {
    hits(reading) {
      const grid = gridAbove(reading, filter);
      let hits = NO_HITS;
      for (let starts = ranksWithSteps(grid, steps); starts !== 0; starts &= starts - 1) {
        const start = lowestBit(starts);
        for (const choice of choices) {
          if ((raised(choice.grid, start) & ~grid) === 0)
            hits = fill(hits, reading, choice.tiles, start, groupsThatPass(reading, filter), 0, 0);
        }
      }
      return hits;
    },
    guard: guardOfAll([guardOfFilter(filter, { min: steps.length, max: Infinity }), guardOfLink(combo, steps, suits)]),
    mostHits: MOST_HITS,
    usesRound: false,
  };
}
