import type { VNode } from "preact";
import { Menu } from "../controls/menu.js";
import { draftOf } from "../state/draft.js";
import type { Store } from "../state/store.js";
import { say } from "./words.js";

/** The table's own example of each pattern that it plays. */
export function Examples({ store }: { store: Store }): VNode {
  return (
    <Menu
      label={say.examples}
      items={store.table.about.patterns.filter(({ on, example }) => on && example)}
      draw={({ name }) => name}
      onPick={({ example }) => example && store.edit(draftOf(example))}
    />
  );
}
