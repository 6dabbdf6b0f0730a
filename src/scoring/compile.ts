// A ruleset, compiled once into all that the steps consult.

import { printable } from "../errors/wording.js";
import type { Pattern } from "../format/pattern.js";
import type { Ruleset } from "../format/ruleset.js";
import { compileEquipment, type Equipment } from "../hand/equipment.js";
import type { Scope } from "../patterns/conditions.js";
import { appliesTo, compileRows, conditionsOf, listByRound, type Row } from "../patterns/rows.js";
import { makeSieves, type Sieve } from "../patterns/sieve.js";
import type { Bounds } from "../patterns/tally.js";
import { usesRound } from "../patterns/uses-round.js";
import { compileLiability, type LiabilityRules } from "../payments/liability.js";
import { compilePrices, type Prices } from "../payments/shares.js";
import { CARD_LINE, type Card, compileCard } from "../readings/card/card.js";
import { compileShape, STANDARD_SHAPE } from "../readings/shapes.js";
import { checkSanity } from "./sanity.js";

export interface Rules extends Bounds, Scope {
  source: Ruleset;
  id: string;
  unit: string;
  printableUnit: string;
  equipment: Equipment;
  card: Card | undefined;
  /** The rows that are tested on each shape, other than card lines and fallbacks. */
  sievesByShape: ReadonlyMap<string, readonly Sieve<Row>[]>;
  lines: readonly Row[];
  fallbacks: readonly Row[];
  usesRound: boolean;
  prices: Prices;
  liability: LiabilityRules;
}

function roundMatters(ruleset: Ruleset, rows: readonly Row[], { named }: Scope): boolean {
  const varies = (byRound: readonly number[]): boolean => byRound.some((value) => value !== byRound[0]);
  const liabilityConditions = Object.values(ruleset.payments.liability ?? {}).flatMap(({ sets = {}, when }) =>
    [{ groups: sets }, when ?? []].flat(),
  );
  const conditions = [...rows.flatMap(({ source }) => conditionsOf(source)), ...liabilityConditions];
  return (
    varies(listByRound(ruleset.minimum ?? 0)) ||
    rows.some(({ byRound }) => varies(byRound)) ||
    conditions.some((condition) => usesRound(condition, named))
  );
}

export function compileRuleset(ruleset: Ruleset): Rules {
  checkSanity(ruleset);
  const equipment = compileEquipment(ruleset);
  const patterns: readonly Pattern[] = ruleset.patterns.filter(({ off }) => !off);
  const special = Object.entries(ruleset.shapes ?? {})
    .filter(([id]) => patterns.some(({ shape }) => shape === id))
    .map(([id, shape]) => compileShape(id, shape));
  const scope: Scope = {
    shapes: ruleset.card ? [] : [STANDARD_SHAPE, ...special],
    copies: equipment.copies,
    named: new Map(Object.entries(ruleset.conditions ?? {})),
  };
  const rows = compileRows(patterns, ruleset, scope);
  const lines = rows.filter(({ source }) => source.line !== undefined);
  const ordinary = rows.filter(({ source }) => source.line === undefined && !source.fallback);
  const rowsOn = (id: string, onFlower: boolean): Row[] =>
    ordinary.filter(({ source }) => appliesTo(source, id, onFlower));
  const played = ruleset.card ? [{ id: CARD_LINE, onFlower: false }] : scope.shapes;
  const liability = compileLiability(ruleset, scope);
  return {
    shapes: scope.shapes,
    copies: scope.copies,
    named: scope.named,
    source: ruleset,
    id: ruleset.id,
    unit: ruleset.unit,
    printableUnit: printable(ruleset.unit),
    minimumByRound: listByRound(ruleset.minimum ?? 0),
    cap: ruleset.cap ?? undefined,
    equipment,
    card:
      ruleset.card &&
      compileCard(
        lines.map(({ source }) => source),
        equipment.copies,
      ),
    sievesByShape: new Map(played.map(({ id, onFlower }) => [id, makeSieves(rowsOn(id, onFlower))])),
    lines,
    fallbacks: rows.filter(({ source }) => source.fallback),
    usesRound: roundMatters(ruleset, rows, scope),
    prices: compilePrices(ruleset),
    liability,
  };
}
