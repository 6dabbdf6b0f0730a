// Bonus tiles and the joker. Each has a picture and an English word, for players who read no Chinese.

import type { VNode } from "preact";

interface Picture {
  word: string;
  /** Drawn about the origin, within 10 of it. */
  art: () => VNode;
}

function Petals({ count, width, colour }: { count: number; width: number; colour: string }): VNode {
  const angles = Array.from({ length: count }, (_, place) => (360 / count) * place);
  return (
    <>
      {angles.map((angle) => (
        <ellipse key={angle} cy={-5} rx={width} ry={3.9} transform={`rotate(${angle})`} class={colour} />
      ))}
      <circle r={2.3} class="gold" />
    </>
  );
}

/** Paths, each with its classes. */
function paths(...parts: [classes: string, path: string][]): () => VNode {
  return () => (
    <>
      {parts.map(([classes, path]) => (
        <path key={path} class={classes} d={path} />
      ))}
    </>
  );
}

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0 ${r} ${r} 0 1 0 ${-2 * r} 0`;

export const PICTURES: Readonly<Record<string, Picture | undefined>> = {
  "1f": { word: "Plum", art: () => <Petals count={5} width={3.1} colour="pink" /> },
  "2f": {
    word: "Orchid",
    art: paths(
      ["line green", "M0 9V-2M0 9C-1 4-5 2-9 3M0 9c1-5 5-7 9-6"],
      ["purple", "M0-2c-3-3-2-6 0-8 2 2 3 5 0 8 2-4 6-4 8-3-1 3-4 5-8 3-4 2-7 0-8-3 2-1 6-1 8 3z"],
    ),
  },
  "3f": { word: "Chrys.", art: () => <Petals count={12} width={1.2} colour="orange" /> },
  "4f": {
    word: "Bamboo",
    art: paths([
      "green",
      "M-3-9h3v5h-3zm0 6h3v5h-3zm0 6h3v6h-3zM0-3c2-4 6-5 9-5-1 3-5 5-9 5zm0 6c2-3 6-4 9-3-2 3-6 3-9 3zm-3 0c-3 0-6-2-7-5 3 0 6 2 7 5z",
    ]),
  },
  "5f": {
    word: "Spring",
    art: paths(
      ["line green", "M0 9V0M-5 9H5"],
      ["green", "M0 2c-6 1-9-3-9-7 5-1 9 2 9 7zM0 0c0-6 4-9 9-8 0 5-3 8-9 8z"],
    ),
  },
  "6f": {
    word: "Summer",
    art: paths(
      ["orange", disc(0, 0, 4.5)],
      ["line orange", "M0-9v2M0 9V7M-9 0h2M9 0H7M-6.5-6.5-5-5M6.5 6.5 5 5M-6.5 6.5-5 5M6.5-6.5 5-5"],
    ),
  },
  "7f": {
    word: "Autumn",
    art: paths(["red", "M0-10l2.5 5L5-6 4-1l4-2 1 4-4 4H-5l-4-4 1-4 4 2-1-5 2.5 1z"], ["line brown", "M0 0v9"]),
  },
  "8f": {
    word: "Winter",
    art: paths(["line blue", "M0-9V9M-8-4.5l16 9M-8 4.5l16-9M-2.5-8 0-5.5 2.5-8M-2.5 8 0 5.5 2.5 8"]),
  },
  "1a": {
    word: "Cat",
    art: paths(
      ["orange", "M-8-9l5 4h6l5-4V1c0 9-16 9-16 0z"],
      ["black", `${disc(-3.3, 0, 1.2)}${disc(3.3, 0, 1.2)}M-1.4 3h2.8L0 4.8z`],
    ),
  },
  "2a": {
    word: "Rat",
    art: paths(
      ["grey", `M-10 3-4-2C2-7 8-2 7 4H-8z${disc(-3.5, -4, 2.4)}`],
      ["line pink", "M7 3c4 3 0 6-7 5"],
      ["cut", "M-6 1h1"],
    ),
  },
  "3a": {
    word: "Rooster",
    art: paths(
      ["brown", "M-7-4c0-4 5-4 5 0l2 3h2c0-6 6-8 8-3L7-2C7 8-8 8-7-4z"],
      ["red", `M-7-6l-1-3 2 1 1-2 1 2 2-1-1 3z${disc(-7.5, -1.5, 1.3)}`],
      ["line orange", "M-1 6v3h-2M2 6v3M-7-4h-2"],
    ),
  },
  "4a": {
    word: "Centipede",
    art: paths(
      ["line brown", "M-6-4v9M-3-5v9M0-4v9M3-3v9M6-4v9M-8-1l-2-4"],
      [
        "red",
        [
          [-7.5, 0.5],
          [-4, -0.5],
          [-0.5, 0.5],
          [3, 1.5],
          [6.5, 0.5],
        ]
          .map(([x, y]) => disc(x, y, 2.3))
          .join(""),
      ],
    ),
  },
  H: {
    word: "Face",
    art: paths(
      ["gold", disc(0, 0, 8.5)],
      ["black", disc(-3, -2, 1.2) + disc(3, -2, 1.2)],
      ["line red", "M-4 3c2 3 6 3 8 0"],
    ),
  },
  F: { word: "Flower", art: () => <Petals count={6} width={2.7} colour="red" /> },
  J: { word: "Joker", art: paths(["purple", "M0-10l2.9 6.3 6.8.7-5.1 4.6L6 8.3 0 4.9-6 8.3l1.4-6.7L-9.7-3l6.8-.7z"]) },
};
