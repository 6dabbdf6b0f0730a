import type { Hand, Tiles } from "../format/hand.js";
import type { Result } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import { checkTiles } from "../hand/check.js";
import { checkSeats } from "../hand/context.js";
import type { Equipment } from "../hand/equipment.js";
import { isLeftOut, readObject, readTilesField } from "../hand/fields.js";
import { checkInSet, type Holding, tooManyCopies } from "../hand/holding.js";
import { readWaitingHand, type WrittenHand } from "../hand/read.js";
import { findCardWaits } from "../readings/card/match.js";
import { findWaits } from "../readings/waits.js";
import { addTo, type Counts, countOf } from "../tiles/counts.js";
import { readWritten } from "../tiles/read-text.js";
import { NO_TILE, type Tile, tileId } from "../tiles/tile.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";
import { flatten } from "../tiles/written.js";
import { rulesOf } from "./rules-of.js";
import { scoreWritten } from "./score.js";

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
export interface Wait {
  /** The tile's id. */
  tile: string;
  /** The copies that are neither held nor visible. */
  live: number;
  /** The result if it is discarded. */
  onDiscard: Result;
  /** The result if it is drawn. */
  onSelfDraw: Result;
}

const OPTIONS: ReadonlySet<string> = new Set(["visible"]);

function readVisible(options: unknown): Tile[] {
  const { visible } = readObject(options ?? {}, "options", OPTIONS);
  return isLeftOut(visible) ? [] : flatten(readWritten(readTilesField(visible, "visible"), "visible"));
}

function countSeen({ held }: Holding, visible: readonly Tile[], equipment: Equipment): Counts {
  const seen = held.slice();
  for (const tile of visible.map((written) => checkInSet(written, "visible", equipment))) {
    if (countOf(seen, tile) >= equipment.copies[tile]) tooManyCopies(tile, equipment);
    addTo(seen, tile, 1);
  }
  return seen;
}

function finishedBy(
  { loose, melds, bonus, locked, table, bonusSetAside }: WrittenHand,
  tile: Tile,
  from: Seat,
): WrittenHand {
  return { loose: [...loose, tile], melds, bonus, locked, winningTile: tile, from, table, bonusSetAside };
}

/** Lists the tiles that would complete a hand, in tile order, whether or not the hand would reach the minimum. */
export function waits(hand: WaitingHand, ruleset: Ruleset, options?: WaitsOptions): Wait[] {
  const rules = rulesOf(ruleset);
  const { equipment, card, copies } = rules;
  const written = readWaitingHand(hand);
  const visible = readVisible(options);
  const holding = checkTiles(written, equipment);
  const seen = countSeen(holding, visible, equipment);
  checkSeats(written, holding, equipment);
  const found: Wait[] = [];
  for (const tile of card ? findCardWaits(holding, card, copies) : findWaits(holding, NO_TILE, rules)) {
    const onDiscard = scoreWritten(finishedBy(written, tile, written.from), rules);
    const onSelfDraw = scoreWritten(finishedBy(written, tile, NO_SEAT), rules);
    // A special shape whose pattern has a condition of its own can be complete and still be no hand.
    if (fitsNoShape(onDiscard) && fitsNoShape(onSelfDraw)) continue;
    found.push({ tile: tileId(tile), live: copies[tile] - countOf(seen, tile), onDiscard, onSelfDraw });
  }
  return found;
}

function fitsNoShape(result: Result): boolean {
  return !result.valid && result.reason.code === "not-a-winning-hand";
}
