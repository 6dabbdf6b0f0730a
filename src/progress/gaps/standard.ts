// The distance to sets and a pair.

import type { Supply } from "../../hand/setup.js";
import type { ShapeScope } from "../../shapes/shape.js";
import { countsOfCopies, countsOfSuits, inSuit } from "../../tiles/counts.js";
import { HONOURS, oneOfEach, ranksHeld } from "../../tiles/suit.js";
import { TileSet } from "../../tiles/tile-set.js";
import { type Gap, OUT_OF_REACH } from "./gap.js";
import type { Measure, Position } from "./position.js";
import {
  emptyTable,
  FORCED,
  LACK_SHIFT,
  nearerCell,
  PAIR,
  RANK_BITS,
  type Table,
  tableOf,
  UNREACHED,
  WANTED,
} from "./suit-table.js";

const ONE_SUIT = 0x1ff;

/** The table of two suits together, with the second's ranks above the first's. It is as long as the first. */
function join(first: Table, second: Table, sets: number): Table {
  const joined = emptyTable(first.length);
  for (let goal = 0; goal < second.length; goal++) {
    if (second[goal] >= UNREACHED) continue;
    const ranks = second[goal] & ONE_SUIT;
    const cell = second[goal] - ranks + (ranks << RANK_BITS);
    const setsLeft = sets - (goal % PAIR);
    // A hand has one pair, so a goal that has it joins only the rows that have none.
    const step = goal % FORCED < PAIR ? PAIR : FORCED;
    for (let row = 0; row + goal < joined.length; row += step) {
      for (let place = row; place <= row + setsLeft; place++) {
        joined[place + goal] = nearerCell(joined[place + goal], first[place] + cell);
      }
    }
  }
  return joined;
}

/** Shares the sets, the pair and the jokers between two halves of the tiles in every way. */
function nearestOf(lower: Table, upper: Table, sets: number): Gap {
  let lacking = (UNREACHED >> LACK_SHIFT) - 1;
  let lowerWanted = 0;
  let upperWanted = 0;
  let isReached = false;
  for (let goal = 0; goal < lower.length; goal++) {
    if (lower[goal] >= UNREACHED) continue;
    const forced = goal - (goal % FORCED);
    for (let other = PAIR + sets - (goal - forced); other + forced < upper.length; other += FORCED) {
      const lack = (lower[goal] >> LACK_SHIFT) + (upper[other] >> LACK_SHIFT);
      if (lack > lacking) continue;
      lowerWanted = (lack < lacking ? 0 : lowerWanted) | (lower[goal] & WANTED);
      upperWanted = (lack < lacking ? 0 : upperWanted) | (upper[other] & WANTED);
      lacking = lack;
      isReached = true;
    }
  }
  if (!isReached) return OUT_OF_REACH;
  const wanted = countsOfSuits(
    oneOfEach(lowerWanted),
    oneOfEach(lowerWanted >> RANK_BITS),
    oneOfEach(upperWanted),
    oneOfEach(upperWanted >> RANK_BITS),
  );
  return { lacking, wanted: TileSet.ofCounts(wanted) };
}

/** To a pair and so many sets, the melds among them. */
export function measureSets(total: number, { copies }: Supply): Measure {
  const stock = countsOfCopies(copies);
  const tableFor = ({ held, room, honourRoom, jokerRoom }: Position, suit: number, sets: number): Table =>
    tableOf(inSuit(held, suit), {
      suit,
      sets,
      room: inSuit(suit === HONOURS ? honourRoom : room, suit),
      jokers: suit === HONOURS ? 0 : jokerRoom,
      ranks: ranksHeld(inSuit(stock, suit)),
    });
  return (position) => {
    const sets = total - position.melds.length;
    if (sets < 0) return OUT_OF_REACH;
    const lower = join(tableFor(position, 0, sets), tableFor(position, 1, sets), sets);
    const upper = join(tableFor(position, 2, sets), tableFor(position, HONOURS, sets), sets);
    return nearestOf(lower, upper, sets);
  };
}

export function measureStandard({ handSize, supply }: ShapeScope): Measure {
  return measureSets((handSize - 2) / 3, supply);
}
