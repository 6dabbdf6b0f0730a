import { type TileMark, tileSvg } from "mahjong-scoring/pictures";
import type { VNode } from "preact";

export function Tile({ tile, mark }: { tile: string; mark?: TileMark | false }): VNode {
  const picture = tileSvg(tile, { mark: mark || undefined });
  return <span class="tile" dangerouslySetInnerHTML={{ __html: picture }} />;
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
