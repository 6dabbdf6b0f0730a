// A ruleset's tiles, melds, seats and events, as settings. Here, and in its choice of shape, `card` is translated into
// those settings, and no later step asks whether there is one.

import { EVENT_NAMES, EVENT_RULES } from "../hand/events.js";
import { type Circumstances, ofEvent } from "../hand/features/circumstances.js";
import { EXPOSURES, SETS } from "../hand/melds.js";
import type { Setup, Supply } from "../hand/setup.js";
import {
  EXTRACTED,
  FACE,
  FIRST_FLOWER,
  isBonus,
  isFlower,
  JOKER,
  NO_TILE,
  PLAIN_FLOWER,
  SPARE_JOKER,
  TILE_IDS,
  type TileIndex,
  withoutRed,
} from "../tiles/tile.js";
import { compileKinds } from "../tiles/tile-kinds.js";
import { PLAYING } from "../tiles/tile-set.js";
import type { Ruleset } from "../types/ruleset.js";

type Source = Pick<Ruleset, "handSize" | "tiles" | "card" | "play" | "shapes"> & Partial<Pick<Ruleset, "patterns">>;

export function compileSupply({ tiles = {}, card }: Pick<Ruleset, "tiles" | "card">): Supply {
  const bonus = compileKinds(tiles.bonus).always;
  const without = compileKinds(tiles.without).always;
  const jokers = card?.jokers ?? tiles.jokers ?? 0;
  const extractable = bonus.intersection(PLAYING).without(without);
  const copies = TILE_IDS.map((_, tile): number => {
    if (tile === EXTRACTED) return 4 * extractable.size;
    if (tile < FIRST_FLOWER) return without.has(tile) ? 0 : 4;
    if (tile === PLAIN_FLOWER) return card?.flowers ?? 0;
    if (tile === JOKER) return jokers;
    if (!isBonus(tile) || !bonus.has(tile)) return 0;
    return tile === SPARE_JOKER ? jokers : tile === FACE ? 4 : 1;
  });
  const ifInSet = (tile: TileIndex): TileIndex => (copies[tile] > 0 ? tile : NO_TILE);
  return {
    copies,
    // A card prints the white dragon as 0, so there a red five is left as it is, to be refused.
    readAs: TILE_IDS.map((_, tile) => ifInSet(card ? (isFlower(tile) ? PLAIN_FLOWER : tile) : withoutRed(tile))),
    bonusAs: TILE_IDS.map((_, tile) => {
      if (tile < FIRST_FLOWER) return extractable.has(tile) ? EXTRACTED : NO_TILE;
      return tile === JOKER ? ifInSet(SPARE_JOKER) : isBonus(tile) ? ifInSet(tile) : NO_TILE;
    }),
    extracts: extractable.size > 0,
    redFives: tiles.redFives === true,
    indicators: tiles.indicators === true,
    voidSuit: tiles.voidSuit === true,
    printedDragons: card !== undefined,
  };
}

/** While no flower win is played, one that is only declared decides which refusal a robbed flower gets. */
function flowerCanBeRobbed({ shapes = {}, patterns = [] }: Source): boolean {
  const flowerWins = Object.entries(shapes).filter(([, { kind }]) => kind === "bonus");
  const played = flowerWins.filter(([id]) => patterns.some(({ shape, off }) => shape === id && !off));
  return (played.length > 0 ? played : flowerWins).some(([, shape]) => shape.kind === "bonus" && shape.robbed);
}

/** `named` are the circumstances that the ruleset's conditions name. */
export function compileSetup(
  ruleset: Source,
  supply: Supply = compileSupply(ruleset),
  named: Circumstances = 0,
): Setup {
  const { handSize, card, play = {} } = ruleset;
  const heeded = EVENT_NAMES.filter((event) => {
    const { heededBy } = EVENT_RULES[event];
    return heededBy === "name" ? named & ofEvent(event) : heededBy === (card ? "card" : "sets");
  });
  return {
    handSize,
    supply,
    melds: card ? EXPOSURES : SETS,
    seats: { players: play.players ?? 4, anyDealer: play.anyDealer === true },
    events: heeded.reduce((events, event) => events | ofEvent(event), 0),
    flowerCanBeRobbed: flowerCanBeRobbed(ruleset),
    locksAllWaits: play.locksAllWaits === true,
  };
}
