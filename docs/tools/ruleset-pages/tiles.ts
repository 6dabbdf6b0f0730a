// The tiles in play, and what a hand may say.

import { formatTiles, type Ruleset, type RulesetDescription } from "mahjong-scoring";
import { code, codes, english, section, sentences, table } from "./markdown.js";

export function tileSection(
  { tiles = {}, redFives, jokers, bonusTiles, fields, events }: RulesetDescription,
  ruleset: Ruleset,
): string[] {
  const having = (copies: number): string => formatTiles(Object.keys(tiles).filter((tile) => tiles[tile] === copies));
  const sum = Object.values(tiles).reduce((total, copies) => total + copies);
  const kinds = [...new Set(Object.values(tiles))].map((copies) => `${copies} each of ${code(having(copies))}`);
  const reds = [..."mps"].filter((suit) => `5${suit}` in tiles).map((suit) => `0${suit}`);
  const extracted = [...new Set(bonusTiles)].filter((tile) => /[mpsz]$/.test(tile));
  return section("Tiles and hands", [
    sentences(
      `There are ${sum} tiles: ${kinds.join(", and ")}.`,
      redFives && `There is one of each red five: ${codes(reds)}.`,
      !ruleset.card && jokers !== 0 && "A joker stands for any suit tile or honour, in any group.",
      bonusTiles.includes("J") && "A joker may also be set aside, in `bonus`.",
      extracted.length > 0 &&
        `A player may extract ${codes(extracted)}: set it aside, in \`bonus\`, and draw a replacement. Written in \`tiles\`, it stays in the hand.`,
      ruleset.tiles?.indicators &&
        ruleset.tiles.without !== undefined &&
        "An indicator skips the tiles that the set lacks.",
      ruleset.tiles?.voidSuit &&
        "Each player names a void suit, `voidSuit`, and no winning or ready hand holds a tile of it. Where it is left out, no such hand holds all three suits.",
      ruleset.play?.locksAllWaits &&
        "A player wins on no discard while any of their waits is in `discards` or `locked`.",
    ),
    `These optional [fields of a hand](../scoring.md#a-hand) matter here: ${codes(fields)}. These events are checked: ${codes(events)}.`,
    ...table(
      ["Refused as impossible", "Why"],
      Object.entries(ruleset.impossible ?? {}).map(([id, { message }]) => [code(id), english(message)]),
    ),
  ]);
}
