// The exposures that a discard makes in a game that is played from a card.

import type { CheckedHand } from "../../hand/check.js";
import { alike } from "../../hand/group.js";
import type { Card, Target } from "../../shapes/card/card.js";
import { isSetPiece, type Piece, pieceOf } from "../../shapes/card/expand.js";
import { SMALLEST_SET } from "../../shapes/card/notation.js";
import { countJokers, countOf } from "../../tiles/counts.js";
import { JOKER, tileId } from "../../tiles/tile.js";
import { WINDS } from "../../tiles/wind.js";
import type { ParsedMeld, Tile } from "../../types/hand.js";
import { listNeeds } from "../card/needs.js";

const LARGEST_SET = 6;

const exposableMemo: WeakMap<Card, Map<Piece, Target[]>> = new WeakMap();

/** The hands that may expose this set. */
function listExposing(piece: Piece, card: Card): readonly Target[] {
  let byPiece = exposableMemo.get(card);
  if (!byPiece) {
    byPiece = new Map();
    for (const target of card.targets.filter(({ concealed }) => !concealed)) {
      for (const set of new Set(target.pieces.filter(isSetPiece))) {
        if (!byPiece.has(set)) byPiece.set(set, []);
        byPiece.get(set)?.push(target);
      }
    }
    exposableMemo.set(card, byPiece);
  }
  return byPiece.get(piece) ?? [];
}

/** The smallest first, and of one size those with the fewest jokers. `hand` holds the discard, as its winning tile. */
export function listExposures({ winningTile: tile, from, holding }: CheckedHand, card: Card): ParsedMeld[] {
  const naturals = countOf(holding.concealed, tile);
  const jokers = countJokers(holding.concealed);
  const melds: ParsedMeld[] = [];
  for (let size = SMALLEST_SET; size <= Math.min(LARGEST_SET, naturals + jokers); size++) {
    const exposures = [...holding.melds, alike(tile, size)];
    if (!listExposing(pieceOf(tile, size), card).some((target) => listNeeds(target, exposures))) continue;
    for (let used = Math.max(0, size - naturals); used <= Math.min(jokers, size - 1); used++) {
      const tiles = Array<Tile>(size)
        .fill(tileId(tile))
        .fill(tileId(JOKER), size - used);
      melds.push({ tiles, from: WINDS[from] });
    }
  }
  return melds;
}
