// What a schema cannot see: whether a ruleset's sound parts make sense together.

import { MOST_PATTERNS } from "../errors/limits.js";
import { ScoringError } from "../errors/scoring-error.js";
import type { TileKinds } from "../format/condition.js";
import type { Pattern, Shape } from "../format/pattern.js";
import type { Ruleset } from "../format/ruleset.js";
import { compileEquipment } from "../hand/equipment.js";
import { LINE_TILES } from "../readings/card/notation.js";
import { compileRuleset } from "../scoring/compile.js";
import { FIRST_FLOWER, isBonus } from "../tiles/tile.js";
import { compileKinds, otherAt } from "../tiles/tile-kinds.js";
import { tilesIn } from "../tiles/tile-set.js";
import { judgeLines } from "./card-lines.js";
import { mostMoney, mostUncapped } from "./ceiling.js";
import type { Fault, Path } from "./faults.js";
import { TOO_MANY_PATTERNS } from "./plain-data.js";
import { conditionFaults, type Locate, replacementFaults } from "./references.js";

const NO_LIMIT = '"limit" needs the ruleset to have a cap or a limit.';

/** A fault for each message whose test is true. */
function faultsAt(path: Path, ...tests: [boolean | undefined, string][]): Fault[] {
  return tests.filter(([wrong]) => wrong).map(([, message]) => ({ path, message }));
}

/** Whether these kinds are the same for every seat and round, and all pass the test. */
function areAll(source: TileKinds | undefined, test: (tile: number) => boolean): boolean {
  const kinds = compileKinds(source);
  return otherAt(kinds, { seat: 0, round: 0 }) === kinds.other && tilesIn(kinds).every(test);
}

const isPlayingTile = (tile: number): boolean => tile < FIRST_FLOWER;

function hasLimit({ cap, limit }: Ruleset): boolean {
  return (cap ?? limit) !== undefined;
}

function patternFaults(
  { value, shape, appliesTo, line, concealed, fallback }: Pattern,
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
    [
      [shape, line, appliesTo].filter((key) => key !== undefined).length > 1,
      "Give only one of shape, line and appliesTo.",
    ],
    [fallback && (isLine || shape !== undefined), "A fallback cannot make a shape or be a line."],
  );
}

function shapeFaults(shape: Shape, handSize: number, path: Path): Fault[] {
  if (shape.kind === "bonus") return [];
  const misfit = `This shape cannot have ${handSize} tiles. Check its counts.`;
  if (shape.kind === "pairs") {
    const paired = handSize - 3 * (shape.pungs ?? 0);
    return faultsAt(path, [paired < 0 || paired % 2 !== 0, misfit]);
  }
  const kinds = shape.singles.map(({ of }) => tilesIn(compileKinds(of)));
  const singles = shape.singles.reduce((sum, { count }, place) => sum + (count ?? kinds[place].length), 0);
  return faultsAt(
    path,
    [singles + 1 + 3 * (shape.sets ?? 0) !== handSize, misfit],
    [new Set(kinds.flat()).size < kinds.flat().length, "A tile is in two entries of singles. Keep it in one."],
    [
      !shape.singles.every(({ of }) => areAll(of, isPlayingTile)),
      "singles takes only suit tiles and honours, the same for every seat.",
    ],
  );
}

/** A card line, and the path of its pattern. */
export type LocatedLine = [Path, string];

/** The lines share one card's limits. */
export function lineFaults(lines: readonly LocatedLine[], ruleset: Ruleset): Fault[] {
  const messages = judgeLines(
    lines.map(([, line]) => line),
    compileEquipment(ruleset).copies,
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
      [tilesIn(compileKinds(ruleset.tiles?.bonus)).length > 0, "A ruleset with card has no bonus tiles."],
    ),
    ...faultsAt(["patterns"], [lines.length === 0, "A ruleset with card needs a pattern with a line."]),
    ...lineFaults(lines, ruleset),
  ];
}

function moneyFaults(ruleset: Ruleset, path: Path): Fault[] {
  const rules = compileRuleset(ruleset);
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
  const { patterns, shapes = {}, tiles, payments, handSize } = ruleset;
  const penalty = payments?.falseWin;
  return [
    ...patterns.flatMap((pattern) => patternFaults(pattern, ruleset, locate(pattern.id))),
    ...Object.entries(shapes).flatMap(([id, shape]) => (handSize ? shapeFaults(shape, handSize, ["shapes", id]) : [])),
    ...faultsAt(["tiles", "bonus"], [!areAll(tiles?.bonus, isBonus), "Give only flowers, seasons and animals."]),
    ...faultsAt(["tiles", "without"], [!areAll(tiles?.without, isPlayingTile), "Give only suit tiles and honours."]),
    ...faultsAt(
      ["payments", "falseWin"],
      [penalty && "total" in penalty && penalty.total === "limit" && !hasLimit(ruleset), NO_LIMIT],
    ),
    ...conditionFaults(ruleset, locate),
  ];
}

export function consistencyFaults(ruleset: Ruleset, { locate, money, incomplete }: Blame): Fault[] {
  const { patterns, payments, handSize } = ruleset;
  if (patterns.length > MOST_PATTERNS) return [{ path: ["patterns"], message: TOO_MANY_PATTERNS }];
  const faults = [...partFaults(ruleset, locate), ...cardFaults(ruleset, locate)];
  const cycles = replacementFaults(ruleset, locate);
  if (faults.length > 0 || !payments || !handSize) return [...faults, ...cycles];
  try {
    return [...cycles, ...moneyFaults(ruleset, money)];
  } catch (error) {
    if (!(error instanceof ScoringError)) throw error;
    return incomplete ? cycles : [...cycles, { path: [], message: error.message }];
  }
}
