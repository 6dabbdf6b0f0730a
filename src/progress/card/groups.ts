// What a player has and lacks for a line, shared out among its groups.

import type { TileGroup } from "../../hand/group.js";
import { type ConcreteHand, isSetPiece, pieceSize, pieceTile } from "../../shapes/card/expand.js";
import { JOKER, tileId } from "../../tiles/tile.js";
import type { Tile } from "../../types/hand.js";

/** A single, a pair or a set of a card's line. */
export interface LineGroup {
  /** Its tiles, with no joker. */
  tiles: Tile[];
  /** The tiles held that fill its places, jokers included. */
  held: Tile[];
  /** The rest. `J` is a place that only a joker can fill. */
  lacks: Tile[];
  /** It is one of the player's exposures. */
  exposed?: boolean;
}

/** `keep` and `lacks` are those of the whole line. */
export function listGroups(
  pieces: ConcreteHand,
  exposures: readonly TileGroup[],
  line: { keep: readonly Tile[]; lacks: readonly Tile[] },
): LineGroup[] {
  const left = { held: [...line.keep], lacks: [...line.lacks] };
  const groups = pieces.map(
    (piece): LineGroup => ({ tiles: Array(pieceSize(piece)).fill(tileId(pieceTile(piece))), held: [], lacks: [] }),
  );
  const fill = (group: LineGroup, side: "held" | "lacks", id: Tile, upTo: number = group.tiles.length): void => {
    while (group.held.length + group.lacks.length < upTo && left[side].includes(id))
      group[side].push(...left[side].splice(left[side].indexOf(id), 1));
  };
  const joker = tileId(JOKER);
  // Of two like exposures the one with fewer jokers comes first, whatever the order typed.
  for (const { ids, size, jokers } of [...exposures].sort((a, b) => a.jokers.length - b.jokers.length)) {
    const group = groups.find(({ tiles, exposed }) => !exposed && tiles[0] === ids[0] && tiles.length === size);
    if (!group) continue;
    group.exposed = true;
    fill(group, "held", ids[0], size - jokers.length);
    fill(group, "held", joker);
  }
  // Singles and pairs are served first, since no joker can stand in them.
  for (const areSets of [false, true]) {
    const served = groups.filter((_, place) => isSetPiece(pieces[place]) === areSets);
    for (const side of ["held", "lacks"] as const) for (const group of served) fill(group, side, group.tiles[0]);
  }
  for (const side of ["held", "lacks"] as const) for (const group of groups) fill(group, side, joker);
  return groups;
}
