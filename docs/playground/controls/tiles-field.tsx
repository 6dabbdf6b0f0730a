import type { VNode } from "preact";
import { readTyped } from "../state/notation.js";
import { allTilesOf } from "../state/rack.js";
import { Tile, TileRow } from "../tiles/tile.js";
import { common } from "../words/words.js";
import { Field } from "./field.js";
import { Menu } from "./menu.js";

interface TilesFieldProps {
  label: string;
  value: string;
  choices: readonly string[];
  /** A tile that is picked takes the place of the last. */
  holdsOne?: boolean;
  fault?: string;
  onChange(text: string, wasTyped: boolean): void;
}

/** A few tiles outside the hand, typed or picked from `choices`. */
export function TilesField({ label, value, choices, holdsOne, fault, onChange }: TilesFieldProps): VNode {
  const typed = readTyped(value);
  return (
    <div class="tiles-field">
      <Field label={label} value={value} fault={typed.fault ?? fault} onInput={(text) => onChange(text, true)}>
        <Menu
          ofTiles
          label={common.addTo({ field: label })}
          short={common.add}
          items={[...new Set(choices)]}
          draw={(tile) => <Tile tile={tile} />}
          onPick={(tile) => onChange(holdsOne ? tile : `${value} ${tile}`.trim(), false)}
        />
      </Field>
      <TileRow tiles={allTilesOf(typed)} />
    </div>
  );
}
