import { formatTiles } from "mahjong-scoring";
import type { VNode } from "preact";
import { tileName } from "../words.js";
import { isRed } from "./kinds.js";
import { PICTURES } from "./pictures.js";
import { Bamboo, Dots } from "./suits.js";

/** A word of more letters is squeezed to the tile's width. */
const LETTERS_THAT_FIT = 5;

function Glyph({ text, y, size, colour }: { text: string; y: number; size: number; colour: string }): VNode {
  return (
    <text x={15} y={y} font-size={size} class={`glyph ${colour}`}>
      {text}
    </text>
  );
}

/** A letter or number for players who read no Chinese. */
function Corner({ text, colour = "black" }: { text: string; colour?: string }): VNode {
  return (
    <text x={5.6} y={9} font-size={8} class={colour}>
      {text}
    </text>
  );
}

function Face({ tile }: { tile: string }): VNode {
  const red = isRed(tile);
  const number = red ? 5 : Number(tile[0]);
  const picture = PICTURES[tile];
  if (picture) {
    const { word, art: Art } = picture;
    return (
      <>
        {tile[1] === "f" && <Corner text={String(((number - 1) % 4) + 1)} colour={number > 4 ? "blue" : "red"} />}
        <g transform="translate(15.5 18)">
          <Art />
        </g>
        <text
          x={15}
          y={36}
          font-size={7}
          class="black"
          textLength={word.length > LETTERS_THAT_FIT ? 25 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {word}
        </text>
      </>
    );
  }
  if (tile[1] === "p") return <Dots number={number} red={red} />;
  if (tile[1] === "s") return <Bamboo number={number} red={red} />;
  if (tile === "5z") return <rect x={7} y={8} width={16} height={24} rx={2} class="line blue frame" />;
  const chinese = formatTiles([tile], "chinese");
  if (tile[1] === "m")
    return (
      <>
        <Corner text={String(number)} colour={red ? "red" : "black"} />
        <Glyph text={chinese.at(-2) ?? ""} y={19.5} size={12.5} colour={red ? "red" : "black"} />
        <Glyph text="萬" y={35} size={15} colour="red" />
      </>
    );
  return (
    <>
      <Corner text={"ESWN GR"[number - 1]} />
      <Glyph text={chinese} y={30} size={21} colour={number === 6 ? "green" : number === 7 ? "red" : "black"} />
    </>
  );
}

/** `mark` is `winning` for the winning tile, and `lacking` for one that the hand does not hold. */
export function Tile({ tile, mark }: { tile: string; mark?: "winning" | "lacking" | false }): VNode {
  const label = tileName(tile) + (mark === "winning" ? ", the winning tile" : "");
  return (
    <svg viewBox="0 0 30 42" class={`tile ${mark || ""}`} role="img" aria-label={label}>
      <rect x={0.5} y={3} width={29} height={38.5} rx={4} class="back" />
      <rect x={0.5} y={0.5} width={29} height={38.5} rx={4} class="face" />
      <Face tile={tile} />
    </svg>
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
