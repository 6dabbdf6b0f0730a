// Which shapes a ruleset plays, and which patterns are tested on each.

import { namedAs } from "../data/names.js";
import type { Supply } from "../hand/setup.js";
import { type Card, expandCard } from "../shapes/card/card.js";
import { compileLines } from "../shapes/card/lines.js";
import { COMPLETE, compileShape, isAmong } from "../shapes/kinds.js";
import type { CompiledShape } from "../shapes/shape.js";
import { compileStandard, STANDARD } from "../shapes/standard.js";
import type { Pattern } from "../types/pattern.js";
import type { Ruleset } from "../types/ruleset.js";
import type { Named } from "../types/text.js";

/** A special shape of the ruleset. One that is not played is still recognised, to tell the player so. */
interface DeclaredShape {
  shape: CompiledShape;
  words: Named;
  played: boolean;
}

export interface Shapes {
  /** Those that are played: first sets and a pair, or a card's lines, and then the special ones. */
  shapes: readonly CompiledShape[];
  declared: readonly DeclaredShape[];
  /** The lines that are on, for the calls that are about a card. */
  card: Card | undefined;
}

/** Whether the pattern makes a reading in this shape good. In an incomplete hand, any that is tested there does. */
export function bringsShape({ shape, appliesTo }: Pattern, { id, role }: Pick<CompiledShape, "id" | "role">): boolean {
  return shape === id || (role === "incomplete" && appliesTo?.includes(id) === true);
}

export function isTestedOn({ shape: own, appliesTo }: Pattern, shape: CompiledShape): boolean {
  return own === shape.id || isAmong(shape, appliesTo ?? (own === undefined ? [COMPLETE] : []));
}

export function compileShapes(ruleset: Ruleset, supply: Supply): Shapes {
  const { handSize } = ruleset;
  const patterns = ruleset.patterns.filter(({ off }) => !off);
  if (ruleset.card) {
    const card = expandCard(
      patterns.filter(({ line }) => line !== undefined),
      supply.copies,
    );
    return { shapes: [compileLines(card)], declared: [], card };
  }
  const declared = Object.entries(ruleset.shapes ?? {}).map(([id, source]): DeclaredShape => {
    const winsWhen = patterns
      .filter((pattern) => bringsShape(pattern, { id, role: "incomplete" }))
      .map(({ when }) => when);
    const shape = compileShape(source, { id, handSize, supply, winsWhen, conditions: ruleset.conditions });
    return { shape, words: namedAs(id, source.name), played: patterns.some((pattern) => bringsShape(pattern, shape)) };
  });
  const special = declared.filter(({ played }) => played).map(({ shape }) => shape);
  return { shapes: [compileStandard({ id: STANDARD, handSize, supply }), ...special], declared, card: undefined };
}
