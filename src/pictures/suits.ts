// Dots and bamboo, on a face 30 wide and 40 high.

import { BLUE, disc, filled, GOLD, GREEN, IVORY, RED, short, stroked } from "./ink.js";

type Spot = [x: number, y: number];
/** A size, where the marks lie, and the first letter of each one's colour. */
type Layout = [size: number, spots: Spot[], colours: string];

const grid = (xs: number[], ys: number[]): Spot[] => ys.flatMap((y) => xs.map((x): Spot => [x, y]));
const slant = (x: number, y: number, down: number): Spot[] => [0, 1, 2].map((n): Spot => [x + n * 7.2, y + n * down]);

const TWO = grid([15], [11.5, 28]);
const FOUR = grid([9, 21], [11.5, 28]);
const NINE = grid([7, 15, 23], [9, 20, 31]);

/** From 2 to 9, with their radius. */
const DOTS: readonly Layout[] = [
  [6.4, TWO, "gb"],
  [4.7, slant(7.8, 9, 11), "brg"],
  [4.9, FOUR, "bggb"],
  [4.4, [...grid([8, 22], [10, 30]), [15, 20]], "bggbr"],
  [4.2, grid([9.5, 20.5], [8.5, 22, 31.5]), "ggrrrr"],
  [3.5, [...slant(7.8, 7, 3.6), ...grid([10.5, 19.5], [24, 32.5])], "gggrrrr"],
  [3.6, grid([10, 20], [7.4, 15.8, 24.2, 32.6]), "bbbbbbbb"],
  [3.5, NINE, "bbbrrrggg"],
];

/** From 2 to 9, with their height. The eight has four more, which lean. */
const STICKS: readonly Layout[] = [
  [12, TWO, "gg"],
  [12, [[15, 11.5], ...grid([9, 21], [28])], "ggg"],
  [12, FOUR, "gggg"],
  [12, [...grid([7, 23], [11.5, 28]), [15, 20]], "ggggr"],
  [12, grid([7, 15, 23], [11.5, 28]), "gggggg"],
  [7.6, [[15, 9], ...grid([7, 15, 23], [20, 31])], "rgggggg"],
  [12, grid([5.6, 24.4], [11.5, 28]), "gggg"],
  [7.6, NINE, "grggrggrg"],
];

const COLOURS: Readonly<Record<string, string>> = { r: RED, g: GREEN, b: BLUE };

/** Draws all the marks of one colour at once, which keeps the text short. */
function byColour([, spots, colours]: Layout, isRed: boolean, draw: (colour: string, spots: Spot[]) => string): string {
  if (isRed) return draw(RED, spots);
  const spotsOf = (letter: string): Spot[] => spots.filter((_, place) => colours[place] === letter);
  return [...new Set(colours)].map((letter) => draw(COLOURS[letter], spotsOf(letter))).join("");
}

/** A stroke of no length, which a round cap makes a dot. */
function points(spots: readonly Spot[]): string {
  return spots.map(([x, y]) => `M${short(x)} ${short(y)}h.01`).join("");
}

function drawWheel(): string {
  const studs = Array.from({ length: 12 }, (_, place): Spot => {
    const angle = (place * Math.PI) / 6;
    return [15 + 9 * Math.cos(angle), 20 + 9 * Math.sin(angle)];
  });
  return (
    stroked(GREEN, 4.4, disc(15, 20, 9)) +
    stroked(IVORY, 1.7, points(studs)) +
    filled(RED, disc(15, 20, 5.6)) +
    stroked(IVORY, 0.9, disc(15, 20, 2.8))
  );
}

export function drawDots(number: number, isRed: boolean): string {
  if (number === 1) return drawWheel();
  const layout = DOTS[number - 2];
  const [radius] = layout;
  return byColour(layout, isRed, (colour, spots) => {
    const ring = (ink: string, part: number): string => stroked(ink, 2 * radius * part, points(spots));
    return ring(colour, 1) + ring(IVORY, 0.62) + ring(colour, 0.42);
  });
}

function drawBird(): string {
  return (
    stroked("#87511d", 1.3, "M13 24V31m-8 1.5 12-2.5") +
    filled(RED, "M9.4 9 4 11l5.2 1.6zM11.5 7.5 12.5 3l1.7 2 2.8-1.5-1.3 4.7z") +
    filled(GREEN, "M9 11c0-6 8-6 8 0 5 2 7 8 5 13l5 11-5-3-1 5-4-11c-7 0-10-7-8-15z") +
    stroked(GOLD, 0.9, "M13.5 15c0 5 3 7.5 6.5 8M16.3 15.5q.4 3.3 3.7 4.5") +
    stroked(IVORY, 1.5, "M12.2 10h.01")
  );
}

function drawSticks(colour: string, spots: readonly Spot[], height: number): string {
  const half = height / 2;
  const fromTop = (left: number, path: string): string =>
    spots.map(([x, y]) => `M${short(x - left)} ${short(y - half)}${path}`).join("");
  return (
    stroked(colour, 3, fromTop(0, `m0 .7v${short(height - 1.4)}`)) +
    stroked(colour, 1.9, fromTop(1.4, `h2.8m0 ${half}h-2.8m0 ${half}h2.8`)) +
    stroked(IVORY, 0.6, fromTop(0, `m0 1.3v${short(half - 2.6)}m0 2.6v${short(half - 2.6)}`))
  );
}

/** The four sticks that make the eight a W above an M, which tells it from the six at a glance. */
function drawLeaningSticks(): string {
  const lean = ([x, y]: Spot, turn: number): string =>
    `<g transform="rotate(${turn} ${x} ${y})">${drawSticks(GREEN, [[x, y]], 10.5)}</g>`;
  return lean([11, 12], 38) + lean([19, 12], -38) + lean([11, 27.5], -38) + lean([19, 27.5], 38);
}

export function drawBamboo(number: number, isRed: boolean): string {
  if (number === 1) return drawBird();
  const layout = STICKS[number - 2];
  const upright = byColour(layout, isRed, (colour, spots) => drawSticks(colour, spots, layout[0]));
  return number === 8 ? drawLeaningSticks() + upright : upright;
}
