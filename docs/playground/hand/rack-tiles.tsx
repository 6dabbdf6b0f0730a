// The tiles that were entered. A tap only selects, so a slip of the finger loses nothing.

import type { ComponentChildren, VNode } from "preact";
import { isWinning, type Place } from "../state/edits.js";
import type { RackMeld } from "../state/notation.js";
import type { Rack } from "../state/rack.js";
import { inTileOrder } from "../tiles/kinds.js";
import { Tile, TileRow } from "../tiles/tile.js";
import { names } from "../words/locale.js";
import { common } from "../words/words.js";
import { say } from "./words.js";

interface RackProps {
  rack: Rack;
  selected?: Place;
  onSelect(place: Place): void;
  onRemove(place: Place): void;
}

function Piece(props: RackProps & { place: Place; children: ComponentChildren }): VNode {
  const { place, selected, onSelect, onRemove, children } = props;
  return (
    <button
      type="button"
      class={place.area === "melds" ? "piece meld" : "piece"}
      aria-pressed={selected?.area === place.area && selected.index === place.index}
      onClick={() => onSelect(place)}
      onKeyDown={({ key }) => (key === "Delete" || key === "Backspace") && onRemove(place)}
    >
      {children}
    </button>
  );
}

function Singles({ area, ...props }: RackProps & { area: "loose" | "bonus" }): VNode {
  const sorted = [...props.rack[area].entries()].sort(([, a], [, b]) => inTileOrder(a, b));
  return (
    <>
      {sorted.map(([index, tile]) => {
        const winning = isWinning(props.rack, { area, index });
        return (
          <Piece key={index} {...props} place={{ area, index }}>
            <Tile tile={tile} mark={winning && "winning"} />
            {winning && (
              <span class="tag" aria-hidden="true">
                {say.wonOn}
              </span>
            )}
          </Piece>
        );
      })}
    </>
  );
}

function caption({ from, kong }: RackMeld): string {
  if (kong === "concealed") return say.concealed;
  const source = from ? say.from({ seat: names().winds[from] }) : say.claimed;
  return kong === "added" ? say.added({ source }) : source;
}

export function RackTiles(props: RackProps): VNode {
  const { size, melds } = props.rack;
  return (
    <fieldset class="rack felt" aria-label={say.rack}>
      {size === 0 && <p class="hint">{say.emptyRack}</p>}
      <Singles {...props} area="loose" />
      {melds.map((meld, index) => (
        <Piece key={index} {...props} place={{ area: "melds", index }}>
          <TileRow tiles={meld.tiles} />
          <small>{caption(meld)}</small>
        </Piece>
      ))}
    </fieldset>
  );
}

/** The buttons for a selected tile have a place of their own at the side, where they are in sight and move no tile. */
export function BonusTray({ children, ...props }: RackProps & { children: ComponentChildren }): VNode | null {
  if (props.rack.bonus.length === 0) return null;
  return (
    <fieldset class="tray felt" aria-label={common.beside}>
      <div class="group">
        <Singles {...props} area="bonus" />
      </div>
      <div class="aside">{children || <small aria-hidden="true">{common.beside}</small>}</div>
    </fieldset>
  );
}
