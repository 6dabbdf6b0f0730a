import { addTo, type Counts, copyCounts, countJokers, countOf, noCounts, withoutBonus } from "../tiles/counts.js";
import {
  EXTRACTED,
  FIRST_RED_FIVE,
  isBonus,
  isFlower,
  JOKER,
  NO_TILE,
  SPARE_JOKER,
  SUITS,
  suitOf,
  type TileIndex,
  tileOf,
  withoutRed,
} from "../tiles/tile.js";
import { TileSet } from "../tiles/tile-set.js";
import type { Context } from "./context.js";
import type { TileGroup } from "./group.js";
import { checkInSet, checkKinds, checkShown, listShown, tooManyCopies } from "./in-set.js";
import { choicesOf } from "./melds.js";
import type { WrittenHand } from "./read.js";
import type { Setup, Supply } from "./setup.js";

interface RedFive {
  /** The plain five. */
  tile: TileIndex;
  /** The place of the meld that it lies in, or undefined among the concealed tiles. */
  meld: number | undefined;
}

/** A player's tiles, known to exist in the game. */
export interface Holding {
  /** Every tile, bonus tiles too, and the kinds among them. */
  all: Counts;
  kinds: TileSet;
  /** The suit tiles and honours that are set aside. In `all` they count only as `EXTRACTED`. */
  extracted: readonly TileIndex[];
  /** The copies that are out of the wall: `all`, and each extracted tile as itself. */
  taken: Counts;
  /** The tiles in no meld, without bonus tiles. */
  concealed: Counts;
  /** The melds, in the first of their choices. */
  melds: readonly TileGroup[];
  /** Every way to read them. There are several only where a joker could be at either end of a chow. */
  meldChoices: readonly (readonly TileGroup[])[];
  /** A meld is claimed. */
  isOpen: boolean;
  redFives: readonly RedFive[];
  /** The tiles as they count toward the hand's size. */
  size: number;
}

const NONE: readonly never[] = [];

/** A joker that is set aside is still one of the player's jokers. */
export function copiesIn(counts: Counts, tile: TileIndex): number {
  return countOf(counts, tile) + (tile === JOKER ? countOf(counts, SPARE_JOKER) : 0);
}

/** Counts tiles in, and returns how many were no bonus tile. It ranks the hand's faults only if it meets one. */
function countIn(
  counts: Counts,
  tiles: readonly TileIndex[],
  readAs: readonly TileIndex[],
  hand: WrittenHand,
  setup: Setup,
): number {
  const { supply } = setup;
  let size = 0;
  for (let place = 0; place < tiles.length; place++) {
    const tile = readAs[tiles[place]];
    if (tile === NO_TILE || countOf(counts, tile) === supply.copies[tile]) {
      checkKinds(hand, setup);
      tooManyCopies(tile, supply);
    }
    addTo(counts, tile, 1);
    if (!isBonus(tile)) size++;
  }
  return size;
}

function listMeldChoices(melds: readonly TileGroup[], supply: Supply): readonly (readonly TileGroup[])[] {
  return melds.reduce<TileGroup[][]>(
    (choices, meld) => choices.flatMap((choice) => choicesOf(meld, supply).map((group) => [...choice, group])),
    [[]],
  );
}

const FIVES: readonly TileIndex[] = SUITS.map((_, suit) => tileOf(suit, 5));

function findRedFives({ loose, melds, context }: WrittenHand, all: Counts): RedFive[] {
  const found: RedFive[] = [];
  for (const tile of loose) if (tile >= FIRST_RED_FIVE) found.push({ tile: withoutRed(tile), meld: undefined });
  for (let meld = 0; meld < melds.length; meld++) {
    for (const tile of melds[meld].tiles) if (tile >= FIRST_RED_FIVE) found.push({ tile: withoutRed(tile), meld });
  }
  // All four fives of a suit include the red one, however they were typed.
  for (const tile of FIVES) {
    if (countOf(all, tile) < 4 || context.agreed || found.some((red) => red.tile === tile)) continue;
    found.push({ tile, meld: loose.includes(tile) ? undefined : melds.findIndex(({ tiles }) => tiles.includes(tile)) });
  }
  return found;
}

/** Checks which tiles a hand has, but not how many. */
export function checkHolding(hand: WrittenHand, setup: Setup): Holding {
  const { loose, melds, bonus, winningTile, context } = hand;
  const { supply } = setup;
  const { readAs } = supply;
  // Counting does not look at the winning tile or the locked ones.
  if ((winningTile !== NO_TILE && readAs[winningTile] === NO_TILE) || context.locked.length > 0)
    checkKinds(hand, setup);
  const all = noCounts();
  let size = countIn(all, loose, readAs, hand, setup);
  const concealed = withoutBonus(all);
  for (const { tiles } of melds) {
    countIn(all, tiles, readAs, hand, setup);
    size += setup.melds.counts(tiles.length);
  }
  const extracted = supply.extracts ? bonus.filter((tile) => supply.bonusAs[tile] === EXTRACTED) : NONE;
  // Before they are counted as one kind, so that a refusal names the tile.
  if (extracted.length > 0) withSeen(all, extracted, "bonus", supply);
  if (bonus.length > 0) countIn(all, bonus, supply.bonusAs, hand, setup);
  if (winsOnFlower(hand, supply) && countOf(all, winningTile) === 0) addTo(all, winningTile, 1);
  const shown = listShown(hand, setup);
  if (shown.length > 0) checkShown(hand, setup);
  const groups = new Array<TileGroup>(melds.length);
  let isOpen = false;
  let hasJokerChow = false;
  for (let place = 0; place < melds.length; place++) {
    groups[place] = setup.melds.read(melds[place], supply);
    isOpen ||= groups[place].claimed;
    hasJokerChow ||= groups[place].kind === "chow" && groups[place].jokers.length > 0;
  }
  const meldChoices = hasJokerChow ? listMeldChoices(groups, supply) : [groups];
  if (countJokers(all) > 0 && copiesIn(all, JOKER) > supply.copies[JOKER]) tooManyCopies(JOKER, supply);
  const redFives = supply.redFives ? findRedFives(hand, all) : NONE;
  const taken = extracted.length > 0 ? withSeen(all, extracted, "bonus", supply) : all;
  if (shown.length > 0) withSeen(taken, shown, "tiles", supply);
  if (supply.redFives && redFives.length + shown.length > 1) checkRedFives(redFives, shown, supply);
  return {
    all,
    kinds: TileSet.ofCounts(all),
    extracted,
    taken,
    concealed,
    melds: groups,
    meldChoices,
    isOpen,
    redFives,
    size,
  };
}

/** On a card the flowers are read as plain ones, which lie in the hand. */
export function winsOnFlower({ winningTile }: WrittenHand, { readAs }: Supply): boolean {
  return winningTile !== NO_TILE && isFlower(readAs[winningTile]);
}

/** A copy of the counts with tiles that are seen outside the hand, which may not pass the copies that there are. */
export function withSeen(counts: Counts, seen: readonly TileIndex[], field: string, supply: Supply): Counts {
  const together = copyCounts(counts);
  for (const tile of seen.map((written) => checkInSet(written, field, supply))) {
    if (copiesIn(together, tile) >= supply.copies[tile]) tooManyCopies(tile, supply);
    addTo(together, tile, 1);
  }
  return together;
}

/** The tiles that are in sight: the hand, those that the caller lists, and the hand's own indicators and discards. */
export function countInSight(held: Counts, visible: readonly TileIndex[], context: Context, supply: Supply): Counts {
  const seen = withSeen(held, visible, "visible", supply);
  const indicators = supply.indicators ? [...context.indicators, ...context.hiddenIndicators] : [];
  for (const tile of [...indicators, ...context.discards].map((written) => supply.readAs[written])) {
    // A discard that another player claimed may be among the visible tiles too.
    if (tile !== NO_TILE && copiesIn(seen, tile) < supply.copies[tile]) addTo(seen, tile, 1);
  }
  return seen;
}

/** Each suit has one, among the hand and the tiles that are shown together. */
function checkRedFives(redFives: readonly RedFive[], shown: readonly TileIndex[], supply: Supply): void {
  const reds = redFives.map(({ tile }) => tile);
  for (const tile of shown) if (tile >= FIRST_RED_FIVE) reds.push(withoutRed(tile));
  const twice = reds.find((tile, place) => reds.indexOf(tile) < place);
  if (twice !== undefined) tooManyCopies(FIRST_RED_FIVE + suitOf(twice), supply);
}
