import { limitOf, listByRound } from "../compile/patterns.js";
import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { chosenIn } from "../data/chosen.js";
import { inLocale } from "../data/names.js";
import { withIncluded } from "../data/variants.js";
import { gameTermsOf } from "../game/game-terms.js";
import { EVENT_NAMES, EVENT_RULES } from "../hand/events.js";
import { ofEvent } from "../hand/features/circumstances.js";
import { circumstantialOf } from "../scoring/typed/automatic.js";
import { listConflicts, mostTimes } from "../scoring/typed/tick-checks.js";
import { expandLine, newBudget } from "../shapes/card/expand.js";
import { parseLine } from "../shapes/card/notation.js";
import { EXTRACTED, JOKER, tileId } from "../tiles/tile.js";
import { BONUS_TILES, PLAYING } from "../tiles/tile-set.js";
import { WINDS } from "../tiles/wind.js";
import type { GameRules } from "../types/game-rules.js";
import type { Pattern, Value } from "../types/pattern.js";
import type { Ruleset } from "../types/ruleset.js";
import type { Locale, Text } from "../types/text.js";
import { listFields } from "./describe-fields.js";
import { describePayments, japaneseOf } from "./describe-payments.js";
import type { Described, PatternDescription, RulesetDescription, VariantDescription } from "./description.js";
import { TILES } from "./lists.js";
import { type ReportOptions, readLocale } from "./locale.js";
import { translate } from "./phrases.js";
import { sampleHand } from "./sample-hand.js";

function describe(
  { id, name = id, description = "" }: { id: string; name?: Text; description?: Text },
  locale: Locale,
): Described {
  return { id, name: inLocale(name, locale), description: inLocale(description, locale) };
}

function writeValue(value: Exclude<Value, "limit">): string {
  if (typeof value === "number") return String(value);
  return "perStreak" in value ? `${value.perStreak}n + ${value.base}` : listByRound(value).join("/");
}

function describeLine(
  { line, concealed = false, description, example }: Pattern,
  { supply: { copies } }: Rules,
): Partial<PatternDescription> {
  if (line === undefined) return {};
  const hands = expandLine(parseLine(line), copies, newBudget());
  return {
    ...(description === undefined && { description: line }),
    example: example ?? (hands[0] && sampleHand(hands[0], copies)),
    hands: hands.length,
    concealed,
  };
}

function describePattern(pattern: Pattern, rules: Rules, locale: Locale): PatternDescription {
  const {
    replaces = [],
    replacesWithin = [],
    replacesOne,
    open,
    multiplies,
    displaces,
    pool,
    name,
    basis,
    basisNote,
    example,
  } = pattern;
  const value = pattern.value === "limit" ? limitOf(rules.source) : pattern.value;
  return {
    ...describe(pattern, locale),
    value,
    valueText: writeValue(value) + (open === undefined ? "" : ` / ${open === false ? "-" : open}`),
    open,
    multiplies,
    displaces,
    pool,
    japanese: japaneseOf(name),
    fallback: pattern.fallback && true,
    limit: pattern.value === "limit",
    on: !pattern.off,
    each: pattern.each !== undefined,
    automatic: circumstantialOf(rules).some((each) => each.automatic && each.pattern.id === pattern.id),
    announced: pattern.announced === true,
    most: mostTimes(pattern, rules),
    conflicts: [],
    alone: pattern.alone === true,
    qualifies: pattern.qualifies ?? "always",
    replaces: [...replaces, ...replacesWithin, ...(replacesOne ?? [])],
    replacesOne: replacesOne && [...replacesOne],
    replacesWithin: [...replacesWithin],
    basis,
    basisNote: basisNote && inLocale(basisNote, locale),
    example,
    ...describeLine(pattern, rules),
  };
}

/** Comparing every two patterns of a large table takes about a second, and a form reads only those of its ticks. */
function addConflicts(described: readonly PatternDescription[], rules: Rules): void {
  const byId = new Map(described.map((each) => [each.id, each]));
  for (const pattern of rules.patterns) {
    let ids: string[] | undefined;
    const get = (): string[] => {
      ids ??= listConflicts(pattern, rules).map(({ id }) => id);
      return ids;
    };
    Object.defineProperty(byId.get(pattern.id), "conflicts", { get });
  }
}

function describeVariants(ruleset: Ruleset, locale: Locale): VariantDescription[] {
  const { variants = [] } = ruleset;
  const chosen = chosenIn(ruleset);
  // For each variant, who decides each thing among it and those that it includes.
  const deciders = variants.map(
    ({ id }) =>
      new Map(
        withIncluded([id], variants).flatMap((each) => (each.decides === undefined ? [] : [[each.decides, each.id]])),
      ),
  );
  const clash = (a: number, b: number): boolean =>
    [...deciders[a]].some(([thing, id]) => (deciders[b].get(thing) ?? id) !== id);
  return variants.map((variant, place) => ({
    ...describe(variant, locale),
    chosen: chosen.includes(variant.id),
    contradicts: variants.filter((_, other) => clash(place, other)).map(({ id }) => id),
    includes: variant.includes && [...variant.includes],
  }));
}

function describeGame(rules: Rules): GameRules {
  const { players: _players, coin: _coin, lastRound, seating, ...terms } = gameTermsOf(rules);
  return { ...terms, lastRound: WINDS[lastRound] ?? "none", seating: seating.length > 0 ? seating : undefined };
}

/** Describes a ruleset, so that a rules page or a settings screen can be drawn with no knowledge of it. */
export function describeRuleset(ruleset: Ruleset, options?: ReportOptions): RulesetDescription {
  const rules = rulesOf(ruleset);
  const locale = readLocale(options);
  const { unit, handSize, minimum = 0, minimumNote, cap = null, play = {}, payments, patterns } = rules.source;
  const { onDiscard, onSelfDraw } = rules.liability;
  const { copies, bonusAs } = rules.supply;
  const bonusTiles = [
    ...PLAYING.list().filter((tile) => bonusAs[tile] === EXTRACTED),
    ...BONUS_TILES.list().filter((tile) => tile !== EXTRACTED),
  ].flatMap((tile) => Array<string>(copies[tile]).fill(tileId(tile)));
  const description: RulesetDescription = {
    ...describe(ruleset, locale),
    unit: translate(unit, locale),
    handSize,
    players: rules.prices.players,
    bonusTiles,
    jokers: rules.supply.copies[JOKER],
    tiles: Object.fromEntries(
      TILES.map((id, tile) => [id, rules.supply.copies[tile]]).filter(([, copies]) => copies !== 0),
    ),
    redFives: rules.supply.redFives,
    events: EVENT_NAMES.filter(
      (event) =>
        rules.setup.events & ofEvent(event) &&
        (bonusTiles.length > 0 || !EVENT_RULES[event].needs.includes("bonus-tile")),
    ),
    fields: listFields(rules),
    mostWinners: play.multipleWinners ? Math.min(play.mostWinners ?? Infinity, rules.prices.players - 1) : 1,
    minimum,
    minimumNote: minimumNote && inLocale(minimumNote, locale),
    cap,
    ...describePayments(rules, locale),
    game: describeGame(rules),
    liability: Object.entries(onDiscard.length + onSelfDraw.length > 0 ? (payments.liability ?? {}) : {}).map(
      ([id, rule]) => describe({ id, ...rule }, locale),
    ),
    patterns: patterns.map((pattern) => describePattern(pattern, rules, locale)),
    fuPatterns: rules.source.fu?.patterns.map((pattern) => describePattern(pattern, rules, locale)),
    variants: describeVariants(rules.source, locale),
  };
  // A copy through JSON shares nothing with the ruleset, and has no key whose value is undefined.
  const copy: RulesetDescription = JSON.parse(JSON.stringify(description));
  addConflicts(copy.patterns, rules);
  return copy;
}
