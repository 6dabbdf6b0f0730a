// A hand as the player is entering it. It holds everything about one hand and nothing else, so that replacing it
// leaves nothing behind and never touches the house rules.

import {
  formatHand,
  type Hand,
  parseTiles,
  type RulesetDescription,
  type Suit,
  type Tiles,
  type Wind,
  type WinEvent,
} from "mahjong-scoring";
import { isBonus } from "../tiles/kinds.js";
import { names } from "../words/locale.js";
import { common } from "../words/words.js";
import { say } from "./words.js";

export const TILE_FIELDS = ["indicators", "hiddenIndicators", "discards", "locked", "lastKong", "dealt"] as const;
export const NUMBER_FIELDS = ["dealerStreak", "tilesPlayed", "counters", "deposits"] as const;
export const TEXT_FIELDS = ["tiles", "bonus", "winningTile", "extraSet", ...TILE_FIELDS, ...NUMBER_FIELDS] as const;
export const SUITS: readonly Suit[] = ["characters", "dots", "bamboo"];

export type TextField = (typeof TEXT_FIELDS)[number];

/** Texts are kept as typed. An empty `winningTile` means the concealed tile that was entered last. */
export interface Draft extends Record<TextField, string> {
  seat: Wind;
  from: Hand["from"];
  round: Wind;
  dealer: Wind;
  liable: NonNullable<Hand["liable"]> | "";
  voidSuit: Suit | "";
  events: readonly WinEvent[];
  announced: readonly string[];
  out: readonly Wind[];
}

export const FRESH: Draft = {
  ...(Object.fromEntries(TEXT_FIELDS.map((field) => [field, ""])) as Record<TextField, string>),
  seat: "east",
  from: "wall",
  round: "east",
  dealer: "east",
  liable: "",
  voidSuit: "",
  events: [],
  announced: [],
  out: [],
};

export function labelOf(field: keyof Draft): string {
  return field === "tiles" || field === "extraSet" || field === "dealt" ? say[field] : names().fields[field];
}

/** At some tables what lies beside a hand is no flower, but a north or a joker. */
export function bonusLabel({ bonusTiles }: RulesetDescription): string {
  return bonusTiles.length > 0 && !bonusTiles.some(isBonus) ? common.beside : labelOf("bonus");
}

/** A field of a hand, as it would be typed. */
export function textOf(value: Tiles | number | undefined): string {
  return [value ?? []].flat().join(" ");
}

/** For the example of a pattern. */
export function draftOf({ melds, ...hand }: Hand): Draft {
  const given: Partial<Record<TextField, Tiles | number>> = hand;
  const texts = Object.fromEntries(TEXT_FIELDS.map((field) => [field, textOf(given[field])]));
  // A flower that wins need not be listed among the bonus tiles, but the rack has to show it.
  const isUnlisted =
    !parseTiles([texts.tiles, texts.bonus]).some((tile) => tile === hand.winningTile) && isBonus(hand.winningTile);
  const bonus = isUnlisted ? `${texts.bonus} ${hand.winningTile}` : texts.bonus;
  return { ...FRESH, ...hand, ...texts, bonus, tiles: formatHand({ tiles: hand.tiles, melds }) } as Draft;
}
