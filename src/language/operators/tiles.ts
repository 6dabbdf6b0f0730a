import { NO_GUARD, type Range } from "../../hand/features/guard.js";
import { barsAllOf, needsOneOf } from "../../hand/features/makeup.js";
import { copiesIn } from "../../hand/holding.js";
import { countSeenIn, type HandReading } from "../../shapes/reading.js";
import { countJokers, countOf } from "../../tiles/counts.js";
import { EXTRACTED, FACE, JOKER, SPARE_JOKER } from "../../tiles/tile.js";
import { compileKinds, type Kinds, kindsAt } from "../../tiles/tile-kinds.js";
import { BONUS_TILES, JOKERS, TileSet } from "../../tiles/tile-set.js";
import {
  BARE_HIT,
  firstBonusIn,
  firstPlace,
  groupAt,
  groupsHolding,
  type Hits,
  joinHits,
  NO_HITS,
  type Places,
  placesOfBonus,
} from "../hits.js";
import { type CompiledTest, isInRange, MOST_HITS, type Need, type Scope, type TestOf } from "../test.js";

const COPIED_BONUS: TileSet = TileSet.of([FACE, SPARE_JOKER, EXTRACTED]);

function addHits(hits: Places[], place: Places, count: number): void {
  for (let added = 0; added < count; added++) hits.push(place);
}

function hitEachTile(reading: HandReading, kinds: TileSet): Hits {
  const { groups, hand } = reading;
  const { all } = hand.holding;
  const hits: Places[] = [];
  for (let rest = placesOfBonus(kinds); rest !== 0; rest &= ~firstPlace(rest))
    addHits(hits, firstPlace(rest), countOf(all, firstBonusIn(rest)));
  if (kinds.isWithin(BONUS_TILES)) return hits;
  let unplacedJokers = kinds.has(JOKER) ? countJokers(all) : 0;
  for (let place = 0; place < groups.length; place++) {
    const jokers = kinds.has(JOKER) ? groups[place].jokers.length : 0;
    unplacedJokers -= jokers;
    addHits(hits, groupAt(place), countSeenIn(groups[place], kinds) + jokers);
  }
  // During play the concealed tiles are in no group.
  addHits(hits, 0, unplacedJokers);
  return hits;
}

function mostTiles(kinds: Kinds): number {
  const tiles = kindsAt(kinds, { seat: 0, round: 1 });
  return tiles.isWithin(BONUS_TILES) && !tiles.overlaps(COPIED_BONUS) ? tiles.size : MOST_HITS;
}

/** A hit for each tile of these kinds, in the hand or beside it. `J` is every joker, those set aside too. */
export function compileTiles({ tiles }: TestOf<"tiles">, _: Scope, need: Need): CompiledTest {
  const listed = compileKinds(tiles);
  const kinds = listed.always.has(JOKER) ? compileKinds([tiles, "spare-joker"].flat()) : listed;
  const { usesRound } = kinds;
  const hits = (reading: HandReading): Hits => {
    const wanted = kindsAt(kinds, reading.hand.context);
    if (!reading.kinds.overlaps(wanted)) return NO_HITS;
    if (need === "whether") return BARE_HIT;
    const held = reading.kinds.intersection(wanted);
    return need === "count" ? hitEachTile(reading, held) : [groupsHolding(reading, held) | placesOfBonus(held)];
  };
  const test: CompiledTest = {
    hits,
    guard: needsOneOf(kinds.ever),
    guardOfMiss: barsAllOf(kinds.always),
    ofHand: kinds.ever.isWithin(BONUS_TILES),
    mostHits: mostTiles(kinds),
    usesRound,
  };
  if (!kinds.ever.isWithin(JOKERS) || !kinds.always.has(JOKER)) return test;
  // The hand knows how many jokers it has, so only a count that fits has to find their groups.
  const inRange = (range: Range): CompiledTest => ({
    hits: (reading) =>
      isInRange(copiesIn(reading.hand.holding.all, JOKER), range) ? [joinHits(hits(reading))] : NO_HITS,
    guard: range.min > 0 ? test.guard : NO_GUARD,
    mostHits: 1,
    usesRound,
  });
  return { ...test, inRange };
}
