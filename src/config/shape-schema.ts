// How each kind of shape is checked: its form by a schema, and then its counts.

import { RESERVED_SHAPES } from "../shapes/kinds.js";
import { knittedFaults } from "../shapes/knitted.js";
import { pairsFaults } from "../shapes/pairs.js";
import type { ShapeOf } from "../shapes/shape.js";
import { singlesFaults } from "../shapes/singles.js";
import type { Shape, Singles } from "../types/pattern.js";
import { tileKinds } from "./language-schema.js";
import {
  checked,
  flag,
  list,
  object,
  oneKind,
  oneOf,
  optional,
  record,
  type Schema,
  whole,
  words,
} from "./schema-parts.js";
import { text } from "./text-schema.js";

type FindFaults<Source> = (shape: Source, handSize: number) => string[];

const SHAPE_FAULTS: { [Kind in Shape["kind"]]: FindFaults<ShapeOf<Kind>> } = {
  pairs: pairsFaults,
  singles: singlesFaults,
  knitted: knittedFaults,
  bonus: () => [],
  any: () => [],
};

export function shapeFaults(shape: Shape, handSize: number): string[] {
  return (SHAPE_FAULTS[shape.kind] as FindFaults<Shape>)(shape, handSize);
}

function lettered(least: number, most: number): Schema<readonly string[]> {
  const isWord = (word: string): boolean =>
    /^1?2?3?4?5?6?7?8?9?[abc]$/.test(word) && word.length > least && word.length <= most + 1;
  const word = checked(words(), (given) =>
    isWord(given) ? undefined : `Give ${least} to ${most} rising numbers and then a, b or c, as in 147a.`,
  );
  return list(word, 1, 6);
}

export function shapes(): Schema<Readonly<Record<string, Shape>>> {
  const id = checked(words(), (given) =>
    RESERVED_SHAPES.includes(given) ? `"${given}" has a meaning already. Give the shape another id.` : undefined,
  );
  const name = optional(text());
  const yesOrNo = optional(flag());
  const entry = object<Singles>({
    of: tileKinds(),
    lettered: optional(lettered(1, 9)),
    count: optional(whole(1, 17)),
    apart: optional(whole(1, 8)),
  });
  const shape = oneKind<Shape>({
    pairs: object({ kind: oneOf(["pairs"]), name, pungs: optional(whole(0, 5)), fourAlike: yesOrNo, melds: yesOrNo }),
    singles: object({
      kind: oneOf(["singles"]),
      name,
      singles: list(entry, 1, 16),
      sets: optional(whole(0, 2)),
      melds: yesOrNo,
      pair: yesOrNo,
    }),
    knitted: object({ kind: oneOf(["knitted"]), name, groups: lettered(2, 6) }),
    bonus: object({ kind: oneOf(["bonus"]), name, robbed: yesOrNo }),
    any: object({ kind: oneOf(["any"]), name }),
  });
  return record(id, shape);
}
