// What the sheet knows of a win before any pattern is ticked, and what that adds to the ticks.

import { type HistoryItem, scorePatterns, type TickedResult, type TickedWin } from "mahjong-scoring";
import { seatingOf, seatOf } from "../model/books.js";
import { WALL } from "../model/sheet.js";
import type { Form, Scene, WinnerForm } from "./form.js";
import { closedOf } from "./to-entry.js";

export type Circumstances = Omit<TickedWin, "patterns">;

export function circumstancesOf(winner: WinnerForm, form: Form, { books }: Scene): Circumstances | undefined {
  const seating = seatingOf(books, form.east);
  const [seat, dealer] = [winner.player, seatingOf(books)[0]].map((name) => seatOf(seating, name));
  const from = form.from === WALL ? WALL : seatOf(seating, form.from);
  return (
    seat &&
    from && { seat, from, dealer, round: books.round, dealerStreak: books.dealerStreak, closed: closedOf(winner) }
  );
}

/** For each winner, the ids of the patterns that score unticked. `item` is what the entry would do, if it fits. */
export function addedPatterns(form: Form, scene: Scene, item: HistoryItem | undefined): string[][] {
  return form.winners.map((winner, place) => {
    const circumstances = circumstancesOf(winner, form, scene);
    if (form.agreed || winner.way !== "patterns" || !circumstances) return [];
    // The ledger gives no result below the minimum, where a table is likeliest to agree.
    const result =
      (item?.results[place] as TickedResult | undefined) ??
      scorePatterns({ ...circumstances, patterns: winner.patterns }, scene.table.ruleset);
    const scored = result.valid ? result : result.score;
    return (scored?.patterns ?? []).map(({ id }) => id).filter((id) => !Object.hasOwn(winner.patterns, id));
  });
}

/** Nothing is added to an agreed entry, so what was added becomes ticks, and agreeing alone changes no money. */
export function withAddedTicked({ winners }: Form, added: readonly string[][]): WinnerForm[] {
  return winners.map((winner, place) => ({
    ...winner,
    patterns: { ...winner.patterns, ...Object.fromEntries(added[place].map((id) => [id, 1])) },
  }));
}
