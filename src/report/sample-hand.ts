import { type ConcreteHand, isSetPiece, pieceSize, pieceTile } from "../shapes/card/expand.js";
import { writeShort } from "../tiles/notation/write-short.js";
import { JOKER, type TileIndex, tileId } from "../tiles/tile.js";
import type { Hand } from "../types/hand.js";

/** A self-drawn hand that is this concrete hand, with a joker only where the naturals run out. */
export function sampleHand(pieces: ConcreteHand, copies: readonly number[]): Hand {
  const forSets = copies.slice();
  for (const piece of pieces) if (!isSetPiece(piece)) forSets[pieceTile(piece)] -= pieceSize(piece);
  const groups = pieces.map((piece): TileIndex[] =>
    Array.from({ length: pieceSize(piece) }, () =>
      isSetPiece(piece) && forSets[pieceTile(piece)]-- <= 0 ? JOKER : pieceTile(piece),
    ),
  );
  return { tiles: groups.map(writeShort).join(" "), winningTile: tileId(groups[0][0]), from: "wall", seat: "east" };
}
