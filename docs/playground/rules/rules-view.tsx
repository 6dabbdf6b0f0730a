import type { VNode } from "preact";
import { Card } from "../controls/card.js";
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

export function RulesView({ store }: { store: Store }): VNode {
  const { table } = store;
  const { id, house, card } = table;
  const variants = chosenVariants(house);
  const props: RulesProps = {
    table,
    usual: tableOf(id, variants.length > 0 ? { variants } : {}, card),
    get: (...path) => valueAt(house, path),
    set: (path, value) => store.setHouse(withValue(house, path, value)),
  };
  const reset = (
    <button type="button" disabled={!hasHouseRules(table)} onClick={() => store.setHouse({})}>
      Reset
    </button>
  );
  return (
    <div class="columns" key={id}>
      <div>
        {table.ruleset.card && <OwnCard store={store} />}
        <Card title="House rules" aside={reset}>
          <p class="note">{table.about.description} This browser remembers your changes.</p>
          <Limits {...props} />
        </Card>
        <Variants {...props} />
        <Payout {...props} />
        <Customs {...props} />
        <SidePayments {...props} />
        <HouseJson store={store} />
      </div>
      <div>{table.cardFaults.length === 0 && <Patterns {...props} store={store} />}</div>
      <div class="pinned">
        <Faults issues={table.houseFaults} />
      </div>
    </div>
  );
}
