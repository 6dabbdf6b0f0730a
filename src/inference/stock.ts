// The sets of a ruleset's pieces that clues are written in.

import { remembered } from "../data/memo.js";
import { compileTraitTest, type TileGroup } from "../hand/group.js";
import type { Supply } from "../hand/setup.js";
import { TILE_IDS } from "../tiles/tile.js";
import { EVERY_TILE, SUITED, type TileSet } from "../tiles/tile-set.js";
import type { GroupFilter } from "../types/condition.js";
import { PieceSet } from "./piece-set.js";
import { listPieces, type Piece } from "./pieces.js";

export class Stock {
  readonly everything: PieceSet;
  readonly groups: PieceSet;
  readonly suited: PieceSet;
  readonly bonus: PieceSet;
  /** Chows, pungs and kongs. */
  readonly sets: PieceSet;
  readonly melds: PieceSet;
  /** Pairs, pungs and kongs. */
  readonly alike: PieceSet;
  /** By tile: the pieces whose lowest tile it is. */
  readonly from: readonly PieceSet[];
  private readonly pieces: readonly Piece[];
  private readonly memo = new Map<string, PieceSet>();

  constructor(supply: Supply, written: readonly TileGroup[]) {
    this.pieces = listPieces(supply, written);
    this.everything = PieceSet.where(this.pieces, () => true);
    this.groups = this.passing({});
    this.suited = this.holding(SUITED);
    this.bonus = this.everything.without(this.groups);
    this.sets = this.passing({ kind: "chow" }).union(this.passing({ kind: "pung" }));
    this.melds = this.passing({ claimed: true }).union(this.passing({ kind: "kong" }));
    this.alike = this.passing({ kind: "pair" }).union(this.passing({ kind: "pung" }));
    this.from = TILE_IDS.map((_, tile) => PieceSet.where(this.pieces, (piece) => piece.tile === tile));
  }

  /** The groups with the filter's traits that hold one of these kinds. The filter's own `of` is not read. */
  passing(filter: GroupFilter, kinds: TileSet = EVERY_TILE): PieceSet {
    return remembered(this.memo, `${JSON.stringify(filter)} ${kinds.list()}`, () => {
      const traits = compileTraitTest(filter);
      return PieceSet.where(this.pieces, ({ group }) => group?.passes(traits, kinds) === 1);
    });
  }

  holding(kinds: TileSet): PieceSet {
    return remembered(this.memo, kinds.list().join(), () =>
      PieceSet.where(this.pieces, (piece) => piece.kinds.overlaps(kinds)),
    );
  }
}
