// What there is to say about a draft at one table.

import {
  type Comparison,
  compare,
  type Distance,
  distance,
  explain,
  type Reason,
  type Result,
  type Score,
  type Wait,
  waits,
} from "mahjong-scoring";
import { type Attempt, attempt } from "../state/attempt.js";
import { type Draft, labelOf, type TextField } from "../state/draft.js";
import { type FieldFaults, findFaults } from "../state/faults.js";
import { patternName } from "../state/patterns.js";
import { handAt, handOf, holdingAt, type Rack } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { isPlayable, type Table } from "../state/table.js";
import { locale } from "../words/locale.js";
import { faultText } from "../words/names.js";
import { common } from "../words/words.js";
import { say } from "./words.js";

interface Fault {
  kind: "fault";
  headline: string;
  text: string;
}

interface Nearness {
  progress?: Distance;
  waits?: Wait[];
}

export type Verdict =
  | { kind: "bad-rules" | "empty" }
  | Fault
  | ({ kind: "unfinished" } & Nearness)
  | ({ kind: "scored"; comparison: Comparison } & Nearness);

export function faultVerdict(faults: FieldFaults): Fault | undefined {
  const [field, text] = Object.entries(faults)[0] ?? [];
  if (!text) return undefined;
  const headline = field === "tiles" ? say.checkTiles : say.check({ field: labelOf(field as TextField) });
  return { kind: "fault", headline, text };
}

function waitsOf(draft: Draft, rack: Rack, table: Table): Wait[] | undefined {
  const { winningTile: _, from, ...waiting } = handAt(draft, rack, table);
  return attempt(() => waits({ ...waiting, from: from === "wall" ? undefined : from }, table.ruleset)).value;
}

export function verdictOf(
  { draft, table, doubt }: Pick<Store, "draft" | "table" | "doubt">,
  rack: Rack,
  faults: FieldFaults = findFaults(draft, rack, table),
): Verdict {
  if (doubt) return { kind: "fault", headline: say.checkLink, text: say.linkInDoubt };
  if (!isPlayable(table)) return { kind: "bad-rules" };
  const fault = faultVerdict(faults);
  if (fault) return fault;
  if (rack.size === 0) return { kind: "empty" };
  const measure = (): Attempt<Distance> =>
    attempt(() => distance({ ...holdingAt(rack, table), voidSuit: draft.voidSuit || undefined }, table.ruleset));
  if (rack.full) {
    const [comparison] = compare(handOf(draft, rack), [table.ruleset]);
    const { result } = comparison;
    const isIncomplete = !result.valid && result.reason.code === "not-a-winning-hand";
    return { kind: "scored", comparison, progress: isIncomplete ? measure().value : undefined };
  }
  const { value: progress, error } = measure();
  if (error && error.code !== "wrong-tile-count")
    return { kind: "fault", headline: say.checkTiles, text: faultText(error) };
  return { kind: "unfinished", progress, waits: progress?.away === 1 ? waitsOf(draft, rack, table) : undefined };
}

/** Give a description's `unit`, which is in the page's language. */
export function worthOf({ total, unit, fu }: Pick<Score, "total" | "unit" | "fu">): string {
  const word = total === 1 && unit === "points" ? "point" : unit;
  return `${total} ${word}${fu ? ` ${common.fu({ fu })}` : ""}`;
}

/** A reason has the id of the nearest card line, and a player knows its name. */
export function reasonText(reason: Reason, table: Table): string {
  const nearest = reason.nearest && patternName(reason.nearest, table);
  return explain({ ...reason, nearest }, { locale: locale() });
}

export function resultHeadline(result: Result, { about }: Table): string {
  if (result.valid) return worthOf({ ...result, unit: about.unit });
  return result.reason.code === "below-minimum" ? common.belowMinimum : say.noWin;
}

export function comparisonHeadline({ status, result }: Comparison, table: Table): string {
  return status === "not-applicable" ? say.anotherGame : resultHeadline(result, table);
}

function nearnessHeadline({ progress, waits: found }: Nearness, rack: Rack, { about }: Table): string {
  if (!progress) return say.moreTiles({ count: about.handSize - rack.size });
  if (progress.away === null) return say.noWin;
  if (progress.away > 1) return say.fromWin({ count: progress.away });
  if (!found) return say.oneShort;
  return found.some(({ onDiscard, onSelfDraw }) => onDiscard.valid || onSelfDraw.valid) ? say.ready : say.noWaitWins;
}

export function headlineOf(verdict: Verdict, rack: Rack, table: Table): string {
  switch (verdict.kind) {
    case "bad-rules":
      return table.cardFaults.length > 0 ? say.checkCard : say.checkRules;
    case "empty":
      return say.enterHand;
    case "fault":
      return verdict.headline;
    case "scored":
      return comparisonHeadline(verdict.comparison, table);
    case "unfinished":
      return nearnessHeadline(verdict, rack, table);
  }
}
