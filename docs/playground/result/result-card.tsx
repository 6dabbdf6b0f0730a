import { type Comparison, explain } from "mahjong-scoring";
import type { VNode } from "preact";
import { CopyButton } from "../controls/copy-button.js";
import { Faults } from "../rules/faults.js";
import type { Draft } from "../state/draft.js";
import { eventName, inWords, tileName } from "../words.js";
import { Instant } from "./instant.js";
import { NearestLines } from "./nearest-lines.js";
import { Payments } from "./payments.js";
import { Progress } from "./progress.js";
import type { OutcomeProps } from "./score-bar.js";
import { ScoreTable } from "./score-table.js";

/** The situation that was scored, said back to the player. */
export function situationText({ seat, from, round, events }: Draft, winningTile: string | undefined): string {
  const source = from === "wall" ? "self-drawn" : `from ${inWords(from)}`;
  const tile = winningTile ? `${tileName(winningTile)}, ` : "";
  return [`${inWords(seat)} seat, ${round} round`, `Winning tile: ${tile}${source}`, ...events.map(eventName), ""].join(
    ". ",
  );
}

export function SetAside({ comparison: { ignored } }: { comparison: Comparison }): VNode | null {
  if (ignored.length === 0) return null;
  return <p class="note">Set aside, since this game has no such tile: {ignored.map(tileName).join(", ")}.</p>;
}

function Scored({ store, rack, comparison }: OutcomeProps & { comparison: Comparison }): VNode {
  const { draft, table } = store;
  const { result } = comparison;
  const score = result.valid ? result : result.score;
  return (
    <>
      {!result.valid && <p class="reason">{explain(result.reason)}</p>}
      {score && <p class="note situation">{situationText(draft, rack.winningTile)}</p>}
      {score && <ScoreTable score={score} table={table} explained />}
      <SetAside comparison={comparison} />
      {result.valid && (
        <>
          <h2>Who pays</h2>
          <Payments settlement={result} table={table} />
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
            Mend the rules
          </button>
        </>
      );
    case "fault":
      return <p class="reason">{verdict.text}</p>;
    case "empty":
      return (
        <div class="invitation">
          <h2>What is your hand worth?</h2>
          <p>Tap your {table.about.handSize} tiles, the winning tile last. Or type them, or choose an example.</p>
          <p>
            You will see each pattern that scores, and who pays whom. One tile short, you will see which tiles help.
          </p>
          <p class="note">{table.about.description}</p>
        </div>
      );
    default: {
      const isOpen = verdict.kind === "unfinished" || verdict.progress !== undefined;
      return (
        <>
          {verdict.kind === "scored" && <Scored {...props} comparison={verdict.comparison} />}
          {isOpen && table.ruleset.card && <NearestLines rack={rack} table={table} />}
          {isOpen && <Progress store={store} rack={rack} progress={verdict.progress} />}
          <Instant draft={store.draft} rack={rack} table={table} />
        </>
      );
    }
  }
}

export function ResultCard(props: OutcomeProps): VNode {
  const { store, verdict } = props;
  return (
    <section class="card result" id="result" aria-label="Result">
      <Body {...props} />
      {verdict.kind === "scored" && (
        <div class="buttons">
          <button type="button" onClick={() => store.show("compare")}>
            Compare
          </button>
          {verdict.comparison.result.valid && (
            <button type="button" onClick={store.sendToSheet}>
              Add to score sheet
            </button>
          )}
          <CopyButton label="Copy link" text={() => location.href} />
        </div>
      )}
    </section>
  );
}
