// The kinds of shape that a ruleset can declare. Sets and a pair, and a card's lines, need no declaring.

import type { Shape } from "../types/pattern.js";
import { compileAny } from "./any.js";
import { compileBonus } from "./bonus.js";
import { CARD_LINE } from "./card/lines.js";
import { compileKnitted } from "./knitted.js";
import { compilePairs } from "./pairs.js";
import type { CompiledShape, ShapeOf, ShapeScope } from "./shape.js";
import { compileSingles } from "./singles.js";
import { STANDARD } from "./standard.js";

type Compile<Source> = (shape: Source, scope: ShapeScope) => CompiledShape;

const SHAPE_KINDS: { [Kind in Shape["kind"]]: Compile<ShapeOf<Kind>> } = {
  pairs: compilePairs,
  singles: compileSingles,
  knitted: compileKnitted,
  bonus: compileBonus,
  any: compileAny,
};

export function compileShape(shape: Shape, scope: ShapeScope): CompiledShape {
  return (SHAPE_KINDS[shape.kind] as Compile<Shape>)(shape, scope);
}

/** Among the names of shapes: every shape of a complete hand. */
export const COMPLETE = "complete";

/** The names that no special shape can have. */
export const RESERVED_SHAPES: readonly string[] = [STANDARD, CARD_LINE, COMPLETE];

export function isAmong({ id, role }: CompiledShape, names: readonly string[]): boolean {
  return names.includes(id) || (role === "complete" && names.includes(COMPLETE));
}
