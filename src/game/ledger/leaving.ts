// Hands that go on after a player has left them.

import { type Transfer, transfer } from "../../payments/settlement.js";
import type { Seat } from "../../tiles/wind.js";
import { belowZero } from "../ending.js";
import { type Books, type Ended, endHand, pointsOf } from "./books.js";

/** Puts these players out, and ends the hand once only one is left. */
export function leaveHand(names: readonly string[], end: Ended, books: Books): void {
  const { hand, players, terms } = books;
  hand.out.push(...names);
  hand.ready = hand.ready.filter((name) => !names.includes(name));
  if (players.length - hand.out.length <= 1) endHand(books, end);
  else books.ending = belowZero(pointsOf(books), terms);
}

/** Where the rules take it back, these seats return what this hand's instant payments brought them, to whoever paid it. */
export function takeBackInstantMoney(seats: readonly Seat[], { hand, rules }: Books): Transfer[] {
  if (rules.prices.notReady !== "best-wait") return [];
  const returned = hand.instantMoney.filter(({ to }) => seats.includes(to));
  hand.instantMoney = hand.instantMoney.filter(({ to }) => !seats.includes(to));
  return returned.map(({ from, to, amount, kind }) => transfer(to, from, amount, kind));
}
