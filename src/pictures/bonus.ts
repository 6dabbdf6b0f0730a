// Flowers, seasons, animals, the face and the joker.

import { FIRST_FLOWER, isFlower, JOKER, type TileIndex } from "../tiles/tile.js";
import { caption, corner } from "./characters.js";
import { BLACK, BLUE, disc, filled, GOLD, GREEN, placed, RED, stroked } from "./ink.js";

const PINK = "#e0628f";
const PURPLE = "#7a45b0";
const ORANGE = "#e07d12";
const BROWN = "#87511d";
const GREY = "#71787f";

const line = (colour: string, path: string): string => stroked(colour, 1.2, path);

function petals(count: number, width: number, colour: string): string {
  const petal = (place: number): string =>
    `<ellipse cy="-5.2" rx="${width}" ry="3.9" transform="rotate(${(360 / count) * place})"/>`;
  const all = Array.from({ length: count }, (_, place) => petal(place)).join("");
  return `<g fill="${colour}">${all}</g>${filled(GOLD, disc(0, 0, 2.3))}`;
}

function centipede(): string {
  const spine = [2.2, 2.8, 1.8, 0, -1.8, -2.6, -1.8].map((x, place) => [x, 8 - place * 2.5]);
  return (
    stroked(
      BROWN,
      0.7,
      spine
        .slice(0, -1)
        .map(([x, y]) => `M${x} ${y}m-5 1.2 1.6-1.2h6.8l1.6 1.2`)
        .join(""),
    ) +
    stroked(BROWN, 0.7, "M-2.6-8.5-5-10.5M-1-8.5l2.4-2") +
    filled(RED, spine.map(([x, y]) => disc(x, y, 2.1)).join("")) +
    stroked(GOLD, 0.9, "M-2.6-7.4h.01M-1-7.4h.01")
  );
}

/** From the plum to the face, in the order of tiles. Each is drawn about the origin, within 10 of it. */
const ART: readonly (() => string)[] = [
  // Plum, orchid, chrysanthemum and bamboo.
  () => petals(5, 3.1, PINK),
  () =>
    line(GREEN, "M0 9V-2M0 9C-1 4-5 2-9 3M0 9c1-5 5-7 9-6") +
    filled(PURPLE, "M0-2c-3-3-2-6 0-8 2 2 3 5 0 8 2-4 6-4 8-3-1 3-4 5-8 3-4 2-7 0-8-3 2-1 6-1 8 3z") +
    filled(GOLD, disc(0, -2, 1.2)),
  () => petals(12, 1.2, ORANGE),
  () =>
    filled(
      GREEN,
      "M-2-9h3v5h-3zm0 6h3v5h-3zm0 6h3v6h-3zM1-3c2-4 6-5 9-5-1 3-5 5-9 5zm0 6c2-3 6-4 9-3-2 3-6 3-9 3zm-3 0c-3 0-6-2-7-5 3 0 6 2 7 5z",
    ),
  // A shoot, the sun, a maple leaf and a snowflake.
  () => line(GREEN, "M0 9V0M-5 9H5") + filled(GREEN, "M0 2c-6 1-9-3-9-7 5-1 9 2 9 7zM0 0c0-6 4-9 9-8 0 5-3 8-9 8z"),
  () =>
    filled(ORANGE, disc(0, 0, 4.8)) +
    line(ORANGE, "M0-9v2M0 9V7M-9 0h2M9 0H7M-6.5-6.5-5-5M6.5 6.5 5 5M-6.5 6.5-5 5M6.5-6.5 5-5"),
  () => filled(RED, "M0-10l2.5 5L5-6 4-1l4-2 1 4-4 4H-5l-4-4 1-4 4 2-1-5 2.5 1z") + line(BROWN, "M0 0v9"),
  () => {
    const arm = (turn: number): string =>
      `<g transform="rotate(${turn})">${line(BLUE, "M0-9V9M-2.3-7.5 0-5.2 2.3-7.5M-2.3 7.5 0 5.2 2.3 7.5")}</g>`;
    return [0, 60, 120].map(arm).join("");
  },
  // Cat, rat, rooster and centipede.
  () =>
    filled(ORANGE, "M-8-9l5 4h6l5-4V1c0 9-16 9-16 0z") +
    filled(BLACK, `${disc(-3.3, -0.5, 1.2)}${disc(3.3, -0.5, 1.2)}M-1.2 2h2.4L0 3.6z`) +
    stroked(BLACK, 0.5, "M-2 4.6q1.6.8 2-1 .4 1.8 2 1M-4.5 2.6l-5-.6m5 2-4.6 1.5M4.5 2.6l5-.6m-5 2 4.6 1.5"),
  () =>
    line(PINK, "M7 2c4 3 0 7-8 5.5") +
    filled(GREY, "M-9.5 2-4-3C2-8 8-3 7 3H-8z") +
    filled(GREY, disc(-3.5, -4.5, 2.6)) +
    filled(PINK, disc(-3.5, -4.5, 1.4) + disc(-9.2, 2.1, 0.9)) +
    filled(BLACK, disc(-5.4, -0.1, 0.7)),
  () =>
    line(ORANGE, "M-1 5v4h-2M2 5v4H1M-7-4h-2") +
    filled(RED, `M-7-6l-1-3 2 1 1-2 1 2 2-1-1 3z${disc(-7.5, -1.5, 1.3)}`) +
    filled(GREEN, "M2 0c-1-7 6-11 8-4-2-1-3-1-3 0q3 1 2.5 5Q8-1 6 0z") +
    filled(BROWN, "M-7-4c0-4 5-4 5 0l2 3h7C7 8-8 8-7-4z") +
    filled(GOLD, disc(-5, -4.4, 0.7)),
  centipede,
  // The plain flower, the joker's cap and the face.
  () => petals(6, 2.5, RED),
  () =>
    filled(PURPLE, "M-6 6C-6 1-7-1-9-1-7-6-2-3 0 2 2-3 7-6 9-1 7-1 6 1 6 6z") +
    filled(RED, "M-3.5 6C-4-1-2-5 0-8 2-5 4-1 3.5 6z") +
    stroked(GOLD, 2.8, "M-8.7 0h.01M8.7 0h.01M0-8.2h.01") +
    stroked(GOLD, 2, "M-5.5 6.5h11"),
  () =>
    filled(GOLD, disc(0, 0, 8.5)) +
    filled(BLACK, disc(-3, -2, 1.2) + disc(3, -2, 1.2)) +
    line(RED, "M-4 3c2 3 6 3 8 0"),
];

export function drawBonus(tile: TileIndex): string {
  const place = tile - FIRST_FLOWER;
  const art = ART[place]();
  if (tile === JOKER) return placed(15, 17, art, 1.15) + caption("JOKER", PURPLE);
  if (!isFlower(tile)) return placed(15, 20, art, 1.25);
  // The number is that of the seat which the flower or season belongs to.
  return corner((place % 4) + 1, place < 4 ? RED : BLUE) + placed(15, 20.5, art, 1.15);
}
