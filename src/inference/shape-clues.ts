// What each shape says of a hand's pieces.

import type { Rules } from "../compile/rules.js";
import type { TileGroup } from "../hand/group.js";
import { listKnits, setsBeside } from "../shapes/knitted.js";
import type { ShapeOf } from "../shapes/shape.js";
import { listQuotas } from "../shapes/singles.js";
import { FIRST_DRAGON, FIRST_WIND, JOKER } from "../tiles/tile.js";
import { DRAGONS, WIND_TILES } from "../tiles/tile-set.js";
import type { Shape } from "../types/pattern.js";
import { ALWAYS, allOf, anyOf, atLeast, type Clue, count, exactly, flag, NONE, number } from "./clue.js";
import type { PieceSet } from "./piece-set.js";
import type { Stock } from "./stock.js";

type ClueOf<Source> = (shape: Source, stock: Stock, rules: Rules) => Clue;

function upTo(pieces: PieceSet, max: number): Clue {
  return count(pieces, { min: 0, max });
}

function setsIn({ setup }: Rules): number {
  return Math.floor(setup.handSize / 3);
}

/** A complete hand has just these groups, and the winning tile lies in one. */
function madeOf(stock: Stock, ...parts: [PieceSet, number][]): Clue {
  const groups = parts.reduce((all, [pieces]) => all.union(pieces), parts[0][0]);
  const total = parts.reduce((sum, [, some]) => sum + some, 0);
  return allOf([
    count(stock.groups.without(groups), NONE),
    count(stock.passing({ winning: true }), exactly(1)),
    ...parts.map(([pieces, some]) => count(pieces, exactly(some))),
    upTo(groups, total),
  ]);
}

/** So many pairs, pungs and kongs of one tile. Jokers lift that for suit tiles, but never make a fifth honour. */
function alikeLimit(most: number, stock: Stock, { supply }: Rules): Clue {
  const ofSuited = supply.copies[JOKER] > 0 ? Infinity : most;
  return allOf([
    { type: "copies", pieces: stock.alike, most: (tile) => (tile < FIRST_WIND ? ofSuited : most) },
    upTo(stock.alike.intersection(stock.holding(WIND_TILES)), most * (FIRST_DRAGON - FIRST_WIND)),
    upTo(stock.alike.intersection(stock.holding(DRAGONS)), most * DRAGONS.size),
  ]);
}

function standardClue(stock: Stock, rules: Rules): Clue {
  const groups = madeOf(stock, [stock.passing({ kind: "pair" }), 1], [stock.sets, setsIn(rules)]);
  return allOf([groups, alikeLimit(1, stock, rules)]);
}

const pairsClue: ClueOf<ShapeOf<"pairs">> = ({ pungs = 0, fourAlike, melds }, stock, rules) =>
  allOf([
    madeOf(
      stock,
      [stock.passing({ kind: "pair" }), (rules.setup.handSize - 3 * pungs) / 2],
      [stock.passing({ kind: "pung" }), pungs],
    ),
    melds ? ALWAYS : count(stock.melds, NONE),
    alikeLimit(fourAlike ? 2 : 1, stock, rules),
  ]);

const singlesClue: ClueOf<ShapeOf<"singles">> = (shape, stock) => {
  const { sets = 0, melds, pair = true } = shape;
  const pairs = stock.passing({ kind: "pair" });
  const lone = stock.passing({ kind: "single" }).union(pairs);
  return allOf([
    anyOf(
      listQuotas(shape).map((quotas) =>
        madeOf(
          stock,
          [stock.sets, sets],
          ...quotas.map(({ kinds, count: some }): [PieceSet, number] => [
            lone.intersection(stock.holding(kinds)),
            some,
          ]),
        ),
      ),
    ),
    count(pairs, exactly(Number(pair))),
    { type: "copies", pieces: lone, most: () => 1 },
    melds ? ALWAYS : count(stock.melds, NONE),
  ]);
};

const knittedClue: ClueOf<ShapeOf<"knitted">> = (shape, stock, rules) => {
  const knitted = stock.passing({ kind: "knitted" });
  const holds = ({ tile }: TileGroup): Clue => count(knitted.intersection(stock.from[tile]), atLeast(1));
  return allOf([
    madeOf(
      stock,
      [knitted, shape.groups.length],
      [stock.passing({ kind: "pair" }), 1],
      [stock.sets, setsBeside(shape, rules.setup.handSize)],
    ),
    anyOf(listKnits(shape, rules.supply).map(({ groups }) => allOf(groups.map(holds)))),
  ]);
};

/** Melds, and single tiles. With `pungs`, concealed pungs too. */
export function looseClue(stock: Stock, rules: Rules, pungs = false): Clue {
  const sets = pungs ? stock.melds.union(stock.passing({ kind: "pung" })) : stock.melds;
  const others = stock.groups.without(sets).without(stock.passing({ kind: "single" }));
  return allOf([count(others, NONE), upTo(sets, setsIn(rules)), alikeLimit(1, stock, rules)]);
}

const SHAPE_CLUES: { [Kind in Shape["kind"]]: ClueOf<ShapeOf<Kind>> } = {
  pairs: pairsClue,
  singles: singlesClue,
  knitted: knittedClue,
  bonus: ({ robbed }, stock, rules) =>
    allOf([
      looseClue(stock, rules),
      count(stock.passing({ winning: true }), NONE),
      robbed ? ALWAYS : flag("self-drawn", true),
    ]),
  any: (_, stock, rules) => looseClue(stock, rules, true),
};

/** That the hand is in one of the shapes that are played. */
export function shapesClue(stock: Stock, rules: Rules): Clue {
  const clueOf = (id: string, place: number): Clue => {
    if (place === 0) return rules.card ? ALWAYS : standardClue(stock, rules);
    const source = rules.source.shapes?.[id] as Shape;
    return (SHAPE_CLUES[source.kind] as ClueOf<Shape>)(source, stock, rules);
  };
  return anyOf(rules.shapes.map(({ id }, place) => allOf([number("shape", exactly(place)), clueOf(id, place)])));
}

/** The groups that only the ruleset's special shapes have. */
export function listWrittenGroups({ source, supply }: Rules): TileGroup[] {
  const knits = Object.values(source.shapes ?? {}).flatMap((shape) =>
    shape.kind === "knitted" ? listKnits(shape, supply) : [],
  );
  return [...new Map(knits.flatMap(({ groups }) => groups).map((group) => [group.ids.join(), group])).values()];
}
