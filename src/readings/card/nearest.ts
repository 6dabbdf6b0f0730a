// Why a hand is on no line of the card.

import { printable } from "../../errors/wording.js";
import type { Reason } from "../../format/result.js";
import type { Holding } from "../../hand/holding.js";
import { tileId } from "../../tiles/tile.js";
import { countBits, JOKER_BIT } from "../../tiles/tile-set.js";
import { nameTile } from "../../tiles/vocabulary.js";
import { joinIds } from "../../tiles/write-short.js";
import type { Card, Target } from "./card.js";
import { isSetPiece, pieceSize, pieceTile } from "./expand.js";
import { countLacking, type Fit, fit } from "./match.js";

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
  return countLacking(result) + (barred ? 0.5 : 0) - Math.min(result.spareJokers, result.lacksNatural.length) / 64;
}

export function explainNoLine(holding: Holding, { lines, targets }: Card): Reason {
  let nearest: Target | undefined;
  let least = Infinity;
  for (const target of targets) {
    // Each kind held that the target has no use for displaces at least one tile that it needs.
    const useless = countBits(holding.suited & ~target.suited) + countBits(holding.other & ~target.other & ~JOKER_BIT);
    if (useless > Math.ceil(least)) continue;
    const away = distance(holding, target, fit(holding, target));
    if (away < least) [nearest, least] = [target, away];
  }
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
