// What a schema cannot see: whether a ruleset's sound parts make sense together.

import { compileRuleset } from "../compile/rules.js";
import { compileSupply } from "../compile/setup.js";
import { alternativesOf } from "../data/condition-parts.js";
import { MOST_PATTERNS } from "../input/limits.js";
import { ScoringError } from "../input/scoring-error.js";
import { LINE_TILES } from "../shapes/card/notation.js";
import { compileKinds } from "../tiles/tile-kinds.js";
import { BONUS_TILES, NO_TILES, PLAYING, type TileSet } from "../tiles/tile-set.js";
import type { Condition, TileKinds } from "../types/condition.js";
import type { Pattern } from "../types/pattern.js";
import type { Ruleset } from "../types/ruleset.js";
import { judgeLines } from "./card-lines.js";
import { mostMoney, mostUncapped } from "./ceiling.js";
import { type Fault, faultsAt, type Path } from "./faults.js";
import { gameFaults } from "./game-rules-schema.js";
import { linksSets } from "./language-schema.js";
import { paymentFaults } from "./payment-faults.js";
import { TOO_MANY_PATTERNS } from "./plain-data.js";
import { allPatterns, conditionFaults, type Locate, replacementFaults } from "./references.js";
import { shapeFaults } from "./shape-schema.js";
import { weightFaults, workFaults } from "./work.js";

const NO_LIMIT = '"limit" needs the ruleset to have a cap or a limit.';

/** Whether these kinds are the same for every seat and round, and all among those. */
function areAll(source: TileKinds | undefined, allowed: TileSet): boolean {
  const { always, bySeatAndRound } = compileKinds(source);
  return bySeatAndRound === undefined && always.isWithin(allowed);
}

function hasLimit({ cap, limit }: Ruleset): boolean {
  return (cap ?? limit) !== undefined;
}

function isLink(test: Condition | undefined): boolean {
  return typeof test === "object" && "combo" in test && linksSets(test.combo) && test.is === undefined;
}

function patternFaults(
  { value, shape, appliesTo, line, concealed, jokerless, fallback, pool, each }: Pattern,
  ruleset: Ruleset,
  path: Path,
): Fault[] {
  const isLine = line !== undefined;
  return faultsAt(
    path,
    [value === "limit" && !hasLimit(ruleset), NO_LIMIT],
    [isLine && !ruleset.card, "Only a ruleset with card can have a line."],
    [shape !== undefined && ruleset.card !== undefined, "A ruleset with card has lines, not shapes."],
    [
      concealed !== undefined && !isLine,
      'concealed is for a card line. For a closed hand, test { "groups": { "claimed": true }, "is": 0 }.',
    ],
    [jokerless !== undefined && !isLine, "jokerless is for a card line."],
    [isLine && (shape ?? appliesTo) !== undefined, "A line takes no shape or appliesTo."],
    [
      pool !== undefined && !alternativesOf(each).every(isLink),
      'A pattern in a pool links sets. Give it each, with a combo of chows, pungs or kongs, or an any of such combos, and no "is".',
    ],
    [fallback && (isLine || shape !== undefined), "A fallback cannot make a shape or be a line."],
  );
}

/** They only add up, so of a pattern's fields they have no use for those that choose among patterns or shapes. */
function fuFaults({ patterns, fu }: Ruleset, locate: Locate): Fault[] {
  const ids = new Set(patterns.map(({ id }) => id));
  const unused = ["shape", "line", "multiplies", "pool", "displaces", "alone", "qualifies", "fallback"] as const;
  return (fu?.patterns ?? []).flatMap((pattern) => {
    const repeated = ids.has(pattern.id);
    ids.add(pattern.id);
    return faultsAt(
      locate(pattern.id),
      [repeated, "The id is a duplicate. Give each pattern its own."],
      [unused.some((key) => pattern[key] !== undefined), `A pattern of fu takes none of ${unused.join(", ")}.`],
    );
  });
}

/** A card line, and the path of its pattern. */
export type LocatedLine = [Path, string];

/** The lines share one card's limits. */
export function lineFaults(lines: readonly LocatedLine[], ruleset: Ruleset): Fault[] {
  const messages = judgeLines(
    lines.map(([, line]) => line),
    compileSupply(ruleset).copies,
  );
  return lines.flatMap(([path], place) => faultsAt([...path, "line"], [messages[place] !== "", messages[place]]));
}

function cardFaults(ruleset: Ruleset, locate: Locate): Fault[] {
  if (!ruleset.card) return [];
  const lines = ruleset.patterns.flatMap(({ id, line }): LocatedLine[] =>
    line === undefined ? [] : [[locate(id), line]],
  );
  return [
    ...faultsAt(["handSize"], [ruleset.handSize !== LINE_TILES, `A card's hands have ${LINE_TILES} tiles.`]),
    ...faultsAt(
      ["tiles", "bonus"],
      [!areAll(ruleset.tiles?.bonus, NO_TILES), "A ruleset with card has no bonus tiles."],
    ),
    ...faultsAt(
      ["tiles", "jokers"],
      [ruleset.tiles?.jokers !== undefined, "A ruleset with card has its jokers in card."],
    ),
    ...faultsAt(["tiles", "voidSuit"], [ruleset.tiles?.voidSuit, "A ruleset with card has no void suit."]),
    ...faultsAt(["patterns"], [lines.length === 0, "A ruleset with card needs a pattern with a line."]),
    ...lineFaults(lines, ruleset),
  ];
}

function compiledFaults(ruleset: Ruleset, path: Path): Fault[] {
  const tooHeavy = weightFaults(ruleset);
  if (tooHeavy.length > 0) return tooHeavy;
  const rules = compileRuleset(ruleset);
  const tooMuchWork = workFaults(rules);
  if (tooMuchWork.length > 0) return tooMuchWork;
  const uncapped = mostUncapped(rules);
  return faultsAt(
    path,
    [uncapped > Number.MAX_SAFE_INTEGER, "A total could pass the limit of 2^53. Lower the values."],
    [
      mostMoney(rules, uncapped) > Number.MAX_SAFE_INTEGER,
      "Payments could pass the limit of 2^53, where sums stop being exact. Set a lower cap, stake or payout.",
    ],
  );
}

export interface Blame {
  locate: Locate;
  /** Where to report payments that are too large. */
  money: Path;
  /** Faulty parts were taken out, so the rest may refer to nothing and fail to compile. */
  incomplete: boolean;
}

/** The faults that nothing added to the ruleset could mend, and that take no compiling to find. */
export function partFaults(ruleset: Ruleset, locate: Locate): Fault[] {
  const { shapes = {}, tiles, payments, handSize } = ruleset;
  const penalty = payments?.falseWin;
  return [
    ...allPatterns(ruleset).flatMap((pattern) => patternFaults(pattern, ruleset, locate(pattern.id))),
    ...fuFaults(ruleset, locate),
    ...Object.entries(shapes).flatMap(([id, shape]) =>
      (handSize ? shapeFaults(shape, handSize) : []).map((message) => ({ path: ["shapes", id], message })),
    ),
    ...faultsAt(
      ["tiles", "bonus"],
      [
        !areAll(tiles?.bonus, BONUS_TILES.union(PLAYING)),
        "Give only flowers, seasons, animals, H, spare-joker, and suit tiles or honours that may be set aside.",
      ],
    ),
    ...faultsAt(["tiles", "without"], [!areAll(tiles?.without, PLAYING), "Give only suit tiles and honours."]),
    ...faultsAt(
      ["payments", "falseWin"],
      [penalty && "total" in penalty && penalty.total === "limit" && !hasLimit(ruleset), NO_LIMIT],
    ),
    ...conditionFaults(ruleset, locate),
  ];
}

export function consistencyFaults(ruleset: Ruleset, { locate, money, incomplete }: Blame): Fault[] {
  const { payments, handSize } = ruleset;
  if (allPatterns(ruleset).length > MOST_PATTERNS) return [{ path: ["patterns"], message: TOO_MANY_PATTERNS }];
  const faults = [
    ...partFaults(ruleset, locate),
    ...cardFaults(ruleset, locate),
    ...(payments ? paymentFaults(ruleset) : []),
    ...gameFaults(ruleset),
  ];
  const cycles = replacementFaults(ruleset, locate);
  if (faults.length > 0 || !payments || !handSize) return [...faults, ...cycles];
  try {
    return [...cycles, ...compiledFaults(ruleset, money)];
  } catch (error) {
    if (!(error instanceof ScoringError)) throw error;
    return incomplete ? cycles : [...cycles, { path: [], message: error.message }];
  }
}
