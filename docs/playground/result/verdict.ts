// What there is to say about a draft at one table.

import { type Comparison, compare, type Distance, distance, explain, type Result, type Score } from "mahjong-scoring";
import { type Attempt, attempt } from "../state/attempt.js";
import { type Draft, LABELS, NUMBER_FIELDS, TILE_FIELDS } from "../state/draft.js";
import { typedNumber } from "../state/json.js";
import { readTyped } from "../state/notation.js";
import { handOf, type Rack, tilesOf } from "../state/rack.js";
import { isPlayable, type Table } from "../state/table.js";
import { counted } from "../words.js";

export type Verdict =
  | { kind: "bad-rules" | "empty" }
  | { kind: "fault"; headline: string; text: string }
  | { kind: "unfinished"; progress?: Distance }
  | { kind: "scored"; comparison: Comparison; progress?: Distance };

/** A field that cannot be read stops the scoring, since the rest of the hand would give a wrong answer. */
export function findUnread(draft: Draft, { typed }: Rack): Extract<Verdict, { kind: "fault" }> | undefined {
  const faults = [
    ["the typed hand", typed.tiles.fault],
    [LABELS.bonus, typed.bonus.fault],
    ...TILE_FIELDS.map((field) => [LABELS[field], readTyped(draft[field]).fault]),
    ...NUMBER_FIELDS.map((field) => [
      LABELS[field],
      typeof typedNumber(draft[field]) === "string" ? "Type a whole number." : undefined,
    ]),
  ];
  const [label, text] = faults.find(([, fault]) => fault) ?? [];
  return text ? { kind: "fault", headline: `Check ${label}`, text } : undefined;
}

/** The tiles beside the hand that this table has. */
export function bonusAt(rack: Rack, table: Table): string[] {
  return rack.bonus.filter((tile) => table.about.bonusTiles.includes(tile));
}

export function verdictOf(draft: Draft, rack: Rack, table: Table): Verdict {
  if (!isPlayable(table)) return { kind: "bad-rules" };
  const unread = findUnread(draft, rack);
  if (unread) return unread;
  if (rack.size === 0) return { kind: "empty" };
  const measure = (): Attempt<Distance> =>
    attempt(() => distance({ tiles: tilesOf(rack), bonus: bonusAt(rack, table) }, table.ruleset));
  if (rack.full) {
    const [comparison] = compare(handOf(draft, rack), [table.ruleset]);
    const { result } = comparison;
    const isIncomplete = !result.valid && result.reason.code === "not-a-winning-hand";
    return { kind: "scored", comparison, progress: isIncomplete ? measure().value : undefined };
  }
  const { value: progress, error } = measure();
  if (!error || error.code === "wrong-tile-count") return { kind: "unfinished", progress };
  return { kind: "fault", headline: "Check the tiles", text: explain(error) };
}

export function worthOf({ total, unit, fu }: Pick<Score, "total" | "unit" | "fu">): string {
  return `${total} ${unit}${fu ? ` ${fu} fu` : ""}`;
}

export function resultHeadline(result: Result): string {
  if (result.valid) return worthOf(result);
  return result.reason.code === "below-minimum" ? "Below the minimum" : "No win";
}

export function comparisonHeadline({ status, result }: Comparison): string {
  return status === "not-applicable" ? "Another game" : resultHeadline(result);
}

export function headlineOf(verdict: Verdict, rack: Rack, table: Table): string {
  switch (verdict.kind) {
    case "bad-rules":
      return table.cardFaults.length > 0 ? "Check your card" : "Check the house rules";
    case "empty":
      return "Enter a hand";
    case "fault":
      return verdict.headline;
    case "scored":
      return comparisonHeadline(verdict.comparison);
    case "unfinished": {
      const away = verdict.progress?.away;
      if (typeof away !== "number") return `${counted(table.about.handSize - rack.size, "more tile")} to enter`;
      return away === 1 ? "Ready to win" : `${away} tiles from a win`;
    }
  }
}
