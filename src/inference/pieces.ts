// Every piece that a hand can be made of under one ruleset: each group in each state that it can be in, and each bonus tile.

import { alike, CHOWS, SINGLES, type TileGroup } from "../hand/group.js";
import { hasChowFrom, type Supply } from "../hand/setup.js";
import { LOOSE_JOKER } from "../shapes/jokers.js";
import { JOKER, type TileIndex } from "../tiles/tile.js";
import { BONUS_TILES, TileSet } from "../tiles/tile-set.js";
import { EAST, NO_SEAT } from "../tiles/wind.js";

export interface Piece {
  /** Undefined for a bonus tile. */
  group: TileGroup | undefined;
  /** Its lowest tile. */
  tile: TileIndex;
  kinds: TileSet;
}

function statesOf(group: TileGroup): TileGroup[] {
  const claimed = group.claimedFrom(NO_SEAT, false);
  if (group.kind === "kong") return [group, claimed, group.claimedFrom(NO_SEAT, true)];
  const won = [group.wonFrom(NO_SEAT), group.wonFrom(EAST)];
  return group.kind === "chow" || group.kind === "pung" ? [group, claimed, ...won] : [group, ...won];
}

/** `written` are the groups that only a special shape has. */
export function listPieces(supply: Supply, written: readonly TileGroup[]): Piece[] {
  const { copies } = supply;
  const hasJokers = copies[JOKER] > 0;
  // A joker may stand for a single that the set lacks.
  const tiles = SINGLES.map(({ tile }) => tile).filter((tile) => hasJokers || copies[tile] > 0);
  const groups = [
    ...tiles.filter((tile) => hasChowFrom(tile, supply)).map((tile) => CHOWS[tile]),
    ...[3, 4, 2, 1].flatMap((size) =>
      tiles.filter((tile) => size < 3 || copies[tile] > 0).map((tile) => alike(tile, size)),
    ),
    ...written,
    ...(hasJokers ? [LOOSE_JOKER] : []),
  ];
  return [
    ...groups.flatMap(statesOf).map((group) => ({ group, tile: group.tile, kinds: group.kinds })),
    ...BONUS_TILES.list()
      .filter((tile) => copies[tile] > 0)
      .map((tile) => ({ group: undefined, tile, kinds: TileSet.of([tile]) })),
  ];
}
