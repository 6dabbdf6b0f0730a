import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { readSeat, readSeats } from "../hand/seat-fields.js";
import { checkOut, checkSeated, checkStillIn } from "../hand/seats.js";
import { readTable } from "../hand/table.js";
import { askFor, badField, readObject } from "../input/fields.js";
import { plainDues } from "../payments/prices.js";
import { isExact, settlementOf, type Transfer, transfer } from "../payments/settlement.js";
import { listSeats, NO_SEAT, type Seat } from "../tiles/wind.js";
import type { HandAtDraw } from "../types/game.js";
import type { Wind } from "../types/hand.js";
import type { Settlement } from "../types/result.js";
import type { Ruleset } from "../types/ruleset.js";
import { readShown, type Shown } from "./hands-at-draw.js";

/** How the players stood when the wall ran out. */
export interface DrawnHand {
  /** The seats whose hands had a wait. */
  ready?: readonly Wind[];
  /** The seats whose discards were all 1s, 9s and honours, none of them claimed. */
  terminalDiscards?: readonly Wind[];
  /** The hands that did not win, where a ready one is paid by its worth. */
  hands?: readonly (HandAtDraw & {
    /** Whose it is. */
    seat: Wind;
  })[];
  /** The round wind. It is asked for when it would change what those are worth. */
  round?: Wind;
  /** The seats whose players have left this hand. */
  out?: readonly Wind[];
}

export interface Draw {
  ready: readonly Seat[];
  terminalDiscards: readonly Seat[];
  shown: readonly Shown[];
  out: readonly Seat[];
}

const FIELDS: ReadonlySet<string> = new Set(["ready", "terminalDiscards", "hands", "round", "out"]);

export function checkDraw(draw: Draw, { setup: { seats } }: Rules): void {
  checkOut(draw.out, seats);
  for (const field of ["ready", "terminalDiscards"] as const) {
    for (const seat of draw[field]) {
      checkSeated(seat, field, seats);
      checkStillIn({ [field]: seat }, draw.out, seats);
    }
  }
}

/** The seats that count as ready. A hand that is shown speaks for itself. */
export function listReady({ ready, shown, out }: Draw, { prices }: Rules): Seat[] {
  const handOf = (seat: Seat): Shown | undefined => shown.find((hand) => hand.seat === seat);
  if (prices.notReady === "best-wait" && !ready.every(handOf))
    askFor(
      "hands",
      "A ready player is paid by the best wait, and hands has none of theirs. Give its total or its tiles.",
    );
  return listSeats(prices.players, out).filter((seat) => handOf(seat)?.ready ?? ready.includes(seat));
}

/** Each who is not ready pays each who is: an equal part of the sum, or as if they had discarded that player's best wait. */
function listNotReady(draw: Draw, rules: Rules): Transfer[] {
  const { notReady, players, stake } = rules.prices;
  const ready = listReady(draw, rules);
  const others = listSeats(players, draw.out).filter((seat) => !ready.includes(seat));
  const owedTo = (seat: Seat): number =>
    notReady === "best-wait"
      ? (draw.shown.find((hand) => hand.seat === seat)?.worth ?? 0)
      : Math.floor(notReady / (ready.length * others.length)) * stake;
  return others.flatMap((payer) => ready.map((seat) => transfer(payer, seat, owedTo(seat), "not-ready")));
}

/** `refunds` are any other payments that the end of the hand brings. */
export function settleDraw(draw: Draw, rules: Rules, refunds: readonly Transfer[] = []): Settlement {
  const { prices } = rules;
  const { terminalDiscards: total, draw: kitty } = prices;
  const { out } = draw;
  const seats = listSeats(prices.players, out);
  const discarders = seats.filter((seat) => draw.terminalDiscards.includes(seat));
  const transfers =
    total !== undefined && discarders.length > 0
      ? discarders.flatMap((seat) =>
          plainDues(total, seat, NO_SEAT, prices, { out }).map((due) => ({ ...due, kind: "terminal-discards" })),
        )
      : listNotReady(draw, rules);
  const settlement = settlementOf(
    [...transfers, ...refunds],
    seats.map((seat) => ({ seat, amount: -kitty * prices.stake })),
  );
  if (!isExact(settlement))
    badField("hands", "A total takes the payments past the limit of 2^53. Check it, or set a cap.");
  return settlement;
}

/** What is paid when the wall runs out: between the players, or into a kitty. Under most rulesets, nothing. */
export function drawnHand(draw: DrawnHand, ruleset: Ruleset): Settlement {
  const rules = rulesOf(ruleset);
  const fields = readObject(draw, "draw", FIELDS);
  const ready = readSeats(fields.ready ?? [], "ready");
  const terminalDiscards = readSeats(fields.terminalDiscards ?? [], "terminalDiscards");
  const table = readTable({ seat: "east", round: fields.round, out: fields.out });
  const shown = readShown(fields.hands, { field: "seat", read: readSeat }, table, rules);
  const read = { ready, terminalDiscards, shown, out: table.out };
  checkDraw(read, rules);
  return settleDraw(read, rules);
}
