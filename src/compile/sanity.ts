// What can be checked of a ruleset without the schemas. It stops the slips that would otherwise pay wrong amounts in
// silence, such as `{ ...ruleset, stake: "10" }` where house rules were meant. `defineRuleset` checks the rest.

import {
  amounts,
  anything,
  type Check,
  each,
  either,
  fields,
  integer,
  isNull,
  oneOf,
  orLimit,
  positive,
  whole,
} from "../data/checks.js";
import { isObject } from "../data/freeze.js";
import { uncheckedRuleset } from "../input/scoring-error.js";
import { COUNT_IN_CENTS, quote } from "../input/wording.js";
import { arePaymentsSound } from "../payments/terms.js";
import { WINDS } from "../tiles/wind.js";
import type { GameRules } from "../types/game-rules.js";
import type { Fallback, Pattern } from "../types/pattern.js";
import type { CardSupply, FuTable, Play, Ruleset, TileSupply } from "../types/ruleset.js";

function rulesetChecks(): Record<keyof Ruleset | "$schema", Check> {
  const byRound = amounts("east", "south", "west", "north");
  const value = either(orLimit, (given) =>
    (isObject(given) && "perStreak" in given ? amounts("base", "perStreak") : byRound)(given),
  );
  const fallback = either(isNull, fields<Fallback>({ atMost: whole }, "atMost"));
  const patterns = each(
    fields<Pattern>({ value, open: either(whole, oneOf(false)), multiplies: whole, fallback }, "value"),
  );
  return {
    $schema: anything,
    format: whole,
    id: anything,
    name: anything,
    description: anything,
    unit: anything,
    handSize: whole,
    tiles: either(isNull, fields<TileSupply>({ jokers: oneOf(0, 1, 2, 3, 4) })),
    card: either(isNull, fields<CardSupply>({ flowers: whole, jokers: whole }, "flowers", "jokers")),
    minimum: either(isNull, whole, byRound),
    cap: either(isNull, whole),
    limit: either(isNull, whole),
    conditions: anything,
    shapes: anything,
    patterns,
    fu: fields<FuTable>({ patterns, roundUpTo: positive, unrounded: each(whole) }, "patterns"),
    impossible: anything,
    minimumNote: anything,
    payments: arePaymentsSound,
    stake: whole,
    play: either(isNull, fields<Play>({ players: oneOf(2, 3, 4), mostWinners: whole })),
    game: fields<GameRules>({
      points: whole,
      goal: whole,
      places: each(integer),
      returnPoints: whole,
      roundTo: positive,
      falseWin: whole,
      lastRound: oneOf(...WINDS, "none"),
      seating: each(each(whole)),
    }),
    variants: each(isObject),
    chosen: anything,
  };
}

export function checkSanity(ruleset: Ruleset): void {
  const checks: Record<string, Check> = rulesetChecks();
  for (const [key, value] of Object.entries(ruleset)) {
    if (!Object.hasOwn(checks, key)) uncheckedRuleset(`A ruleset has no key ${quote(key)}`);
    if (value === undefined || checks[key](value)) continue;
    if (key === "variants") uncheckedRuleset("Variants are chosen with withHouseRules");
    if (key === "stake") uncheckedRuleset(`stake is ${quote(value)}, which is no whole number. ${COUNT_IN_CENTS}`);
    uncheckedRuleset(`Something in ${key} is missing, or is no whole number where one belongs`);
  }
}
