// A card's lines, expanded to the concrete hands that they stand for.

import { uncheckedRuleset } from "../../input/scoring-error.js";
import { JOKER } from "../../tiles/tile.js";
import { JOKERS, TileSet } from "../../tiles/tile-set.js";
import type { Pattern } from "../../types/pattern.js";
import { type ConcreteHand, expandLine, isSetPiece, isSpent, newBudget, pieceSize, pieceTile } from "./expand.js";
import { parseLine } from "./notation.js";

/** A concrete hand of one line. */
export interface Target {
  pieces: ConcreteHand;
  /** The kinds that such a hand can hold, the joker included. */
  kinds: TileSet;
  /** How many of its places are in singles and pairs, where no joker can stand. */
  naturalPlaces: number;
  line: number;
  concealed: boolean;
}

export interface Card {
  lines: readonly Pattern[];
  targets: readonly Target[];
  /** For each tile, the targets that have it. */
  targetsWith: readonly (readonly Target[])[];
  /** Kept by `usable.ts`: for each copy of each tile, which targets have a place for it. */
  placesMemo: (Int32Array | undefined)[];
  /** Where `usable.ts` adds those rows up. */
  sums: Int32Array;
}

export function expandCard(lines: readonly Pattern[], copies: readonly number[]): Card {
  const budget = newBudget();
  const targets = lines.flatMap(({ line: text = "", concealed = false }, line): Target[] => {
    const parsed = parseLine(text);
    if (parsed.faults.length > 0) uncheckedRuleset("A card line is faulty");
    return expandLine(parsed, copies, budget).map(
      (pieces): Target => ({
        pieces,
        kinds: TileSet.of(pieces.map(pieceTile)).union(JOKERS),
        naturalPlaces: pieces.reduce((sum, piece) => sum + (isSetPiece(piece) ? 0 : pieceSize(piece)), 0),
        line,
        concealed,
      }),
    );
  });
  if (isSpent(budget)) uncheckedRuleset("The card has too many concrete hands");
  const targetsWith = Array.from({ length: JOKER }, (_, tile) => targets.filter(({ kinds }) => kinds.has(tile)));
  return { lines, targets, targetsWith, placesMemo: [], sums: new Int32Array(Math.ceil(targets.length / 4)) };
}
