// A draft as it lies on one table. The page draws this and scores this, so what is seen is what is scored.

import type { Hand } from "mahjong-scoring";
import { isBonus, isFlower, plain } from "../tiles/kinds.js";
import { type Draft, NUMBER_FIELDS, TILE_FIELDS } from "./draft.js";
import { typedNumber } from "./json.js";
import { type RackMeld, readTyped, type Typed, writeMeld, writeTyped } from "./notation.js";
import type { Table } from "./table.js";

export interface Rack {
  /** The concealed tiles, in the order entered. */
  loose: string[];
  melds: RackMeld[];
  /** The tiles beside the hand. */
  bonus: string[];
  /** The tiles that count toward the hand's size. */
  size: number;
  /** Whether the hand has all its tiles, or is won on a bonus tile. */
  full: boolean;
  /** The tile that the player chose, or else the last concealed one of a full hand. */
  winningTile?: string;
  typed: { tiles: Typed; bonus: Typed };
}

export function rackOf(draft: Draft, { ruleset: { card, handSize } }: Table): Rack {
  const typed = { tiles: readTyped(draft.tiles, card !== undefined), bonus: readTyped(draft.bonus) };
  const { melds } = typed.tiles;
  const melded = melds.reduce((sum, { tiles }) => sum + (card ? tiles.length : 3), 0);
  const lacksTiles = typed.tiles.loose.filter((tile) => !isBonus(tile)).length + melded < handSize;
  // On a card, flowers are part of the hand wherever they were entered, unless it is full without them.
  const isHeldFlower = (tile: string): boolean => card !== undefined && lacksTiles && isFlower(tile);
  const isInHand = (tile: string): boolean => !isBonus(tile) || isHeldFlower(tile);
  const beside = [...typed.bonus.loose, ...typed.bonus.melds.flatMap(({ tiles }) => tiles)];
  const loose = [...beside.filter(isHeldFlower), ...typed.tiles.loose.filter(isInHand)];
  const bonus = [
    ...beside.filter((tile) => !isHeldFlower(tile)),
    ...typed.tiles.loose.filter((tile) => !isInHand(tile)),
  ];
  const size = loose.length + melded;
  const chosen =
    [...loose, ...bonus.filter(isFlower)].find((tile) => tile === draft.winningTile) ??
    loose.find((tile) => plain(tile) === plain(draft.winningTile));
  const full = size >= handSize || (size === handSize - 1 && chosen !== undefined && !loose.includes(chosen));
  return { loose, melds, bonus, size, full, winningTile: chosen ?? (full ? loose.at(-1) : undefined), typed };
}

export function withRack(draft: Draft, { loose, melds, bonus, typed }: Rack): Draft {
  const isHeld = bonus.includes(draft.winningTile) || loose.map(plain).includes(plain(draft.winningTile));
  return {
    ...draft,
    tiles: writeTyped({ ...typed.tiles, loose, melds }),
    bonus: writeTyped({ ...typed.bonus, loose: bonus, melds: [] }),
    winningTile: isHeld ? draft.winningTile : "",
  };
}

export function tilesOf({ loose, melds }: Rack): string[] {
  return [...loose, ...melds.map(writeMeld)];
}

export function handOf(draft: Draft, rack: Rack): Hand {
  const { seat, from, round, dealer, liable, events } = draft;
  const given = TILE_FIELDS.filter((field) => field !== "dealt" && draft[field].trim());
  return {
    // Bonus tiles go among the others, where each ruleset takes them in its own way.
    tiles: [...tilesOf(rack), ...rack.bonus.filter(isBonus)],
    bonus: rack.bonus.filter((tile) => !isBonus(tile)),
    winningTile: rack.winningTile ?? rack.loose.at(-1) ?? "",
    ...{ seat, from, round, dealer, events, liable: liable || undefined },
    ...Object.fromEntries(given.map((field) => [field, draft[field]])),
    ...Object.fromEntries(NUMBER_FIELDS.map((field) => [field, typedNumber(draft[field])])),
  };
}
