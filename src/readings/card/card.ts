import { uncheckedRuleset } from "../../errors/scoring-error.js";
import type { Pattern } from "../../format/pattern.js";
import { FIRST_WIND } from "../../tiles/tile.js";
import { hasTile, setOf, type TileSet } from "../../tiles/tile-set.js";
import { type ConcreteHand, expandLine, isSpent, newBudget, pieceTile } from "./expand.js";
import { parseLine } from "./notation.js";

export const CARD_LINE = "card-line";

/** A concrete hand of one line. As a `TileSet` it is the kinds of tile in that hand. */
export interface Target extends TileSet {
  pieces: ConcreteHand;
  line: number;
  concealed: boolean;
}

export interface Card {
  lines: readonly Pattern[];
  targets: readonly Target[];
  /** For each suit tile, the targets that have it. */
  targetsWith: readonly (readonly Target[])[];
}

export function compileCard(lines: readonly Pattern[], copies: readonly number[]): Card {
  const budget = newBudget();
  const targets = lines.flatMap(({ line: text = "", concealed = false }, line): Target[] => {
    const parsed = parseLine(text);
    if (parsed.faults.length > 0) uncheckedRuleset("A card line is faulty");
    return expandLine(parsed, copies, budget).map((pieces): Target => {
      const { suited, other } = setOf(pieces.map(pieceTile));
      return { suited, other, pieces, line, concealed };
    });
  });
  if (isSpent(budget)) uncheckedRuleset("The card has too many concrete hands");
  const targetsWith = Array.from({ length: FIRST_WIND }, (_, tile) =>
    targets.filter((target) => hasTile(target, tile)),
  );
  return { lines, targets, targetsWith };
}
