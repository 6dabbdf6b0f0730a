// The clues of the tests that look at tiles.

import type { Range } from "../hand/features/guard.js";
import { MOST_INDICATORS } from "../hand/possible.js";
import type { TestOf } from "../language/test.js";
import { readFlat } from "../tiles/notation/read-text.js";
import { JOKER, type TileIndex, withoutRed } from "../tiles/tile.js";
import { BONUS_TILES, EACH_SUIT, JOKERS, PLAYING, TileSet } from "../tiles/tile-set.js";
import { ALWAYS, allOf, anyOf, atLeast, type Clue, count, NEVER, NONE, number } from "./clue.js";
import { type ClueScope, yesOrNo } from "./scope.js";

/** Every way to say yes or no to each suit. */
const SUIT_CHOICES: readonly (readonly boolean[])[] = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
  [1, 2, 4].map((bit) => (bits & bit) !== 0),
);

export function suitChoicesIn({ min, max }: Range): (readonly boolean[])[] {
  return SUIT_CHOICES.filter((suits) => suits.filter(Boolean).length >= min && suits.filter(Boolean).length <= max);
}

/** Whether the pieces show every tile of these kinds that the test sees. */
function areSeen(kinds: TileSet, { seesReading }: ClueScope): boolean {
  return kinds.isWithin(seesReading ? PLAYING.union(BONUS_TILES) : BONUS_TILES);
}

export function tilesClue({ tiles }: TestOf<"tiles">, { min, max }: Range, scope: ClueScope): Clue {
  const { maybe, surely } = scope.kindsOf(tiles);
  const { stock, rules } = scope;
  const { copies } = rules.supply;
  if (min > maybe.list().reduce((sum, tile) => sum + copies[tile], maybe.overlaps(PLAYING) ? copies[JOKER] : 0))
    return NEVER;
  if (!areSeen(maybe, scope)) return ALWAYS;
  const mostInPiece = maybe.isWithin(BONUS_TILES) ? 1 : 4;
  return allOf([
    count(stock.holding(maybe), atLeast(Math.ceil(min / mostInPiece))),
    count(stock.holding(surely), { min: 0, max }),
  ]);
}

export function onlyClue({ only }: TestOf<"only">, range: Range, scope: ClueScope): Clue {
  const { maybe, surely } = scope.kindsOf(only);
  const others = (kinds: TileSet, some: Range): Clue =>
    scope.seesReading ? count(scope.stock.holding(PLAYING.without(kinds)), some) : ALWAYS;
  return yesOrNo(
    range,
    () => others(maybe, NONE),
    () => others(surely, atLeast(1)),
  );
}

function copiesClue(tile: TileIndex, copies: number, scope: ClueScope): Clue {
  const { stock } = scope;
  const kind = TileSet.of([tile]);
  if (!areSeen(kind, scope)) return ALWAYS;
  const holding = stock.holding(kind);
  if (copies === 1 || BONUS_TILES.has(tile)) return count(holding, atLeast(copies));
  const some = atLeast(1);
  return anyOf([
    count(stock.passing({ kind: "pung" }, kind), some),
    allOf([count(stock.passing({ kind: "pair" }, kind), some), count(holding, atLeast(Math.ceil(copies / 2)))]),
    count(holding, atLeast(copies)),
  ]);
}

export function containsClue({ contains }: TestOf<"contains">, range: Range, scope: ClueScope): Clue {
  const tiles = readFlat(contains, "contains").map(withoutRed);
  const copiesOf = (tile: TileIndex): number => tiles.filter((each) => each === tile).length;
  const kinds = TileSet.of(tiles).without(JOKERS).list();
  return yesOrNo(
    range,
    () => allOf(kinds.map((tile) => copiesClue(tile, copiesOf(tile), scope))),
    () => ALWAYS,
  );
}

export function suitsClue(range: Range, { stock, seesReading }: ClueScope): Clue {
  if (!seesReading) return ALWAYS;
  const bySuit = EACH_SUIT.map((tiles) => stock.holding(tiles));
  return anyOf(
    suitChoicesIn(range).map((suits) =>
      allOf(bySuit.map((held, suit) => count(held, suits[suit] ? atLeast(1) : NONE))),
    ),
  );
}

export function markedClue({ marked }: TestOf<"marked">, { min }: Range, scope: ClueScope): Clue {
  const { supply } = scope.rules;
  if (min <= 0) return ALWAYS;
  if (marked !== "red") {
    if (!supply.indicators || min > MOST_INDICATORS * (4 + supply.copies[JOKER])) return NEVER;
    return marked === "indicated" ? ALWAYS : number("hidden-indicators", atLeast(1));
  }
  if (!supply.redFives) return NEVER;
  const holdsFive = (suit: number): Clue => copiesClue(9 * suit + 4, 1, scope);
  return anyOf(
    suitChoicesIn({ min, max: min }).map((suits) => allOf(suits.map((has, suit) => (has ? holdsFive(suit) : ALWAYS)))),
  );
}

/** So many tiles are each held four times, and each of those lies in one of these numbers of groups. */
export function fourAlikeClue(spreads: readonly number[], { min }: Range, scope: ClueScope): Clue {
  const { stock, rules } = scope;
  if (min <= 0 || !scope.seesReading) return ALWAYS;
  const sets = Math.floor(rules.setup.handSize / 3);
  // Only a kong makes the hand longer.
  if (4 * min > rules.setup.handSize + sets) return NEVER;
  const kongs = stock.passing({ kind: "kong" });
  if (rules.supply.copies[JOKER] > 0) return ALWAYS;
  if (!spreads.includes(1) && 4 * min > rules.setup.handSize) return NEVER;
  const oneEach = stock.groups.without(stock.alike);
  const pairs = stock.passing({ kind: "pair" });
  const ways: readonly Clue[] = [
    count(kongs, atLeast(1)),
    anyOf([
      allOf([count(oneEach, atLeast(1)), count(stock.passing({ size: 3, kind: "pung" }), atLeast(1))]),
      count(pairs, atLeast(2)),
    ]),
    allOf([count(oneEach, atLeast(2)), count(pairs, atLeast(1))]),
    count(oneEach, atLeast(4)),
  ];
  // Only an incomplete hand has several singles of one tile.
  const hasRoom = rules.shapes.every(({ role }) => role !== "incomplete")
    ? anyOf([count(stock.sets, atLeast(1)), count(pairs, atLeast(2))])
    : ALWAYS;
  return allOf([hasRoom, anyOf(spreads.map((spread) => ways[spread - 1]))]);
}
