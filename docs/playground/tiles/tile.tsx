import { type TileMark, tileSvg } from "mahjong-scoring/pictures";
import type { VNode } from "preact";
import { locale } from "../words/locale.js";
import { nameOfTile } from "../words/names.js";
import { isBonus } from "./kinds.js";

/** Not every player can read the character on an orchid. */
function wordFor(tile: string): string {
  return tile === "3f" ? "Chrys." : nameOfTile(tile).split(" ")[0];
}

export function Tile({ tile, mark }: { tile: string; mark?: TileMark | false }): VNode {
  const picture = tileSvg(tile, { mark: mark || undefined, locale: locale() });
  return (
    <span class={`tile ${mark || ""}`}>
      <span dangerouslySetInnerHTML={{ __html: picture }} />
      {isBonus(tile) && locale() === "en" && <b aria-hidden="true">{wordFor(tile)}</b>}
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
