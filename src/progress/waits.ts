import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { checkTiles } from "../hand/check.js";
import { copiesIn, countInSight } from "../hand/holding.js";
import { checkContext } from "../hand/possible.js";
import { notationOf, readWaitingHand, type WrittenHand } from "../hand/read.js";
import type { Supply } from "../hand/setup.js";
import { holdsVoidSuit } from "../hand/void-suit.js";
import { isLeftOut, readObject, readTilesField } from "../input/fields.js";
import { checkAnnounced } from "../scoring/road/check.js";
import { scoreWritten } from "../scoring/road/road.js";
import { findWaits } from "../shapes/waits.js";
import { readWritten } from "../tiles/notation/read-text.js";
import { flatten } from "../tiles/notation/written.js";
import { type TileIndex, tileId } from "../tiles/tile.js";
import { TileSet } from "../tiles/tile-set.js";
import { leftOf, NO_SEAT, type Seat } from "../tiles/wind.js";
import type { Hand, Tile, Tiles } from "../types/hand.js";
import type { Result } from "../types/result.js";
import type { Ruleset } from "../types/ruleset.js";

/** A hand that is one tile short. */
export interface WaitingHand extends Omit<Hand, "winningTile" | "from"> {
  /** The seat whose discard is tried; the player on the left unless given. */
  from?: Hand["from"];
}

/** Options of {@link waits}. */
export interface WaitsOptions {
  /** The tiles that can be seen outside this hand: discards and other players' melds. */
  visible?: Tiles;
}

/** A tile that completes a hand, and what the hand is then worth. */
export interface Wait<PatternId extends string = string> {
  /** The tile's id. */
  tile: Tile;
  /** The copies that are neither held nor visible. */
  live: number;
  /** The result if it is discarded. */
  onDiscard: Result<PatternId>;
  /** The result if it is drawn. */
  onSelfDraw: Result<PatternId>;
}

const OPTIONS: ReadonlySet<string> = new Set(["visible"]);

/** Melds may be written among the visible tiles, as they lie on the table. */
export function readVisible(visible: unknown, supply: Supply): TileIndex[] {
  return isLeftOut(visible)
    ? []
    : flatten(readWritten(readTilesField(visible, "visible"), "visible", notationOf(supply)));
}

export function finishedBy(
  { loose, melds, bonus, context, bonusSetAside }: WrittenHand,
  tile: TileIndex,
  from: Seat,
): WrittenHand {
  return { loose: [...loose, tile], melds, bonus, winningTile: tile, from, context, bonusSetAside };
}

/** Lists the tiles that would complete a hand, in tile order, whether or not the hand would reach the minimum. */
export function waits<PatternId extends string = string>(
  hand: WaitingHand,
  ruleset: Ruleset<PatternId>,
  options?: WaitsOptions,
): Wait<PatternId>[] {
  const rules = rulesOf(ruleset);
  const { supply } = rules;
  const written = readWaitingHand(hand, notationOf(supply));
  const visible = readVisible(readObject(options ?? {}, "options", OPTIONS).visible, supply);
  return listWaits(written, visible, rules);
}

export function listWaits(written: WrittenHand, visible: readonly TileIndex[], rules: Rules): Wait[] {
  const { setup, supply } = rules;
  checkAnnounced(written, rules);
  const holding = checkTiles(written, setup);
  const seen = countInSight(holding.taken, visible, written.context, supply);
  checkContext(written, holding, setup);
  const discarder =
    written.from === NO_SEAT ? leftOf(written.context.seat, setup.seats.players, written.context.out) : written.from;
  const found: Wait[] = [];
  for (const tile of findWaits(holding, rules)) {
    if (holdsVoidSuit(holding.kinds.union(TileSet.of([tile])), written.context, supply)) continue;
    const onDiscard = scoreWritten(finishedBy(written, tile, discarder), rules);
    const onSelfDraw = scoreWritten(finishedBy(written, tile, NO_SEAT), rules);
    // A special shape whose pattern has a condition of its own can be complete and still be no hand.
    if (fitsNoShape(onDiscard) && fitsNoShape(onSelfDraw)) continue;
    found.push({ tile: tileId(tile), live: supply.copies[tile] - copiesIn(seen, tile), onDiscard, onSelfDraw });
  }
  return found;
}

function fitsNoShape(result: Result): boolean {
  return !result.valid && result.reason.code === "not-a-winning-hand";
}
