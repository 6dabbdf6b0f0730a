import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Choice } from "../controls/choice.js";
import { UndoRedo } from "../controls/undo-redo.js";
import { type Draft, FRESH } from "../state/draft.js";
import { type Place, remove } from "../state/edits.js";
import type { FieldFaults } from "../state/faults.js";
import type { Rack } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { type MeldKind, meldKinds } from "../state/supply.js";
import { Examples } from "./examples.js";
import { Palette } from "./palette.js";
import { BonusTray, RackTiles } from "./rack-tiles.js";
import { Actions, Selection } from "./selection.js";
import { TypedHand } from "./typed-hand.js";
import { say } from "./words.js";

export function Editor({ store, rack, faults }: { store: Store; rack: Rack; faults: FieldFaults }): VNode {
  const { draft, table } = store;
  const [adds, setAdds] = useState<MeldKind["id"] | "tile">("tile");
  // A selection holds only for the draft in which it was made, so it never points at a tile that has moved.
  const [selection, setSelection] = useState<{ place: Place; draft: Draft }>();
  const selected = selection?.draft === draft ? selection.place : undefined;
  const section = useRef<HTMLElement>(null);
  const close = (): void => {
    setSelection(undefined);
    // The button that had the focus is about to go.
    section.current?.focus({ preventScroll: true });
  };
  const tiles = {
    rack,
    selected,
    onSelect: (place: Place): void => setSelection({ place, draft }),
    onRemove(place: Place): void {
      store.edit(remove(draft, rack, place));
      close();
    },
  };
  const chosen = selected && {
    ...{ store, rack, place: selected, onDone: close },
    onRemove: (): void => tiles.onRemove(selected),
    onChange(next: Draft): void {
      store.edit(next);
      setSelection({ place: selected, draft: store.hand.value });
    },
  };
  const isBeside = selected?.area === "bonus";
  const kinds = meldKinds(table);
  return (
    <section class="card editor" aria-label={say.yourHand} tabIndex={-1} ref={section}>
      <RackTiles {...tiles} />
      <div class="tools">
        {chosen && !isBeside ? (
          <Selection {...chosen} />
        ) : (
          <>
            <div class="buttons">
              <span class="count">{say.count({ have: rack.size, need: table.about.handSize })}</span>
              <Examples store={store} />
              <UndoRedo of={store.hand} />
              <button type="button" onClick={() => store.edit(FRESH)}>
                {say.clear}
              </button>
            </div>
            <Choice
              quiet
              label={say.tapAdds}
              value={adds}
              options={["tile", ...kinds.map(({ id }) => id)]}
              nameOf={(id) => (id === "concealed" ? say.concealedKong : say[id])}
              onChange={setAdds}
            />
          </>
        )}
      </div>
      <Palette
        {...{ draft, rack, table }}
        meldKind={kinds.find(({ id }) => id === adds)}
        onAdd={(next) => {
          store.edit(next);
          setAdds("tile");
        }}
      />
      <BonusTray {...tiles}>{chosen && isBeside && <Actions {...chosen} />}</BonusTray>
      <TypedHand store={store} rack={rack} faults={faults} />
    </section>
  );
}
