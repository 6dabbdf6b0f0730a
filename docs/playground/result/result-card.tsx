import type { Comparison } from "mahjong-scoring";
import type { VNode } from "preact";
import { CopyButton } from "../controls/copy-button.js";
import { Faults } from "../rules/faults.js";
import { listed, nameOfTile } from "../words/names.js";
import { Instant } from "./instant.js";
import { NearestLines } from "./nearest-lines.js";
import { Payments } from "./payments.js";
import { Progress } from "./progress.js";
import type { OutcomeProps } from "./score-bar.js";
import { ScoreTable } from "./score-table.js";
import { situationText } from "./situation-text.js";
import { reasonText } from "./verdict.js";
import { say } from "./words.js";

export function SetAside({ comparison: { ignored } }: { comparison: Comparison }): VNode | null {
  if (ignored.length === 0) return null;
  return <p class="note">{say.ignored({ tiles: listed(ignored.map(nameOfTile)) })}</p>;
}

function Scored({ store, rack, comparison }: OutcomeProps & { comparison: Comparison }): VNode {
  const { draft, table } = store;
  const { result } = comparison;
  const score = result.valid ? result : result.score;
  return (
    <>
      {!result.valid && <p class="reason">{reasonText(result.reason, table)}</p>}
      {score && <p class="note situation">{situationText(draft, rack.winningTile, table)}</p>}
      {score && <ScoreTable score={score} table={table} draft={draft} explained />}
      <SetAside comparison={comparison} />
      {result.valid && (
        <>
          <h2>{say.whoPays}</h2>
          <Payments settlement={result} table={table} dealer={draft.dealer} />
        </>
      )}
    </>
  );
}

function Body(props: OutcomeProps): VNode {
  const { store, rack, verdict } = props;
  const { table } = store;
  switch (verdict.kind) {
    case "bad-rules":
      return (
        <>
          <Faults issues={[...table.cardFaults, ...table.houseFaults]} />
          <button type="button" onClick={() => store.show("rules")}>
            {say.mendRules}
          </button>
        </>
      );
    case "fault":
      return <p class="reason">{verdict.text}</p>;
    case "empty":
      return (
        <div class="invitation">
          <h2>{say.invitation}</h2>
          <p>{say.howToEnter({ count: table.about.handSize })}</p>
          <p>{say.whatYouSee}</p>
          <p class="note">{table.about.description}</p>
        </div>
      );
    default: {
      const isOpen = verdict.kind === "unfinished" || verdict.progress !== undefined;
      return (
        <>
          {verdict.kind === "scored" && <Scored {...props} comparison={verdict.comparison} />}
          {isOpen && table.ruleset.card && <NearestLines rack={rack} table={table} />}
          {isOpen && <Progress store={store} rack={rack} progress={verdict.progress} waits={verdict.waits} />}
          <Instant draft={store.draft} rack={rack} table={table} />
        </>
      );
    }
  }
}

export function ResultCard(props: OutcomeProps): VNode {
  const { store, rack, verdict } = props;
  return (
    <section class="card result" id="result" aria-label={say.result}>
      <Body {...props} />
      <div class="buttons">
        {/* The sheet has rules of its own, and a table may agree to pay what they refuse. */}
        {verdict.kind === "scored" && (
          <button
            type="button"
            class={verdict.comparison.result.valid ? "primary" : undefined}
            onClick={store.sendToSheet}
          >
            {say.addToSheet}
          </button>
        )}
        {verdict.kind === "scored" && (
          <button type="button" onClick={() => store.show("compare")}>
            {say.compare}
          </button>
        )}
        {rack.size > 0 && <CopyButton label={say.copyLink} text={store.link} />}
      </div>
    </section>
  );
}
