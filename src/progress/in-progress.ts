// Reading a hand in progress, for `distance` and `closest`.

import type { Holding } from "../hand/holding.js";
import { HAND_FIELDS, notationOf, readWaitingHand, type WrittenHand } from "../hand/read.js";
import { checkSeated } from "../hand/seats.js";
import type { Setup } from "../hand/setup.js";
import { readObject } from "../input/fields.js";
import type { Hand } from "../types/hand.js";

/** A hand that is still being played. Only its tiles are read: those that it holds, its indicators, its discards and its void suit. */
export interface HandInProgress extends Partial<Hand> {
  /** The concealed tiles, with any melds in brackets. */
  tiles: Hand["tiles"];
}

export function readInProgress(hand: HandInProgress, { supply }: Setup): WrittenHand {
  const { tiles, melds, bonus, indicators, hiddenIndicators, discards, voidSuit } = readObject(
    hand,
    "hand",
    HAND_FIELDS,
  );
  return readWaitingHand(
    { tiles, melds, bonus, indicators, hiddenIndicators, discards, voidSuit, seat: "east" },
    notationOf(supply),
  );
}

/** With no seat of the player's own, all that can be wrong with a feeder is that nobody sits there. */
export function checkFeeders({ melds }: Holding, { seats }: Setup): void {
  for (const { feeder } of melds) checkSeated(feeder, "melds", seats);
}
