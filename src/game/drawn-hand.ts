import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { readSeats } from "../hand/seat-fields.js";
import { checkSeated } from "../hand/seats.js";
import { readObject } from "../input/fields.js";
import { type Prices, plainDues } from "../payments/prices.js";
import { settlementOf, type Transfer, transfer } from "../payments/settlement.js";
import { listSeats, NO_SEAT, type Seat } from "../tiles/wind.js";
import type { Wind } from "../types/hand.js";
import type { Settlement } from "../types/result.js";
import type { Ruleset } from "../types/ruleset.js";

/** How the players stood when the wall ran out. */
export interface DrawnHand {
  /** The seats whose hands had a wait. */
  ready?: readonly Wind[];
  /** The seats whose discards were all 1s, 9s and honours, none of them claimed. */
  terminalDiscards?: readonly Wind[];
}

const FIELDS: ReadonlySet<string> = new Set(["ready", "terminalDiscards"]);

/** Each who is not ready pays each who is the same amount. */
function listNotReady(ready: readonly Seat[], sum: number, { players, stake }: Prices): Transfer[] {
  const others = listSeats(players).filter((seat) => !ready.includes(seat));
  return others.flatMap((payer) =>
    ready.map((seat) => transfer(payer, seat, (sum / (ready.length * others.length)) * stake, "not-ready")),
  );
}

export function settleDraw(draw: Record<keyof DrawnHand, readonly Seat[]>, { prices }: Rules): Settlement {
  const { notReady, terminalDiscards: total, draw: kitty } = prices;
  const seats = listSeats(prices.players);
  const ready = seats.filter((seat) => draw.ready.includes(seat));
  const discarders = seats.filter((seat) => draw.terminalDiscards.includes(seat));
  const transfers =
    total !== undefined && discarders.length > 0
      ? discarders.flatMap((seat) =>
          plainDues(total, seat, NO_SEAT, prices).map((due) => ({ ...due, kind: "terminal-discards" })),
        )
      : listNotReady(ready, notReady, prices);
  return settlementOf(
    transfers,
    seats.map((seat) => ({ seat, amount: -kitty * prices.stake })),
  );
}

/** What is paid when the wall runs out: between the players, or into a kitty. Under most rulesets, nothing. */
export function drawnHand(draw: DrawnHand, ruleset: Ruleset): Settlement {
  const rules = rulesOf(ruleset);
  const fields = readObject(draw, "draw", FIELDS);
  const ready = readSeats(fields.ready ?? [], "ready");
  const terminalDiscards = readSeats(fields.terminalDiscards ?? [], "terminalDiscards");
  for (const seat of ready) checkSeated(seat, "ready", rules.setup.seats);
  for (const seat of terminalDiscards) checkSeated(seat, "terminalDiscards", rules.setup.seats);
  return settleDraw({ ready, terminalDiscards }, rules);
}
