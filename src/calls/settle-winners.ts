// Several winners of one discard.

import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import type { Payment, PotEntry, Settlement } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import { badField, readList } from "../hand/fields.js";
import { impossible } from "../hand/seats.js";
import { NO_SEAT, type Seat, WINDS } from "../tiles/wind.js";
import { mostWinners } from "./between-hands.js";
import { readTypedWin, settleTyped, type TypedWin } from "./settle.js";

export function checkWinners(winners: readonly Seat[], from: Seat, field: string, rules: Rules): void {
  if (new Set(winners).size < winners.length)
    impossible(field, "repeated-winner", "One player is listed twice among the winners. List each once.");
  if (from === NO_SEAT && winners.length > 1)
    impossible(field, "contested-wall", "A tile from the wall has one winner. Name the discarder, or keep one winner.");
  const most = mostWinners(rules);
  if (winners.length > most) {
    const message = `There are ${winners.length} winners, but these rules let only ${most} win on one discard.`;
    impossible(field, "too-many-winners", `${message} Keep those that resolveWinners gives.`);
  }
}

/** A settlement of just these payments and this pot. */
export function addUp(payments: Payment[], pot: PotEntry[]): Settlement {
  const net: Settlement["net"] = { east: 0, south: 0, west: 0, north: 0 };
  for (const { from, to, amount } of payments) {
    net[from] -= amount;
    net[to] += amount;
  }
  for (const { seat, amount } of pot) {
    net[seat] += amount;
    net.table = (net.table ?? 0) - amount;
  }
  return pot.length > 0 ? { payments, net, pot } : { payments, net };
}

/** The winners' own settlements as one, in which no winner pays another a share. */
export function joinWinners(settlements: readonly Settlement[], winners: readonly Seat[]): Settlement {
  if (settlements.length === 1) return settlements[0];
  const isOwed = ({ from, kind }: Payment): boolean => kind !== "share" || !winners.includes(WINDS.indexOf(from));
  const joined = addUp(
    settlements.flatMap(({ payments }) => payments.filter(isOwed)),
    settlements.flatMap(({ pot = [] }) => pot),
  );
  if (!Object.values(joined.net).every(Number.isSafeInteger))
    badField("total", "Together the totals take the payments past the limit of 2^53. Check them, or set a cap.");
  return joined;
}

/**
 * One settlement for all the winners of one discard, each given as to `settle`. They pay each other no share, though
 * one who is liable for another's hand pays it whole.
 */
export function settleWinners(wins: readonly TypedWin[], ruleset: Ruleset): Settlement {
  const rules = rulesOf(ruleset);
  const read = readList(wins, "wins").map((win) => readTypedWin(win, rules));
  if (read.length === 0) badField("wins", "wins is empty. Give one win for each winner.");
  const [{ typed: first }] = read;
  for (const { typed } of read) {
    if (typed.from !== first.from)
      impossible("from", "different-discarders", "The winners name different discarders. Give them all the same from.");
    for (const field of ["round", "dealer"] as const) {
      if (typed.context[field] !== first.context[field])
        impossible(field, `different-${field}s`, `The winners name different ${field}s. Give them all the same one.`);
    }
  }
  const winners = read.map(({ typed }) => typed.context.seat);
  checkWinners(winners, first.from, "wins", rules);
  return joinWinners(
    read.map(({ worth, typed }) => settleTyped(worth, typed, rules)),
    winners,
  );
}
