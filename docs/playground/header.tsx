import type { VNode } from "preact";
import { VIEWS, type View } from "./state/link.js";
import type { Store } from "./state/store.js";
import { TABLE_NAMES } from "./state/table.js";

export function Header({ store }: { store: Store }): VNode {
  const { table, view } = store;
  const labels: Record<View, string> = {
    hand: "Hand",
    compare: "Compare",
    rules: table.ruleset.card ? "Card & rules" : "House rules",
    sheet: "Score sheet",
  };
  return (
    <header>
      <h1>mahjong-scoring</h1>
      <label class="table-picker">
        <span>Table</span>
        <select value={table.id} onChange={(event) => store.pickTable(event.currentTarget.value)}>
          {[...TABLE_NAMES].map(([id, name]) => (
            <option key={id} value={id}>
              {id === table.id ? table.name : name}
            </option>
          ))}
        </select>
      </label>
      <nav aria-label="Pages">
        {VIEWS.map((each) => (
          <button key={each} type="button" aria-current={each === view && "page"} onClick={() => store.show(each)}>
            {labels[each]}
          </button>
        ))}
      </nav>
    </header>
  );
}
