import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../controls/card.js";
import { Choice } from "../controls/choice.js";
import { UndoRedo } from "../controls/undo-redo.js";
import { ScoreBar } from "../result/score-bar.js";
import { verdictOf } from "../result/verdict.js";
import { rackOf } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { hasHouseRules, tableOf } from "../state/table.js";
import { Customs } from "./customs.js";
import { Faults } from "./faults.js";
import { chosenVariants, type RulesProps, valueAt, withValue } from "./house.js";
import { HouseJson } from "./house-json.js";
import { Limits } from "./limits.js";
import { OwnCard } from "./own-card.js";
import { Patterns } from "./patterns.js";
import { Payout } from "./payout.js";
import { SidePayments } from "./side-payments.js";
import { Variants } from "./variants.js";
import { say } from "./words.js";

/** A narrow screen shows one at a time. */
const SECTIONS = ["basics", "patterns", "money", "json"] as const;

function rulesProps({ table, rules }: Store): RulesProps {
  const { id, house, card } = table;
  const variants = chosenVariants(house);
  return {
    table,
    usual: tableOf(id, variants.length > 0 ? { variants } : {}, card),
    get: (...path) => valueAt(house, path),
    set: (path, value, typingIn) => rules.change((latest) => withValue(latest, path, value), typingIn),
  };
}

export function RulesView({ store }: { store: Store }): VNode {
  const { table } = store;
  const [section, setSection] = useState<(typeof SECTIONS)[number]>("basics");
  const props = rulesProps(store);
  const rack = rackOf(store.draft, table);
  const reset = (
    <button type="button" disabled={!hasHouseRules(table)} onClick={() => store.rules.change(() => ({}))}>
      {say.reset}
    </button>
  );
  return (
    <div class="rules-view" key={table.id}>
      <ScoreBar store={store} rack={rack} verdict={verdictOf(store, rack)}>
        <UndoRedo of={store.rules} />
      </ScoreBar>
      <Choice
        quiet
        label={say.section}
        value={section}
        options={SECTIONS}
        nameOf={(id) => say[id]}
        onChange={setSection}
      />
      <div class="columns">
        <div>
          <div class="section" data-shown={section === "basics"}>
            {table.ruleset.card && <OwnCard table={table} />}
            <Card title={say.houseRules} aside={reset}>
              <p class="note">
                {table.about.description} {!store.hasBorrowedRules && say.remembered}
              </p>
              <Limits {...props} />
            </Card>
            <Variants {...props} store={store} />
          </div>
          <div class="section" data-shown={section === "money"}>
            <Payout {...props} />
            <Customs {...props} />
            <SidePayments {...props} />
          </div>
          <div class="section" data-shown={section === "json"}>
            <HouseJson store={store} />
          </div>
        </div>
        <div class="section" data-shown={section === "patterns"}>
          {table.cardFaults.length === 0 ? <Patterns {...props} store={store} /> : <p class="note">{say.cardFirst}</p>}
        </div>
      </div>
      <div class="pinned">
        <Faults issues={table.houseFaults} />
      </div>
    </div>
  );
}
