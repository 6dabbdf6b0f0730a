import type { VNode } from "preact";
import { ResultCard } from "../result/result-card.js";
import { ScoreBar } from "../result/score-bar.js";
import { verdictOf } from "../result/verdict.js";
import { rackOf } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { Editor } from "./editor.js";
import { Situation } from "./situation.js";

export function HandView({ store }: { store: Store }): VNode {
  const rack = rackOf(store.draft, store.table);
  const verdict = verdictOf(store.draft, rack, store.table);
  return (
    <div class="hand-view">
      <Editor key={store.table.id} store={store} rack={rack} />
      <Situation store={store} rack={rack} />

      <div class="outcome">
        <ScoreBar store={store} rack={rack} verdict={verdict} />
        <ResultCard store={store} rack={rack} verdict={verdict} />
      </div>
    </div>
  );
}
