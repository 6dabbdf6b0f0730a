import type { Ruleset } from "../format/ruleset.js";
import {
  FIRST_FLOWER,
  isFlower,
  JOKER,
  NO_TILE,
  PLAIN_FLOWER,
  TILE_IDS,
  type Tile,
  withoutRed,
} from "../tiles/tile.js";
import { compileKinds } from "../tiles/tile-kinds.js";
import { hasTile } from "../tiles/tile-set.js";

/** What checking a hand needs to know of a ruleset. */
export interface Equipment {
  handSize: number;
  fromCard: boolean;
  /** How many of each tile there are. */
  copies: readonly number[];
  /** What each written tile is in this game, or `NO_TILE` if there is no such tile. */
  readAs: readonly Tile[];
  anyDealer: boolean;
  flowerCanBeRobbed: boolean;
}

export function compileEquipment(
  ruleset: Pick<Ruleset, "handSize" | "tiles" | "card" | "play" | "shapes"> & Partial<Pick<Ruleset, "patterns">>,
): Equipment {
  const { handSize, tiles, card, play, shapes = {}, patterns = [] } = ruleset;
  const flowerWins = Object.entries(shapes).filter(([, shape]) => shape.kind === "bonus");
  const played = flowerWins.filter(([id]) => patterns.some(({ shape, off }) => shape === id && !off));
  const bonus = compileKinds(tiles?.bonus);
  const without = compileKinds(tiles?.without);
  const copies = TILE_IDS.map((_, tile): number => {
    if (tile < FIRST_FLOWER) return hasTile(without, tile) ? 0 : 4;
    if (tile < PLAIN_FLOWER) return Number(hasTile(bonus, tile));
    return (tile === PLAIN_FLOWER ? card?.flowers : tile === JOKER ? card?.jokers : 0) ?? 0;
  });
  const readAs = TILE_IDS.map((_, written): Tile => {
    // A card prints the white dragon as 0, so there a red five is left as it is, to be refused.
    const tile = card ? (isFlower(written) ? PLAIN_FLOWER : written) : withoutRed(written);
    return copies[tile] > 0 ? tile : NO_TILE;
  });
  return {
    handSize,
    fromCard: card !== undefined,
    copies,
    readAs,
    anyDealer: play?.anyDealer === true,
    flowerCanBeRobbed: (played.length > 0 ? played : flowerWins).some(
      ([, shape]) => shape.kind === "bonus" && shape.robbed,
    ),
  };
}

/** The most generous equipment of a game of sets, for judging tiles with no ruleset at hand. */
export function anySetsGame(handSize: number): Equipment {
  return compileEquipment({ handSize, tiles: { bonus: "bonus" } });
}

/** The same for a game played from a card. */
export function anyCardGame(): Equipment {
  return compileEquipment({ handSize: 14, card: { flowers: 8, jokers: 8 } });
}
