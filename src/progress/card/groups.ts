// What a player has and lacks for a line, shared out among its groups.

import { alike, type TileGroup } from "../../hand/group.js";
import { type ConcreteHand, pieceSize, pieceTile } from "../../shapes/card/expand.js";
import { SMALLEST_SET } from "../../shapes/card/notation.js";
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

/** Moves copies of a tile from those that are left to one side of a group, until the group has so many. */
function fill(group: LineGroup, side: Tile[], left: (Tile | undefined)[], id: Tile, upTo: number): void {
  let room = upTo - group.held.length - group.lacks.length;
  for (let place = 0; room > 0 && place < left.length; place++) {
    if (left[place] !== id) continue;
    left[place] = undefined;
    side.push(id);
    room--;
  }
}

/** `keep` and `lacks` are those of the whole line. */
export function listGroups(
  pieces: ConcreteHand,
  exposures: readonly TileGroup[],
  line: { keep: readonly Tile[]; lacks: readonly Tile[] },
): LineGroup[] {
  const held = line.keep.slice();
  const lacks = line.lacks.slice();
  const groups = pieces.map(
    (piece): LineGroup => ({ tiles: alike(pieceTile(piece), pieceSize(piece)).ids.slice(), held: [], lacks: [] }),
  );
  const serve = (group: LineGroup, id: Tile): void => {
    fill(group, group.held, held, id, group.tiles.length);
    fill(group, group.lacks, lacks, id, group.tiles.length);
  };
  const joker = tileId(JOKER);
  // Of two like exposures the one with fewer jokers comes first, whatever the order typed.
  for (const { ids, size, jokers } of [...exposures].sort((a, b) => a.jokers.length - b.jokers.length)) {
    const group = groups.find(({ tiles, exposed }) => !exposed && tiles[0] === ids[0] && tiles.length === size);
    if (!group) continue;
    group.exposed = true;
    fill(group, group.held, held, ids[0], size - jokers.length);
    fill(group, group.held, held, joker, size);
  }
  // Singles and pairs are served first, since no joker can stand in them.
  for (const group of groups) if (group.tiles.length < SMALLEST_SET) serve(group, group.tiles[0]);
  for (const group of groups) serve(group, group.tiles[0]);
  for (const group of groups) serve(group, joker);
  return groups;
}
