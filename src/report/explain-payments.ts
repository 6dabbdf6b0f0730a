// The part of an explanation that says who pays what, and why.

import { nameOf } from "../data/names.js";
import type { Payment, Score, Settlement } from "../types/result.js";
import type { Locale } from "../types/text.js";
import { alignColumns, section } from "./columns.js";
import { lookUp, PHRASES, translate, writeAmount } from "./phrases.js";

/** A settlement, with what a win says of its price if it is one. */
type Priced = Settlement & Partial<Pick<Score, "unit" | "jokerless" | "multiplier">>;

const USUAL_KINDS: readonly string[] = ["discard", "share", "self-draw"];

function sumOf(payments: readonly Payment[]): number {
  return payments.reduce((sum, { amount }) => sum + amount, 0);
}

/** How much of one winner's hand the liable players answer for. */
function partOf(liable: readonly Payment[], usual: readonly Payment[]): "all" | "half" | "some" {
  if (usual.length === 0) return "all";
  const isHalf = usual.length === 1 && usual[0].kind === "discard" && Math.abs(sumOf(liable) - sumOf(usual)) <= 1;
  return isHalf ? "half" : "some";
}

/** Read from the payments, since `liable` names only one player and not their part. */
function listLiability({ payments }: Settlement, locale: Locale): string[] {
  const { liable, forWinner } = PHRASES[locale];
  const winners = [...new Set(payments.map(({ to }) => to))];
  return winners.flatMap((winner) => {
    const collected = payments.filter(({ to }) => to === winner);
    const owed = collected.filter(({ kind }) => kind === "liability");
    if (owed.length === 0) return [];
    const usual = collected.filter(({ kind }) => USUAL_KINDS.includes(kind));
    const seats = owed.map(({ from }) => translate(from, locale));
    return (winners.length > 1 ? forWinner(translate(winner, locale)) : "") + liable(seats, partOf(owed, usual));
  });
}

function writeKind(kind: string, { kindNames = [] }: Settlement, locale: Locale): string {
  const named = kindNames.find(({ id }) => id === kind);
  return named ? nameOf(named, locale) : (lookUp(PHRASES[locale].kinds, kind) ?? kind);
}

function listTransfers(priced: Priced, locale: Locale): string[] {
  const { payments, pot = [], unit = "points" } = priced;
  const { pays, dealerExtra, takesFromTable, putsOnTable, comma } = PHRASES[locale];
  const between = payments.map(({ from, to, amount, kind, dealerExtra: extra }) => [
    pays(translate(from, locale), translate(to, locale), amount),
    writeKind(kind, priced, locale) + (extra ? comma + dealerExtra(writeAmount(extra, unit, locale)) : ""),
  ]);
  const withTable = pot.map(({ seat, amount, kind }) => [
    (amount > 0 ? takesFromTable : putsOnTable)(translate(seat, locale), Math.abs(amount)),
    writeKind(kind, priced, locale),
  ]);
  return alignColumns([...between, ...withTable]);
}

function writeNet({ net }: Settlement, locale: Locale): string {
  const phrases = PHRASES[locale];
  const amounts = Object.entries(net)
    .filter(([, amount]) => amount !== 0)
    .map(([party, amount]) => `${translate(party, locale)} ${amount > 0 ? "+" : ""}${amount}`);
  return amounts.length === 0 ? "" : phrases.net(amounts.join(phrases.comma));
}

export function explainPayments(priced: Priced, locale: Locale): string[] {
  const { jokerless, multiplied, nobodyPays } = PHRASES[locale];
  const { multiplier = 1 } = priced;
  const transfers = listTransfers(priced, locale);
  const lines = [
    priced.jokerless ? jokerless : "",
    multiplier > 1 ? multiplied(multiplier) : "",
    ...listLiability(priced, locale),
    ...transfers,
    // One transfer is its own net.
    transfers.length > 1 ? writeNet(priced, locale) : "",
  ];
  return section(translate("Payments", locale), transfers.length === 0 ? [nobodyPays] : lines.filter(Boolean));
}
