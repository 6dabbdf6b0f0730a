import { type TileMark, tileSvg } from "mahjong-scoring/pictures";
import type { VNode } from "preact";
import { inWords, tileName } from "../words.js";
import { isBonus } from "./kinds.js";

/** Not every player knows an orchid by sight. */
function wordFor(tile: string): string {
  return tile === "3f" ? "Chrys." : inWords(tileName(tile).split(" ")[0]);
}

export function Tile({ tile, mark }: { tile: string; mark?: TileMark | false }): VNode {
  const picture = tileSvg(tile, { mark: mark || undefined });
  return (
    <span class={`tile ${mark || ""}`}>
      <span dangerouslySetInnerHTML={{ __html: picture }} />
      {isBonus(tile) && <b aria-hidden="true">{wordFor(tile)}</b>}
    </span>
  );
}

export function TileRow({ tiles, mark }: { tiles: readonly string[]; mark?: "lacking" }): VNode {
  return (
    <span class="group">
      {tiles.map((tile, place) => (
        <Tile key={place} tile={tile} mark={mark} />
      ))}
    </span>
  );
}
