// The tiles and ticks of an entry. The ledger knows a meld's feeder by seat, and seats move when an earlier entry is mended.

import {
  formatHand,
  type Hand,
  type ParsedHand,
  type PatternCounts,
  parseHand,
  type Ruleset,
  type Wind,
} from "mahjong-scoring";

export type HandTiles = Pick<Hand, "tiles" | "melds" | "bonus">;

/** The tiles, melds and bonus tiles of a hand, however they were spread over its fields. */
export function partsOf({ tiles, melds, bonus }: HandTiles): ParsedHand {
  return parseHand(formatHand({ tiles, melds, bonus }));
}

export function withFeeders(
  parts: ParsedHand,
  feederOf: (seat: Wind | undefined, meld: number) => Wind | undefined,
): ParsedHand {
  return { ...parts, melds: parts.melds.map((meld, place) => ({ ...meld, from: feederOf(meld.from, place) })) };
}

/** As an entry holds them. On a card the flowers are part of the hand. */
export function writeTiles({ tiles, melds, bonus }: ParsedHand, { card }: Ruleset): HandTiles {
  const beside = card ? [] : bonus;
  return {
    tiles: formatHand({ tiles: card ? [...bonus, ...tiles] : tiles, melds }),
    bonus: beside.length > 0 ? beside : undefined,
  };
}

export function countsOf(patterns: PatternCounts): Record<string, number> {
  const counts = Array.isArray(patterns)
    ? patterns.map((id) => [id, patterns.filter((each) => each === id).length])
    : Object.entries(patterns);
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}
