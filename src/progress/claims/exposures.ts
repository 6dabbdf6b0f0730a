// The exposures that a discard makes in a game that is played from a card.

import { onceEach } from "../../data/memo.js";
import type { CheckedHand } from "../../hand/check.js";
import type { Card, Target } from "../../shapes/card/card.js";
import { isSetPiece, type Piece, pieceOf, pieceTile } from "../../shapes/card/expand.js";
import { LARGEST_SET, SMALLEST_SET } from "../../shapes/card/notation.js";
import { countJokers, countOf } from "../../tiles/counts.js";
import { JOKER, tileId } from "../../tiles/tile.js";
import { TileSet } from "../../tiles/tile-set.js";
import { WINDS } from "../../tiles/wind.js";
import type { ParsedMeld, Tile } from "../../types/hand.js";

/** For each set, the hands that may expose it. */
const exposingOf: (card: Card) => Map<Piece, Target[]> = onceEach(({ targets }) => {
  const byPiece = new Map<Piece, Target[]>();
  for (const target of targets.filter(({ concealed }) => !concealed)) {
    for (const set of new Set(target.pieces.filter(isSetPiece))) {
      if (!byPiece.has(set)) byPiece.set(set, []);
      byPiece.get(set)?.push(target);
    }
  }
  return byPiece;
});

function timesIn(pieces: readonly Piece[], piece: Piece): number {
  return pieces.reduce((times, each) => times + Number(each === piece), 0);
}

/** `kinds` are some of the sets' tiles, which rule out most hands at a glance. */
function hasSets(target: Target, sets: readonly Piece[], kinds: TileSet): boolean {
  return kinds.isWithin(target.kinds) && sets.every((set) => timesIn(target.pieces, set) >= timesIn(sets, set));
}

/** The smallest first, and of one size those with the fewest jokers. `hand` holds the discard, as its winning tile. */
export function listExposures({ winningTile: tile, from, holding }: CheckedHand, card: Card): ParsedMeld[] {
  const naturals = countOf(holding.concealed, tile);
  const jokers = countJokers(holding.concealed);
  const exposed = holding.melds.map((meld) => pieceOf(meld.tile, meld.size));
  const kinds = TileSet.of(exposed.map(pieceTile));
  const melds: ParsedMeld[] = [];
  for (let size = SMALLEST_SET; size <= Math.min(LARGEST_SET, naturals + jokers); size++) {
    const sets = [...exposed, pieceOf(tile, size)];
    const exposing = exposingOf(card).get(pieceOf(tile, size));
    if (!exposing?.some((target) => hasSets(target, sets, kinds))) continue;
    for (let used = Math.max(0, size - naturals); used <= Math.min(jokers, size - 1); used++) {
      const tiles = Array<Tile>(size)
        .fill(tileId(tile))
        .fill(tileId(JOKER), size - used);
      melds.push({ tiles, from: WINDS[from] });
    }
  }
  return melds;
}
