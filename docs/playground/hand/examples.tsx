import type { VNode } from "preact";
import { draftOf } from "../state/draft.js";
import type { Store } from "../state/store.js";

/** The table's own example of each pattern that it plays. */
export function Examples({ store }: { store: Store }): VNode {
  const patterns = store.table.about.patterns.filter(({ on, example }) => on && example);
  return (
    <select
      aria-label="Examples"
      value=""
      onChange={({ currentTarget }) => {
        const example = patterns.find(({ id }) => id === currentTarget.value)?.example;
        currentTarget.value = "";
        if (example) store.edit(draftOf(example));
      }}
    >
      <option value="">Examples</option>
      {patterns.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
