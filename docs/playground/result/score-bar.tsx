import type { ComponentChildren, VNode } from "preact";
import type { Rack } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { hasHouseRules } from "../state/table.js";
import { names } from "../words/locale.js";
import { nameOf } from "../words/names.js";
import { headlineOf, type Verdict } from "./verdict.js";
import { say } from "./words.js";

export interface OutcomeProps {
  store: Store;
  rack: Rack;
  verdict: Verdict;
}

/** The answer in one line. It stays in sight while the tiles or the rules are changed. */
export function ScoreBar(props: OutcomeProps & { children: ComponentChildren }): VNode {
  const { store, rack, verdict, children } = props;
  const { draft, table } = store;
  const result = verdict.kind === "scored" ? verdict.comparison.result : undefined;
  const isWaiting = verdict.kind === "empty" || verdict.kind === "unfinished";
  const detail = result?.valid
    ? [
        result.tierName && nameOf(result.tierName),
        say.collects({ seat: names().winds[draft.seat], sum: result.net[draft.seat] }),
      ]
    : [table.name];
  return (
    <div class="score-bar" data-tone={result?.valid ? "wins" : isWaiting ? "waits" : "refused"}>
      <p role="status">
        <strong>{headlineOf(verdict, rack, table)}</strong>{" "}
        <span>{[...detail, hasHouseRules(table) && say.houseRules].filter(Boolean).join(" · ")}</span>
      </p>
      {children}
    </div>
  );
}
