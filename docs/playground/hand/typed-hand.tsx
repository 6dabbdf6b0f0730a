// The hand as text. Typing changes the text and nothing else, so a slip or an input method can lose nothing.

import type { VNode } from "preact";
import { Field } from "../controls/field.js";
import { bonusLabel, labelOf } from "../state/draft.js";
import type { FieldFaults } from "../state/faults.js";
import { readInDialects } from "../state/notation.js";
import type { Rack } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { say } from "./words.js";

export function TypedHand({ store, rack, faults }: { store: Store; rack: Rack; faults: FieldFaults }): VNode {
  const { draft, table } = store;
  const { bonusTiles, players } = table.about;
  const hasBonus = (!table.ruleset.card && bonusTiles.length > 0) || draft.bonus !== "";
  const sitting = { seat: draft.seat, players: players === 3 ? 3 : 4 } as const;
  const dialects = rack.typed.tiles.fault ? readInDialects(draft.tiles, sitting) : [];
  const type = (tiles: string, replaced: boolean): void => {
    // The tile that was chosen among the old tiles is not one of the new.
    const winningTile = replaced || tiles === "" ? "" : draft.winningTile;
    store.edit({ ...draft, tiles, winningTile }, "tiles");
  };
  return (
    <>
      <div class="typed">
        <Field
          label={labelOf("tiles")}
          value={draft.tiles}
          placeholder="123m 456p 789s 11z [777z]"
          fault={faults.tiles}
          onInput={type}
        />
        {hasBonus && (
          <Field
            label={bonusLabel(table.about)}
            value={draft.bonus}
            placeholder={bonusTiles.includes("1f") ? say.bonusSample : bonusTiles[0]}
            fault={faults.bonus}
            onInput={(bonus) => store.edit({ ...draft, bonus }, "bonus")}
          />
        )}
      </div>
      <div class="buttons">
        {dialects.map(([dialect, tiles]) => (
          <button key={dialect} type="button" onClick={() => store.edit({ ...draft, tiles })}>
            {say.readAs({ dialect })}
          </button>
        ))}
      </div>
    </>
  );
}
