// What a screen reader says for a picture.

import { tileName } from "../report/locales/tile-names.js";
import type { TileIndex } from "../tiles/tile.js";
import type { Locale } from "../types/text.js";
import type { Part } from "./parts.js";
import type { TileMark } from "./tile.js";

/** Between tiles and between parts, what stands before a part, and what stands after a tile. */
type Words = Readonly<Record<"tiles" | "parts" | Exclude<Part["role"], "held"> | TileMark, string>>;

const WORDS: Readonly<Record<Locale, Words>> = {
  en: {
    tiles: ", ",
    parts: "; ",
    claimed: "claimed: ",
    declared: "concealed kong: ",
    bonus: "bonus tiles: ",
    winning: " (the winning tile)",
    lacking: " (not held)",
  },
  "zh-Hant": {
    tiles: "、",
    parts: "；",
    claimed: "副露：",
    declared: "暗槓：",
    bonus: "花牌：",
    winning: "（和的牌）",
    lacking: "（欠缺）",
  },
  "zh-Hans": {
    tiles: "、",
    parts: "；",
    claimed: "副露：",
    declared: "暗杠：",
    bonus: "花牌：",
    winning: "（和的牌）",
    lacking: "（欠缺）",
  },
  ja: {
    tiles: "、",
    parts: "。",
    claimed: "副露：",
    declared: "暗槓：",
    bonus: "花牌：",
    winning: "（和了牌）",
    lacking: "（不足）",
  },
};

export function nameOfTile(tile: TileIndex, mark: TileMark | undefined, locale: Locale): string {
  return tileName(tile, locale) + (mark ? WORDS[locale][mark] : "");
}

export function nameOfHand(parts: readonly Part[], locale: Locale): string {
  const words = WORDS[locale];
  const nameOfPart = ({ role, tiles, wonAt }: Part): string =>
    (role === "held" ? "" : words[role]) +
    tiles.map((tile, place) => nameOfTile(tile, place === wonAt ? "winning" : undefined, locale)).join(words.tiles);
  return parts.map(nameOfPart).join(words.parts);
}
