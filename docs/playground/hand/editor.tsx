import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Choice } from "../controls/choice.js";
import { Field } from "../controls/field.js";
import { type Draft, FRESH, LABELS } from "../state/draft.js";
import { type Place, remove } from "../state/edits.js";
import type { Rack } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { meldKinds } from "../state/supply.js";
import { Examples } from "./examples.js";
import { Palette } from "./palette.js";
import { BonusTray, RackTiles } from "./rack-tiles.js";
import { Selection } from "./selection.js";

const ONE_TILE = "Tile";

export function Editor({ store, rack }: { store: Store; rack: Rack }): VNode {
  const { draft, table } = store;
  const [adds, setAdds] = useState(ONE_TILE);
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
  const kinds = meldKinds(table);
  const hasBonus = (!table.ruleset.card && table.about.bonusTiles.length) || draft.bonus !== "";
  return (
    <section class="card editor" aria-label="Your hand" tabIndex={-1} ref={section}>
      <RackTiles {...tiles} />
      <div class="tools">
        {selected ? (
          <Selection
            {...{ store, rack, place: selected }}
            onChange={(next) => {
              store.edit(next);
              setSelection({ place: selected, draft: next });
            }}
            onRemove={() => tiles.onRemove(selected)}
            onDone={close}
          />
        ) : (
          <>
            <div class="buttons">
              <span class="count">
                {rack.size} of {table.about.handSize}
              </span>
              <Examples store={store} />
              <button type="button" disabled={!store.canUndo} onClick={store.undo}>
                Undo
              </button>
              <button type="button" onClick={() => store.edit(FRESH)}>
                Clear
              </button>
            </div>
            <Choice
              quiet
              label="A tap adds"
              value={adds}
              options={[ONE_TILE, ...kinds.map(({ name }) => name)]}
              onChange={setAdds}
            />
          </>
        )}
      </div>
      <Palette
        {...{ draft, rack, table }}
        meldKind={kinds.find(({ name }) => name === adds)}
        onAdd={(next) => {
          store.edit(next);
          setAdds(ONE_TILE);
        }}
      />
      <BonusTray {...tiles} />
      <div class="typed">
        <Field
          label={LABELS.tiles}
          value={draft.tiles}
          placeholder="123m 456p 789s 11z [777z]"
          fault={rack.typed.tiles.fault}
          onInput={(text, replaced) => {
            const isNewHand = replaced || text === "";
            store.edit({ ...(isNewHand ? FRESH : draft), tiles: text }, "tiles");
          }}
        />
        {hasBonus && (
          <Field
            label={LABELS.bonus}
            value={draft.bonus}
            placeholder="plum, spring"
            fault={rack.typed.bonus.fault}
            onInput={(bonus) => store.edit({ ...draft, bonus }, "bonus")}
          />
        )}
      </div>
    </section>
  );
}
