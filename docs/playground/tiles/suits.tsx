// Dots and bamboo, on a face 30 wide and 40 high.

import type { VNode } from "preact";

type Spot = [x: number, y: number];

const grid = (xs: number[], ys: number[]): Spot[] => ys.flatMap((y) => xs.map((x): Spot => [x, y]));
const slant = (x: number, y: number, down: number): Spot[] => [0, 1, 2].map((n): Spot => [x + n * 7.2, y + n * down]);

const TWO = grid([15], [12, 28]);
const FOUR = grid([9, 21], [12, 28]);
const FIVE: Spot[] = [...grid([8, 22], [10, 30]), [15, 20]];
const NINE = grid([7, 15, 23], [9, 20, 31]);

/** For each number: the radius, where the dots lie, and the first letter of each one's colour. */
const DOTS: readonly [number, Spot[], string][] = [
  [10.5, [[15, 20]], "r"],
  [6, TWO, "gb"],
  [4.7, slant(7.8, 9, 11), "brg"],
  [4.9, FOUR, "bggb"],
  [4.4, FIVE, "bggbr"],
  [4.2, grid([9.5, 20.5], [8.5, 22, 31.5]), "ggrrrr"],
  [3.5, [...slant(7.8, 7, 3.6), ...grid([10.5, 19.5], [24, 32.5])], "gggrrrr"],
  [3.6, grid([10, 20], [7.4, 15.8, 24.2, 32.6]), "bbbbbbbb"],
  [3.5, NINE, "bbbrrrggg"],
];

/** The same for the sticks of 2 to 9, with their height. */
const STICKS: readonly [number, Spot[], string][] = [
  [14, TWO, "gg"],
  [14, [[15, 12], ...grid([9, 21], [28])], "ggg"],
  [14, FOUR, "gggg"],
  [13, [...grid([7, 23], [12, 28]), [15, 20]], "ggggr"],
  [14, grid([7, 15, 23], [12, 28]), "gggggg"],
  [9.6, [[15, 9], ...grid([7, 15, 23], [20, 31])], "rgggggg"],
  [14, grid([6, 12, 18, 24], [12, 28]), "gggggggg"],
  [9.6, NINE, "grggrggrg"],
];

const COLOURS: Readonly<Record<string, string>> = { r: "red", g: "green", b: "blue" };

export function Dots({ number, red }: { number: number; red: boolean }): VNode {
  const [radius, spots, colours] = DOTS[number - 1];
  return (
    <>
      {spots.map(([x, y], place) => (
        <g key={`${x} ${y}`}>
          <circle cx={x} cy={y} r={radius} class={red ? "red" : COLOURS[colours[place]]} />
          <circle cx={x} cy={y} r={radius * 0.52} class="cut" />
        </g>
      ))}
    </>
  );
}

function Bird(): VNode {
  return (
    <>
      <path class="green" d="M9 11c0-6 8-6 8 0 5 2 7 8 5 13l5 11-5-3-1 5-4-11c-7 0-10-7-8-15z" />
      <path class="red" d="M9.4 9 4 11l5.2 1.6zM12 6.8 13 3l1.5 2 2.5-1.5-1.3 4z" />
      <path class="cut" d="M13.5 15c0 5 3 7.5 7 8M12 10.2h1.2" />
      <path class="line brown" d="M13 25.5V31m-8 1.5 12-2.5" />
    </>
  );
}

export function Bamboo({ number, red }: { number: number; red: boolean }): VNode {
  if (number === 1) return <Bird />;
  const [height, spots, colours] = STICKS[number - 2];
  return (
    <>
      {spots.map(([x, y], place) => (
        <g key={`${x} ${y}`} class={red ? "red" : COLOURS[colours[place]]}>
          <rect x={x - 1.5} y={y - height / 2} width={3} height={height} rx={1} />
          {[-1, 0, 1].map((joint) => (
            <rect key={joint} x={x - 2.4} y={y - 1 + joint * (height / 2 - 1)} width={4.8} height={2} rx={1} />
          ))}
        </g>
      ))}
    </>
  );
}
