import type { VNode } from "preact";
import type { Rack } from "../state/rack.js";
import { TileRow } from "../tiles/tile.js";

/** The rack in small, for the pages that do not edit it. */
export function RackStrip({ rack: { loose, melds, bonus, size } }: { rack: Rack }): VNode | null {
  if (size === 0) return null;
  return (
    <div class="reading felt">
      {[loose, ...melds.map(({ tiles }) => tiles), bonus].map((tiles, place) => (
        <TileRow key={place} tiles={tiles} />
      ))}
    </div>
  );
}
