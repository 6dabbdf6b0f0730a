// One hand under every ruleset, the player's own table first.

import { type Comparison, compare } from "mahjong-scoring";
import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { CopyButton } from "../controls/copy-button.js";
import { TilesField } from "../controls/tiles-field.js";
import { RackStrip } from "../hand/rack-strip.js";
import { Faults } from "../rules/faults.js";
import { labelOf } from "../state/draft.js";
import { findUnread } from "../state/faults.js";
import { handOf, type Rack, rackOf } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { hasHouseRules, isPlayable, TABLE_IDS, type Table } from "../state/table.js";
import { common } from "../words/words.js";
import { Nets, seatNets } from "./payments.js";
import { SetAside } from "./result-card.js";
import { ScoreTable } from "./score-table.js";
import { situationText } from "./situation-text.js";
import { comparisonHeadline, faultVerdict, reasonText } from "./verdict.js";
import { say } from "./words.js";

const ORDER: readonly (Comparison["status"] | undefined)[] = ["wins", "refused", undefined, "not-applicable"];

function Panel({ store, table, comparison }: { store: Store; table: Table; comparison?: Comparison }): VNode {
  const result = comparison?.result;
  const open = (): void => {
    store.pickTable(table.id);
    store.show("hand");
  };
  const badge = (
    <strong class="badge" data-tone={comparison?.status ?? "refused"}>
      {comparison ? comparisonHeadline(comparison, table) : say.checkRules}
    </strong>
  );
  const score = result?.valid ? result : result?.score;
  const hasExtraSet = score && table.about.handSize >= rackOf(store.draft, table).size + 3;
  return (
    <Card title={table.name} aside={badge} id={table.id}>
      <Faults issues={[...table.cardFaults, ...table.houseFaults]} />
      {result && !result.valid && <p class="note">{reasonText(result.reason, table)}</p>}
      {hasExtraSet && <p class="notice">{say.withExtraSet({ set: store.draft.extraSet })}</p>}
      {score && <ScoreTable score={score} table={table} draft={store.draft} />}
      {result?.valid && <Nets nets={seatNets(result, table)} />}
      {comparison && score && <SetAside comparison={comparison} />}
      <div class="buttons foot">
        <button type="button" onClick={open}>
          {table.id === store.table.id ? say.backToTable : say.makeMyTable}
        </button>
        {hasHouseRules(table) && <small>{say.houseRules}</small>}
      </div>
    </Card>
  );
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
  const tables = TABLE_IDS.map(store.tableWith);
  const fullRack = [store.table, ...tables].map((table) => rackOf(draft, table)).find(({ full }) => full);
  const rack = fullRack ?? rackOf(draft, store.table);
  const unread = faultVerdict(findUnread(draft, rack));
  const takesExtraSet = tables.some(({ about }) => about.handSize === rack.size + 3);
  const edit = (
    <button type="button" onClick={() => store.show("hand")}>
      {rack.size > 0 ? common.editHand : say.enterHand}
    </button>
  );
  return (
    <>
      <Card title={say.everyRuleset} aside={edit}>
        <div class="compared">
          <div>
            <RackStrip rack={rack} />
            <p class={unread ? "reason" : "note"}>
              {unread
                ? `${unread.headline} · ${unread.text}`
                : fullRack
                  ? situationText(draft, rack.winningTile, store.table)
                  : say.compareInvitation}
            </p>
          </div>
          {((fullRack && takesExtraSet) || draft.extraSet !== "") && (
            <TilesField
              label={labelOf("extraSet")}
              value={draft.extraSet}
              choices={store.table.kinds}
              onChange={(extraSet, wasTyped) => store.edit({ ...draft, extraSet }, wasTyped ? "extraSet" : undefined)}
            />
          )}
        </div>
        {fullRack && (
          <div class="buttons">
            <CopyButton label={say.copyLink} text={store.link} />
          </div>
        )}
      </Card>
      {fullRack && !unread && !store.doubt && <Panels store={store} tables={tables} rack={rack} />}
    </>
  );
}
