// One hand under every ruleset, the player's own table first.

import { type Comparison, compare, explain } from "mahjong-scoring";
import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { RackStrip } from "../hand/rack-strip.js";
import { TilesField } from "../hand/tiles-field.js";
import { Faults } from "../rules/faults.js";
import { type Draft, LABELS, NUMBER_FIELDS, TILE_FIELDS } from "../state/draft.js";
import { handOf, type Rack, rackOf } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { hasHouseRules, isPlayable, type Table } from "../state/table.js";
import { inWords } from "../words.js";
import { Nets, seatNets } from "./payments.js";
import { SetAside, situationText } from "./result-card.js";
import { ScoreTable } from "./score-table.js";
import { comparisonHeadline, findUnread } from "./verdict.js";

const ORDER: readonly (Comparison["status"] | undefined)[] = ["wins", "refused", undefined, "not-applicable"];

function Panel({ store, table, comparison }: { store: Store; table: Table; comparison?: Comparison }): VNode {
  const result = comparison?.result;
  const open = (): void => {
    store.pickTable(table.id);
    store.show("hand");
  };
  const badge = (
    <strong class="badge" data-tone={comparison?.status ?? "refused"}>
      {comparison ? comparisonHeadline(comparison) : "Check the rules"}
    </strong>
  );
  const score = result?.valid ? result : result?.score;
  const hasExtraSet = score && table.about.handSize >= rackOf(store.draft, table).size + 3;
  return (
    <Card title={table.name} aside={badge} id={table.id}>
      <Faults issues={[...table.cardFaults, ...table.houseFaults]} />
      {result && !result.valid && <p class="note">{explain(result.reason)}</p>}
      {hasExtraSet && <p class="notice">Scored with the extra set {store.draft.extraSet}.</p>}
      {score && <ScoreTable score={score} table={table} />}
      {result?.valid && <Nets nets={seatNets(result, table)} />}
      {comparison && score && <SetAside comparison={comparison} />}
      <div class="buttons foot">
        <button type="button" onClick={open}>
          {table.id === store.table.id ? "Back to your table" : "Make this my table"}
        </button>
        {hasHouseRules(table) && <small>with house rules</small>}
      </div>
    </Card>
  );
}

function otherFacts(draft: Draft): string {
  const facts = [...TILE_FIELDS, ...NUMBER_FIELDS].map(
    (field) => draft[field] && `${LABELS[field]}: ${draft[field]}. `,
  );
  const seats = [
    draft.dealer !== "east" && `${inWords(draft.dealer)} deals. `,
    draft.liable && `Liable: ${draft.liable}.`,
  ];
  return [...facts, ...seats].filter(Boolean).join("");
}

function Panels({ store, tables, rack }: { store: Store; tables: Table[]; rack: Rack }): VNode {
  const playable = tables.filter(isPlayable);
  const comparisons = compare(
    handOf(store.draft, rack),
    playable.map(({ ruleset }) => ruleset),
    { extraSet: store.draft.extraSet.trim() || undefined },
  );
  const panels = tables.map((table) => ({
    table,
    comparison: comparisons[playable.indexOf(table)] as Comparison | undefined,
  }));
  const rank = ({ table, comparison }: (typeof panels)[number]): number =>
    table.id === store.table.id ? -1 : ORDER.indexOf(comparison?.status);
  return (
    <div class="panels">
      {panels
        .sort((a, b) => rank(a) - rank(b))
        .map((panel) => (
          <Panel key={panel.table.id} store={store} {...panel} />
        ))}
    </div>
  );
}

export function CompareView({ store }: { store: Store }): VNode {
  const { draft } = store;
  const tables = store.allTables();
  const fullRack = [store.table, ...tables].map((table) => rackOf(draft, table)).find(({ full }) => full);
  const rack = fullRack ?? rackOf(draft, store.table);
  const unread = findUnread(draft, rack);
  const takesExtraSet = tables.some(({ about }) => about.handSize === rack.size + 3);
  const edit = (
    <button type="button" onClick={() => store.show("hand")}>
      {rack.size > 0 ? "Edit the hand" : "Enter a hand"}
    </button>
  );
  return (
    <>
      <Card title="One hand, every ruleset" aside={edit}>
        <div class="compared">
          <div>
            <RackStrip rack={rack} />
            <p class={unread ? "reason" : "note"}>
              {unread
                ? `${unread.headline}. ${unread.text}`
                : fullRack
                  ? situationText(draft, rack.winningTile) + otherFacts(draft)
                  : "Enter a whole hand, and this page shows what it is worth at each table."}
            </p>
          </div>
          {((fullRack && takesExtraSet) || draft.extraSet !== "") && (
            <TilesField store={store} field="extraSet" choices={store.table.kinds} />
          )}
        </div>
      </Card>
      {fullRack && !unread && <Panels store={store} tables={tables} rack={rack} />}
    </>
  );
}
