import type { VNode } from "preact";
import type { Rack } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { hasHouseRules } from "../state/table.js";
import { amount, inWords } from "../words.js";
import { headlineOf, type Verdict } from "./verdict.js";

export interface OutcomeProps {
  store: Store;
  rack: Rack;
  verdict: Verdict;
}

/** The answer in one line. It stays in sight while the tiles are tapped. */
export function ScoreBar({ store: { draft, table }, rack, verdict }: OutcomeProps): VNode {
  const result = verdict.kind === "scored" ? verdict.comparison.result : undefined;
  const isWaiting = verdict.kind === "empty" || verdict.kind === "unfinished";
  const detail = result?.valid
    ? [result.tierName?.name, `${inWords(draft.seat)} collects ${amount(result.net[draft.seat])}`]
    : [table.name];
  return (
    <div class="score-bar" data-tone={result?.valid ? "wins" : isWaiting ? "waits" : "refused"}>
      <p role="status">
        <strong>{headlineOf(verdict, rack, table)}</strong>{" "}
        <span>{[...detail, hasHouseRules(table) && "house rules"].filter(Boolean).join(" · ")}</span>
      </p>
      <button type="button" onClick={() => document.getElementById("result")?.scrollIntoView()}>
        Details
      </button>
    </div>
  );
}
