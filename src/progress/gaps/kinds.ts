// The distance of each kind of shape. It stands apart from `shapes/kinds.ts` so that a bundle of `score` has none of it.

import type { Rules } from "../../compile/rules.js";
import type { ShapeOf, ShapeScope } from "../../shapes/shape.js";
import { STANDARD } from "../../shapes/standard.js";
import type { Shape } from "../../types/pattern.js";
import { measureKnitted } from "./knitted.js";
import { measurePairs } from "./pairs.js";
import type { Measure } from "./position.js";
import { measureSingles } from "./singles.js";
import { measureStandard } from "./standard.js";

type MakeMeasure<Source> = (shape: Source, scope: ShapeScope) => Measure | undefined;

const MEASURES: { [Kind in Shape["kind"]]: MakeMeasure<ShapeOf<Kind>> } = {
  pairs: measurePairs,
  singles: measureSingles,
  knitted: measureKnitted,
  // These two win without a complete hand.
  bonus: () => undefined,
  any: () => undefined,
};

/** For a game of sets. Sets and a pair come first: they are most often the nearest, which spares the other searches. */
export function listMeasures({ source, supply, declared }: Rules): Measure[] {
  const scopeOf = (id: string): ShapeScope => ({ id, handSize: source.handSize, supply });
  const special = Object.entries(source.shapes ?? {})
    .filter(([id]) => declared.some(({ shape, played }) => played && shape.id === id))
    .flatMap(([id, shape]) => (MEASURES[shape.kind] as MakeMeasure<Shape>)(shape, scopeOf(id)) ?? []);
  return [measureStandard(scopeOf(STANDARD)), ...special];
}
