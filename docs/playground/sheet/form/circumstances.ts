// What the sheet knows of a win before any pattern is ticked, and what that adds to the ticks.

import { type HistoryItem, scorePatterns, type TickedResult, type TickedWin } from "mahjong-scoring";
import { toggled } from "../../state/lists.js";
import { seatingOf, seatOf } from "../model/books.js";
import { WALL } from "../model/sheet.js";
import type { Form, Scene, WinnerForm } from "./form.js";
import { closedOf } from "./to-entry.js";

export type Circumstances = Omit<TickedWin, "patterns">;

export interface Ticked {
  /** The ids of the patterns that score with no tick. */
  added: readonly string[];
  total: number;
  wins: boolean;
}

export function circumstancesOf(winner: WinnerForm, form: Form, { books }: Scene): Circumstances | undefined {
  const seating = seatingOf(books, form.east);
  const [seat, dealer] = [winner.player, seatingOf(books)[0]].map((name) => seatOf(seating, name));
  const from = form.from === WALL ? WALL : seatOf(seating, form.from);
  return (
    seat &&
    from && { seat, from, dealer, round: books.round, dealerStreak: books.dealerStreak, closed: closedOf(winner) }
  );
}

/** What each winner's ticks score, though it be below the minimum. `item` is what the entry would do, if it fits. */
export function tickedScores(form: Form, scene: Scene, item: HistoryItem | undefined): (Ticked | undefined)[] {
  return form.winners.map((winner, place) => {
    const circumstances = circumstancesOf(winner, form, scene);
    if (form.agreed || winner.way !== "patterns" || !circumstances) return undefined;
    const result =
      (item?.results[place] as TickedResult | undefined) ??
      scorePatterns({ ...circumstances, patterns: winner.patterns }, scene.table.ruleset);
    const scored = result.valid ? result : result.score;
    const added = scored?.patterns.map(({ id }) => id).filter((id) => !Object.hasOwn(winner.patterns, id));
    return scored && added && { added, total: scored.total, wins: result.valid };
  });
}

/**
 * Nothing is added to an agreed entry, so what was added is spelled out, and agreeing alone changes no money. The ledger
 * pays a win below the minimum only as a total.
 */
export function asAgreed(winner: WinnerForm, ticked: Ticked | undefined, { soFar }: Scene): WinnerForm {
  if (winner.way === "hand" && soFar.ready.includes(winner.player)) return withDeclaration(winner, true);
  if (!ticked) return winner;
  const patterns = { ...winner.patterns, ...Object.fromEntries(ticked.added.map((id) => [id, 1])) };
  const isShort = !ticked.wins && Object.keys(winner.patterns).length > 0;
  return { ...winner, patterns, ...(isShort && { way: "total", total: String(ticked.total) }) };
}

/** What the circumstances decide is theirs to add again. */
export function asJudged(winner: WinnerForm, { table, soFar }: Scene): WinnerForm {
  const isAutomatic = (id: string): boolean => table.about.patterns.some((each) => each.id === id && each.automatic);
  const patterns = Object.fromEntries(Object.entries(winner.patterns).filter(([id]) => !isAutomatic(id)));
  return { ...(soFar.ready.includes(winner.player) ? withDeclaration(winner, false) : winner), patterns };
}

function withDeclaration(winner: WinnerForm, isDeclared: boolean): WinnerForm {
  return { ...winner, hand: { ...winner.hand, events: toggled(winner.hand.events, "declared-ready", isDeclared) } };
}
