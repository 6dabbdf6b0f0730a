// A draft as it lies on one table. The page draws this and scores this, so what is seen is what is scored.

import type { Hand } from "mahjong-scoring";
import { isBonus, isFlower, plain } from "../tiles/kinds.js";
import { type Draft, NUMBER_FIELDS, TILE_FIELDS } from "./draft.js";
import { typedNumber } from "./json.js";
import { type RackMeld, readTyped, type Typed, writeTyped } from "./notation.js";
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

export function allTilesOf({ loose, melds, bonus }: Pick<Typed, "loose" | "melds" | "bonus">): string[] {
  return [...loose, ...melds.flatMap(({ tiles }) => tiles), ...bonus];
}

export function rackOf(draft: Draft, { ruleset: { card, handSize } }: Table): Rack {
  const typed = { tiles: readTyped(draft.tiles, card !== undefined), bonus: readTyped(draft.bonus) };
  const { melds, last = "" } = typed.tiles;
  const melded = melds.reduce((sum, { tiles }) => sum + (card ? tiles.length : 3), 0);
  const beside = [...allTilesOf(typed.bonus), ...typed.tiles.bonus];
  // On a card, flowers are part of the hand wherever they were entered, unless it is full without them.
  const takesFlowers = card !== undefined && typed.tiles.loose.length + melded < handSize;
  const flowers = takesFlowers ? beside.filter(isFlower) : [];
  const loose = isBonus(last) ? [...typed.tiles.loose, ...flowers] : [...flowers, ...typed.tiles.loose];
  const bonus = beside.filter((tile) => !flowers.includes(tile));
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
    tiles: writeTyped(loose, melds, typed.tiles.unread),
    bonus: writeTyped(bonus, [], typed.bonus.unread),
    winningTile: isHeld ? draft.winningTile : "",
  };
}

/** The rack's tiles, without those beside it that this table is not played with. */
export function holdingAt({ loose, melds, bonus }: Rack, { about }: Table): Pick<Hand, "tiles" | "melds" | "bonus"> {
  return { tiles: loose, melds, bonus: bonus.filter((tile) => about.bonusTiles.includes(tile)) };
}

/** The hand for `compare`, which leaves out what each ruleset does not have. */
export function handOf(draft: Draft, { loose, melds, bonus, winningTile }: Rack): Hand {
  const { seat, from, round, dealer, liable, voidSuit, events, announced, out } = draft;
  const given = TILE_FIELDS.filter((field) => field !== "dealt" && draft[field].trim());
  return {
    // Bonus tiles go among the others, where each ruleset takes them in its own way.
    tiles: [...loose, ...bonus.filter(isBonus)],
    melds,
    bonus: bonus.filter((tile) => !isBonus(tile)),
    winningTile: winningTile ?? loose.at(-1) ?? "",
    ...{ seat, from, round, dealer, events, announced, out },
    liable: liable || undefined,
    voidSuit: voidSuit || undefined,
    ...Object.fromEntries(given.map((field) => [field, draft[field]])),
    ...Object.fromEntries(NUMBER_FIELDS.map((field) => [field, typedNumber(draft[field])])),
  };
}

/** The hand for any other call, under one table's rules. */
export function handAt(draft: Draft, rack: Rack, table: Table): Hand {
  const isPlayed = (id: string): boolean => table.about.patterns.some((each) => each.id === id && each.on);
  return { ...handOf(draft, rack), ...holdingAt(rack, table), announced: draft.announced.filter(isPlayed) };
}
