import { parseTiles } from "mahjong-scoring";
import type { VNode } from "preact";
import { Field } from "../controls/field.js";
import { LABELS, type TextField } from "../state/draft.js";
import { readTyped } from "../state/notation.js";
import type { Store } from "../state/store.js";
import { TileRow } from "../tiles/tile.js";
import { tileName } from "../words.js";

/** A few tiles outside the hand, typed or picked from `choices`. */
export function TilesField({ store, field, choices }: { store: Store; field: TextField; choices: string[] }): VNode {
  const text = store.draft[field];
  const { fault } = readTyped(text);
  const set = (next: string, typingIn?: string): void => store.edit({ ...store.draft, [field]: next }, typingIn);
  return (
    <div class="tiles-field">
      <Field label={LABELS[field]} value={text} fault={fault} onInput={(next) => set(next, field)}>
        <select
          aria-label={`Add to ${LABELS[field]}`}
          value=""
          onChange={({ currentTarget }) => {
            set(`${text} ${currentTarget.value}`.trim());
            currentTarget.value = "";
          }}
        >
          <option value="">Add</option>
          {choices.map((tile) => (
            <option key={tile} value={tile}>
              {tileName(tile)}
            </option>
          ))}
        </select>
      </Field>
      {!fault && text !== "" && <TileRow tiles={parseTiles(text)} />}
    </div>
  );
}
