// Why a hand is on no line of the card.

import type { Holding } from "../../hand/holding.js";
import { printable } from "../../input/wording.js";
import { countJokers, countOf } from "../../tiles/counts.js";
import { nameTile } from "../../tiles/notation/vocabulary.js";
import { joinIds } from "../../tiles/notation/write-short.js";
import { tileId } from "../../tiles/tile.js";
import type { Reason, Why } from "../../types/reason.js";
import { notAWinningHand } from "../shape.js";
import type { Card, Target } from "./card.js";
import { isSetPiece, pieceSize, pieceTile } from "./expand.js";
import { countLacking, type Fit, fit, isBarred } from "./fit.js";
import { countUsable, listUsing } from "./usable.js";

/** Small enough that all the jokers together only break a tie. */
const JOKER_TIE_BREAK: number = 1 / 64;

function listCauses(holding: Holding, target: Target, { strays, spareJokers, lacksNatural }: Fit): string[] {
  const causes = strays.map(({ tile, size }): string => {
    const set = target.pieces.find(
      (piece) => isSetPiece(piece) && pieceTile(piece) === tile && pieceSize(piece) !== size,
    );
    return set === undefined
      ? `The exposure of the ${nameTile(tile)} is no set of that line.`
      : `The exposure of the ${nameTile(tile)} is the wrong size: it has ${size} tiles, and that line's set has ${pieceSize(set)}.`;
  });
  if (target.concealed && holding.melds.length > 0) causes.push("That line is concealed, so it allows no exposure.");
  if (spareJokers > 0 && lacksNatural.length > 0)
    causes.push("Remember that a joker cannot stand in a pair or for a single tile.");
  return causes;
}

function firstCause(
  { melds }: Holding,
  { concealed }: Target,
  { strays, spareJokers, lacksNatural }: Fit,
): Why<"not-a-winning-hand"> {
  if (strays.length > 0) return "stray-exposure";
  if (concealed && melds.length > 0) return "concealed-line";
  return spareJokers > 0 && lacksNatural.length > 0 ? "joker-in-pair" : "no-line";
}

/** Fewest tiles lacking first; then a line that the exposures allow; then one that only a joker's place spoils. */
function remoteness(holding: Holding, target: Target): number {
  const result = fit(holding, target);
  const misplacedJokers = Math.min(result.spareJokers, result.lacksNatural.length);
  return countLacking(result) + (isBarred(holding, target, result) ? 0.5 : 0) - misplacedJokers * JOKER_TIE_BREAK;
}

/** The natural tiles held of kinds that the target has none of. */
function countStrangers({ kinds, all }: Holding, target: Target): number {
  return kinds
    .without(target.kinds)
    .list()
    .reduce((sum, tile) => sum + countOf(all, tile), 0);
}

/**
 * Each natural that a target has no place for displaces a tile that it needs. So the targets are tried by how many they
 * can use, until those that are left cannot be as near. A tie goes to the fewest strangers, and then to the first.
 */
function findNearest(holding: Holding, card: Card): Target | undefined {
  const { targets } = card;
  const usable = countUsable(holding.all, card);
  const jokers = countJokers(holding.all);
  const naturals = holding.size - jokers;
  let nearest = -1;
  let least = Infinity;
  const winsTie = (place: number): boolean =>
    (countStrangers(holding, targets[place]) - countStrangers(holding, targets[nearest]) || place - nearest) < 0;
  for (let used = naturals; used >= 0 && naturals - used - jokers * JOKER_TIE_BREAK <= least; used--) {
    for (const place of listUsing(used, usable)) {
      const away = remoteness(holding, targets[place]);
      if (away < least || (away === least && winsTie(place))) [nearest, least] = [place, away];
    }
  }
  return targets[nearest];
}

export function whyNoLine(holding: Holding, card: Card): Reason {
  const nearest = findNearest(holding, card);
  const opening = "The hand is no line of the card.";
  if (!nearest) return notAWinningHand("no-line", `${opening} Every line is off.`);
  const { id, line } = card.lines[nearest.line];
  const result = fit(holding, nearest);
  const lacks = [...result.lacksNatural, ...result.lacksInSets].sort((a, b) => a - b).map(tileId);
  const lacking = lacks.length > 0 ? `for which it lacks ${joinIds(lacks)}` : "for which it lacks no tile";
  const message = [opening, `The nearest is ${id}, ${line}, ${lacking}.`, ...listCauses(holding, nearest, result)].join(
    " ",
  );
  return notAWinningHand(firstCause(holding, nearest, result), printable(message), { nearest: id, lacks });
}
