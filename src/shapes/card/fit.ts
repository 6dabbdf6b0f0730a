import type { TileGroup } from "../../hand/group.js";
import type { Holding } from "../../hand/holding.js";
import { addTo, copyCounts, countJokers, countOf } from "../../tiles/counts.js";
import { JOKER, type TileIndex } from "../../tiles/tile.js";
import type { Target } from "./card.js";
import { isSetPiece, pieceSize, pieceTile } from "./expand.js";

/** How near a holding comes to one concrete hand. */
export interface Fit {
  /** For each piece, in the order printed: the exposure that it is, or the number of concealed jokers in it. */
  filledBy: (TileGroup | number)[];
  /** The tiles lacking from singles and pairs. */
  lacksNatural: TileIndex[];
  /** The tiles lacking from sets once the jokers have run out. */
  lacksInSets: TileIndex[];
  spareJokers: number;
  /** The exposures that are none of the hand's sets. Their tiles are counted as if they were concealed. */
  strays: TileGroup[];
}

/**
 * Removes the exposures, serves singles and pairs from the naturals, and lets jokers fill the sets. No choice is ever
 * undone: only a natural can serve a pair, and any set of a tile is as good a place for it as another.
 */
export function fit({ concealed, melds }: Holding, { pieces }: Target): Fit {
  const result: Fit = { filledBy: pieces.map(() => 0), lacksNatural: [], lacksInSets: [], spareJokers: 0, strays: [] };
  const { filledBy } = result;
  const left = copyCounts(concealed);
  for (const meld of melds) {
    const place = pieces.findIndex(
      (piece, at) => filledBy[at] === 0 && pieceTile(piece) === meld.tile && pieceSize(piece) === meld.size,
    );
    if (place >= 0) {
      filledBy[place] = meld;
    } else {
      result.strays.push(meld);
      addTo(left, meld.tile, meld.size - meld.jokers.length);
      addTo(left, JOKER, meld.jokers.length);
    }
  }
  for (const sets of [false, true]) {
    for (let place = 0; place < pieces.length; place++) {
      const piece = pieces[place];
      if (filledBy[place] !== 0 || isSetPiece(piece) !== sets) continue;
      const tile = pieceTile(piece);
      const size = pieceSize(piece);
      const naturals = Math.min(size, countOf(left, tile));
      const jokers = sets ? Math.min(size - naturals, countJokers(left)) : 0;
      addTo(left, tile, -naturals);
      addTo(left, JOKER, -jokers);
      for (let have = naturals + jokers; have < size; have++)
        (sets ? result.lacksInSets : result.lacksNatural).push(tile);
      filledBy[place] = jokers;
    }
  }
  result.spareJokers = countJokers(left);
  return result;
}

export function countLacking({ lacksNatural, lacksInSets }: Fit): number {
  return lacksNatural.length + lacksInSets.length;
}

/** Whether the holding's exposures rule that hand out. */
export function isBarred({ melds }: Holding, { concealed }: Target, { strays }: Fit): boolean {
  return strays.length > 0 || (concealed && melds.length > 0);
}
