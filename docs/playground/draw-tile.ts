// Tile faces as SVG, on a face 30 wide and 40 high.

import { formatTiles } from "mahjong-scoring";
import { svg } from "./dom.js";

type Spot = [x: number, y: number];

const grid = (xs: number[], ys: number[]): Spot[] => ys.flatMap((y) => xs.map((x): Spot => [x, y]));

/** Where the dots or sticks of each number lie. */
const SPOTS: readonly Spot[][] = [
  [[15, 20]],
  grid([15], [12, 28]),
  [
    [8, 9],
    [15, 20],
    [22, 31],
  ],
  grid([9, 21], [12, 28]),
  [...grid([8, 22], [9, 31]), [15, 20]],
  grid([9.5, 20.5], [9, 20, 31]),
  [[15, 9], ...grid([7, 15, 23], [20, 31])],
  [...grid([7, 15, 23], [9, 31]), ...grid([11, 19], [20])],
  grid([7, 15, 23], [9, 20, 31]),
];
const DOT_RADII: readonly number[] = [10, 6, 4.6, 4.8, 4.3, 4.2, 3.2, 3.2, 3.2];

function colourAt([, y]: Spot, number: number, usual: string): string {
  return number % 2 === 1 && y === (number === 7 ? 9 : 20) ? "red" : usual;
}

function drawDots(number: number): SVGElement[] {
  const r = DOT_RADII[number - 1];
  return SPOTS[number - 1].flatMap((spot) => [
    svg("circle", { cx: spot[0], cy: spot[1], r, class: colourAt(spot, number, "blue") }),
    svg("circle", { cx: spot[0], cy: spot[1], r: r * 0.5, class: "ring" }),
  ]);
}

function drawSticks(number: number): SVGElement[] {
  const [width, height] = number === 1 ? [7, 28] : number === 2 || number === 4 ? [4.4, 13] : [4, 9.4];
  return SPOTS[number - 1].flatMap((spot) => [
    svg("rect", {
      x: spot[0] - width / 2,
      y: spot[1] - height / 2,
      width,
      height,
      rx: width / 2.6,
      class: number === 1 ? "green" : colourAt(spot, number, "green"),
    }),
    svg("path", { d: `M${spot[0] - width / 2} ${spot[1]}h${width}`, class: "ring" }),
  ]);
}

function write(text: string, y: number, size: number, colour: string): SVGElement {
  return svg("text", { x: 15, y, "font-size": size, class: colour }, text);
}

/** A letter or number for players who do not read Chinese, and for devices that cannot show it. */
function corner(text: string): SVGElement {
  return svg("text", { x: 5.5, y: 8.5, "font-size": 7.5, class: "grey" }, text);
}

function drawFace(tile: string): SVGElement[] {
  const number = Number(tile[0]) || 5;
  const chinese = formatTiles([tile], "chinese");
  if (tile === "J") return [write("★", 20, 16, "blue"), write("JOKER", 32, 7.5, "blue")];
  if (tile === "F")
    return [
      ...grid([10, 20], [15, 25]).map(([cx, cy]) => svg("circle", { cx, cy, r: 6, class: "red" })),
      svg("circle", { cx: 15, cy: 20, r: 3.5, class: "gold" }),
    ];
  if (tile === "5z") return [svg("rect", { x: 7, y: 8, width: 16, height: 24, rx: 2, class: "frame" })];
  if (tile[1] === "p") return drawDots(number);
  if (tile[1] === "s") return drawSticks(number);
  if (tile[1] === "m")
    return [corner(String(number)), write(chinese.at(-2) ?? "", 20, 13, "black"), write("萬", 35, 15, "red")];
  if (tile[1] === "z")
    return [
      corner("ESWN GR"[number - 1]),
      write(chinese, 29, 21, number === 6 ? "green" : number === 7 ? "red" : "black"),
    ];
  const colour = tile[1] === "a" ? "brown" : number <= 4 ? "red" : "blue";
  return [corner(String(((number - 1) % 4) + 1)), write(chinese.slice(-1), 29, 19, colour)];
}

export function nameOf(tile: string): string {
  return formatTiles([tile], "english");
}

export function drawTile(tile: string, winning = false): SVGElement {
  return svg(
    "svg",
    {
      viewBox: "0 0 30 43",
      class: winning ? "tile winning" : "tile",
      role: "img",
      "aria-label": nameOf(tile) + (winning ? ", the winning tile" : ""),
    },
    svg("rect", { x: 0.5, y: 3, width: 29, height: 39.5, rx: 4, class: "back" }),
    svg("rect", { x: 0.5, y: 0.5, width: 29, height: 39, rx: 4, class: "face" }),
    ...drawFace(tile),
  );
}
