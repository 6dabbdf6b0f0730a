import type { VNode } from "preact";
import { Field } from "../controls/field.js";
import { Menu } from "../controls/menu.js";
import { labelOf, type TextField } from "../state/draft.js";
import { readTyped } from "../state/notation.js";
import { allTilesOf } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { Tile, TileRow } from "../tiles/tile.js";
import { say } from "./words.js";

interface TilesFieldProps {
  store: Store;
  field: TextField;
  choices: string[];
  fault?: string;
}

/** A few tiles outside the hand, typed or picked from `choices`. */
export function TilesField({ store, field, choices, fault }: TilesFieldProps): VNode {
  const text = store.draft[field];
  const typed = readTyped(text);
  const set = (next: string, typingIn?: string): void => store.edit({ ...store.draft, [field]: next }, typingIn);
  return (
    <div class="tiles-field">
      <Field label={labelOf(field)} value={text} fault={typed.fault ?? fault} onInput={(next) => set(next, field)}>
        <Menu
          ofTiles
          label={say.addTo({ field: labelOf(field) })}
          short={say.add}
          items={choices}
          draw={(tile) => <Tile tile={tile} />}
          onPick={(tile) => set(field === "lastKong" ? tile : `${text} ${tile}`.trim())}
        />
      </Field>
      <TileRow tiles={allTilesOf(typed)} />
    </div>
  );
}
