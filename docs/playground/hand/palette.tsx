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
import { isBonus } from "../tiles/kinds.js";
import { Tile } from "../tiles/tile.js";
import { names } from "../words/locale.js";
import { common } from "../words/words.js";
import { say } from "./words.js";

interface PaletteProps {
  draft: Draft;
  rack: Rack;
  table: Table;
  /** What a tap adds, if not one tile. */
  meldKind?: MeldKind;
  onAdd(draft: Draft): void;
}

const ROWS = {
  characters: parseTiles("1234567890m"),
  dots: parseTiles("1234567890p"),
  bamboo: parseTiles("1234567890s"),
  honours: parseTiles("1234567z J"),
  flowers: parseTiles("F 12345678f 1234a H"),
};

type Row = keyof typeof ROWS;

/** The last row also has any tile of the others that may be set aside, such as a spare joker or a north. */
function listRows(table: Table): { row: Row; tiles: string[] }[] {
  const spares = [...new Set(table.about.bonusTiles)].filter((tile) => !isBonus(tile));
  return (Object.keys(ROWS) as Row[])
    .map((row) => ({
      row,
      tiles: [...ROWS[row].filter((tile) => copiesOf(tile, table) > 0), ...(row === "flowers" ? spares : [])],
    }))
    .filter(({ tiles }) => tiles.length > 0);
}

function hintFor(meldKind: MeldKind | undefined, { full }: Rack): string {
  if (!meldKind) return full ? say.hintFull : say.hintTile;
  return meldKind.id === "chow" ? say.hintChow : meldKind.id === "concealed" ? say.hintConcealed : say.hintMeld;
}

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
  const isSpare = (tile: string, row: Row): boolean => row === "flowers" && !isBonus(tile) && tile !== "F";
  const rows = listRows(table);
  const [chosen, setChosen] = useState<Row>();
  const shown = (rows.find(({ row }) => row === chosen) ?? rows[0]).row;
  const nameOf = (row: Row): string => {
    if (row === "flowers") return rows.at(-1)?.tiles.every((tile) => isSpare(tile, row)) ? say.spares : say.flowers;
    return row === "honours" ? say.honours : names().suits[row];
  };

  /** The edit that a tap makes, or undefined where the tile cannot be added. */
  const editFor = (tile: string, row: Row): (() => Draft) | undefined => {
    if (meldKind) {
      const meld = isSpare(tile, row) ? undefined : meldFrom(tile, meldKind, rack, table);
      return meld && (() => addMeld(draft, rack, meld));
    }
    const area = isSpare(tile, row) || goesBeside(tile, table) ? "bonus" : "loose";
    const hasRoom = area === "bonus" || rack.size < table.about.handSize;
    return hasRoom && copiesLeft(tile, rack, table) > 0 ? () => addTile(draft, rack, area, tile) : undefined;
  };

  return (
    <div class="palette">
      <Choice
        quiet
        label={say.tilesShown}
        value={shown}
        options={rows.map(({ row }) => row)}
        nameOf={nameOf}
        onChange={setChosen}
      />
      <div class="keys">
        {rows.map(({ row, tiles }) => (
          <div
            key={row}
            role="toolbar"
            aria-label={nameOf(row)}
            data-shown={row === shown}
            data-long={tiles.length > 10}
          >
            {tiles.map((tile, place) => {
              const edit = editFor(tile, row);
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
                  <span class="unseen">{common.add} </span>
                  <Tile tile={tile} />
                  {isSpare(tile, row) && <span class="tag">{say.setAside}</span>}
                </button>
              );
            })}
          </div>
        ))}
      </div>
      <p class="note">{hintFor(meldKind, rack)}</p>
    </div>
  );
}
