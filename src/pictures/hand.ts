// Lays the parts of a hand out in one row.

import { placed, short, stroked } from "./ink.js";
import type { Part } from "./parts.js";
import { drawTile, FACE_DOWN, TILE_HEIGHT, TILE_WIDTH } from "./tile.js";

const GAP = 8;
/** The room above the row, into which the winning tile rises, and below it, for the line under a claimed meld. */
const RISE = 4;
const FOOT = 5;
export const HAND_HEIGHT: number = RISE + TILE_HEIGHT + FOOT;

/** The ends lie face down. The two that show differ if they can, so that no red five or joker is hidden. */
function drawConcealedKong({ tiles }: Part): string[] {
  const [first, second = first] = [...new Set(tiles)].sort((a, b) => b - a);
  return [FACE_DOWN, drawTile(second), drawTile(first), FACE_DOWN];
}

function drawPart(part: Part, left: number): string {
  const { role, tiles, wonAt } = part;
  const drawn =
    role === "declared"
      ? drawConcealedKong(part)
      : tiles.map((tile, place) => drawTile(tile, place === wonAt ? "winning" : undefined));
  const row = drawn.map((marks, place) => placed(left + place * TILE_WIDTH, place === wonAt ? 0 : RISE, marks));
  const underline = `M${short(left + 3)} ${HAND_HEIGHT - 1.5}h${tiles.length * TILE_WIDTH - 6}`;
  return row.join("") + (role === "claimed" ? stroked("#8b8f98", 2, underline) : "");
}

export function drawHand(parts: readonly Part[]): { width: number; marks: string } {
  let width = 0;
  let marks = "";
  for (const part of parts) {
    if (width > 0) width += part.role === "bonus" ? 2 * GAP : GAP;
    marks += drawPart(part, width);
    width += part.tiles.length * TILE_WIDTH;
  }
  return { width, marks };
}
