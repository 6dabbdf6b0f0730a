// Why a hand is on no line of the card.

import { printable } from "../../errors/wording.js";
import type { Reason } from "../../format/result.js";
import type { Holding } from "../../hand/holding.js";
import { countOf } from "../../tiles/counts.js";
import { JOKER, tileId } from "../../tiles/tile.js";
import { countBits, setOf } from "../../tiles/tile-set.js";
import { nameTile } from "../../tiles/vocabulary.js";
import { joinIds } from "../../tiles/write-short.js";
import type { Card, Target } from "./card.js";
import { isSetPiece, pieceSize, pieceTile } from "./expand.js";
import { countLacking, type Fit, fit } from "./match.js";
import { LINE_TILES } from "./notation.js";

/** Small enough that all the jokers together only break a tie. */
const SPARE_JOKER: number = 1 / 64;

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

/** Fewest tiles lacking first; then a line that the exposures allow; then one that only a joker's place spoils. */
function distance(holding: Holding, target: Target, result: Fit): number {
  const barred = result.strays.length > 0 || (target.concealed && holding.melds.length > 0);
  return (
    countLacking(result) + (barred ? 0.5 : 0) - Math.min(result.spareJokers, result.lacksNatural.length) * SPARE_JOKER
  );
}

/**
 * For each target, the natural tiles held that it has no use for. Each displaces a tile that it needs, so it lacks at
 * least as many.
 */
function countUseless({ held }: Holding, targets: readonly Target[]): number[] {
  const naturals = Array.from({ length: JOKER }, (_, tile) => tile);
  const layers = [0, 1, 2, 3].map((count) => setOf(naturals.filter((tile) => countOf(held, tile) > count)));
  return targets.map((target) => {
    let useless = 0;
    for (const { suited, other } of layers)
      useless += countBits(suited & ~target.suited) + countBits(other & ~target.other);
    return useless;
  });
}

/** Tries the likeliest targets first, and stops once those that are left cannot be nearer. */
function findNearest(holding: Holding, targets: readonly Target[]): Target | undefined {
  const useless = countUseless(holding, targets);
  let nearest: Target | undefined;
  let least = LINE_TILES + 1;
  for (let bound = 0; bound - countOf(holding.held, JOKER) * SPARE_JOKER < least; bound++) {
    for (let place = useless.indexOf(bound); place >= 0; place = useless.indexOf(bound, place + 1)) {
      const away = distance(holding, targets[place], fit(holding, targets[place]));
      if (away < least) [nearest, least] = [targets[place], away];
    }
  }
  return nearest;
}

export function explainNoLine(holding: Holding, { lines, targets }: Card): Reason {
  const nearest = findNearest(holding, targets);
  const opening = "The hand is no line of the card.";
  if (!nearest) return { code: "not-a-winning-hand", message: `${opening} Every line is off.` };
  const { id, line } = lines[nearest.line];
  const result = fit(holding, nearest);
  const lacks = [...result.lacksNatural, ...result.lacksInSets].sort((a, b) => a - b).map(tileId);
  const lacking = lacks.length > 0 ? `for which it lacks ${joinIds(lacks)}` : "for which it lacks no tile";
  const message = [opening, `The nearest is ${id}, ${line}, ${lacking}.`, ...listCauses(holding, nearest, result)].join(
    " ",
  );
  return { code: "not-a-winning-hand", message: printable(message), nearest: id, lacks };
}
