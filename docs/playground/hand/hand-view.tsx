import type { VNode } from "preact";
import { ResultCard } from "../result/result-card.js";
import { ScoreBar } from "../result/score-bar.js";
import { verdictOf } from "../result/verdict.js";
import { findFaults } from "../state/faults.js";
import { rackOf } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { Editor } from "./editor.js";
import { Situation } from "./situation.js";
import { say } from "./words.js";

export function HandView({ store }: { store: Store }): VNode {
  const rack = rackOf(store.draft, store.table);
  const faults = findFaults(store.draft, rack, store.table);
  const verdict = verdictOf(store, rack, faults);
  return (
    <div class="hand-view">
      <Editor key={store.table.id} store={store} rack={rack} faults={faults} />
      <Situation store={store} rack={rack} faults={faults} />
      <div class="outcome">
        <ScoreBar store={store} rack={rack} verdict={verdict}>
          <button type="button" class="details" onClick={() => document.getElementById("result")?.scrollIntoView()}>
            {say.details}
          </button>
        </ScoreBar>
        <ResultCard store={store} rack={rack} verdict={verdict} />
      </div>
    </div>
  );
}
