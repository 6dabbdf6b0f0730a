// The table's tiles, to tap. A narrow screen shows one row at a time, so that each tile stays large enough to touch.

import { parseTiles } from "mahjong-scoring";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../controls/choice.js";
import type { Draft } from "../state/draft.js";
import { addMeld, addTile, goesBeside } from "../state/edits.js";
import type { Rack } from "../state/rack.js";
import { copiesLeft, copiesOf, type MeldKind, meldFrom } from "../state/supply.js";
import type { Table } from "../state/table.js";
import { JOKER } from "../tiles/kinds.js";
import { Tile } from "../tiles/tile.js";

interface PaletteProps {
  draft: Draft;
  rack: Rack;
  table: Table;
  /** What a tap adds, if not one tile. */
  meldKind?: MeldKind;
  onAdd(draft: Draft): void;
}

const BONUS = "Flowers";
const ROWS: readonly [name: string, tiles: string[]][] = [
  ["Characters", parseTiles("1234567890m")],
  ["Dots", parseTiles("1234567890p")],
  ["Bamboo", parseTiles("1234567890s")],
  ["Honours", parseTiles("1234567z J")],
  [BONUS, parseTiles("F 12345678f 1234a H J")],
];

/** Each row is one stop for the Tab key, and the arrow keys move inside the palette. */
function moveFocus(event: KeyboardEvent): void {
  const key = event.currentTarget as HTMLElement;
  const row = key.parentElement as HTMLElement;
  const column = [...row.children].indexOf(key);
  const next = {
    ArrowLeft: key.previousElementSibling,
    ArrowRight: key.nextElementSibling,
    ArrowUp: row.previousElementSibling?.children[column],
    ArrowDown: row.nextElementSibling?.children[column],
  }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

export function Palette({ draft, rack, table, meldKind, onAdd }: PaletteProps): VNode {
  const isSpare = (tile: string, row: string): boolean => tile === JOKER && row === BONUS;
  const isOffered = (tile: string, row: string): boolean =>
    isSpare(tile, row) ? table.about.bonusTiles.includes(tile) : copiesOf(tile, table) > 0;
  const rows = ROWS.map(([name, all]) => ({ name, tiles: all.filter((tile) => isOffered(tile, name)) })).filter(
    ({ tiles }) => tiles.length > 0,
  );
  const [chosen, setChosen] = useState("");
  const shown = (rows.find(({ name }) => name === chosen) ?? rows[0]).name;

  /** The edit that a tap makes, or undefined where the tile cannot be added. */
  const editFor = (tile: string, row: string): (() => Draft) | undefined => {
    if (meldKind) {
      const meld = meldFrom(tile, meldKind, rack, table);
      return meld && (() => addMeld(draft, rack, meld));
    }
    const area = isSpare(tile, row) || goesBeside(tile, table) ? "bonus" : "loose";
    const hasRoom = area === "bonus" || rack.size < table.about.handSize;
    return hasRoom && copiesLeft(tile, rack, table) > 0 ? () => addTile(draft, rack, area, tile) : undefined;
  };

  return (
    <div class="palette">
      <Choice quiet label="Tiles shown" value={shown} options={rows.map(({ name }) => name)} onChange={setChosen} />
      <div class="keys">
        {rows.map(({ name, tiles }) => (
          <div key={name} role="toolbar" aria-label={name} data-shown={name === shown} data-long={tiles.length > 10}>
            {tiles.map((tile, place) => {
              const edit = editFor(tile, name);
              return (
                <button
                  key={tile}
                  type="button"
                  class="piece"
                  aria-disabled={!edit}
                  tabIndex={place === 0 ? 0 : -1}
                  onClick={() => edit && onAdd(edit())}
                  onKeyDown={moveFocus}
                >
                  <span class="unseen">Add </span>
                  <Tile tile={tile} />
                  {isSpare(tile, name) && <span class="tag">set aside</span>}
                </button>
              );
            })}
          </div>
        ))}
      </div>
      <p class="note">
        {meldKind?.chow
          ? "Tap the lowest tile of the chow."
          : meldKind
            ? `Tap the tile of the ${meldKind.name.toLowerCase()}.`
            : `${rack.full ? "The hand is full. " : ""}Tap a tile or meld in the rack to change it.`}
      </p>
    </div>
  );
}
