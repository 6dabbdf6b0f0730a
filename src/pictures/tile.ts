// One tile: its body, and what it bears.

import { FIRST_FLOWER, FIRST_RED_FIVE, rankOf, suitOf, type TileIndex, withoutRed } from "../tiles/tile.js";
import { drawBonus } from "./bonus.js";
import { drawCharacters, drawHonour } from "./characters.js";
import { disc, filled, IVORY, RED } from "./ink.js";
import { drawBamboo, drawDots } from "./suits.js";

export const TILE_WIDTH = 30;
export const TILE_HEIGHT = 42;

/** `winning` for the winning tile, and `lacking` for a tile that the hand does not hold. */
export type TileMark = "winning" | "lacking";

const BACK = "#2f8a6c";
/** A middle tone, so that the edge shows on a white page and on a black one. */
const EDGE = "#9a937f";

function slab(top: number, paint: string): string {
  return `<rect x=".6" y="${top}" width="28.8" height="38.4" rx="4" ${paint}/>`;
}

const BODIES: Readonly<Record<TileMark | "plain", string>> = {
  plain: slab(3.4, `fill="${BACK}"`) + slab(0.6, `fill="${IVORY}" stroke="${EDGE}" stroke-width=".7"`),
  winning: slab(3.4, 'fill="#b97f00"') + slab(0.6, 'fill="#ffeaa3" stroke="#d79a00" stroke-width="1.2"'),
  lacking: slab(0.6, 'fill="#dfe7e3" stroke="#5d6b65" stroke-width="1.2" stroke-dasharray="2.5 2.5"'),
};

export const FACE_DOWN: string =
  slab(3.4, `fill="${IVORY}" stroke="${EDGE}" stroke-width=".7"`) +
  slab(0.6, `fill="${BACK}" stroke="#1f6a51" stroke-width=".7"`);

const SUITS: readonly ((number: number, isRed: boolean) => string)[] = [
  drawCharacters,
  drawDots,
  drawBamboo,
  drawHonour,
];

function drawFace(tile: TileIndex): string {
  const isRed = tile >= FIRST_RED_FIVE;
  const kind = withoutRed(tile);
  if (kind >= FIRST_FLOWER) return drawBonus(kind);
  // The spot tells a red five from a plain one without the help of colour.
  const spot = isRed ? filled(RED, disc(suitOf(kind) === 0 ? 25.4 : 15, 4.8, 1.6)) : "";
  return SUITS[suitOf(kind)](rankOf(kind), isRed) + spot;
}

export function drawTile(tile: TileIndex, mark?: TileMark): string {
  return BODIES[mark ?? "plain"] + drawFace(tile);
}
