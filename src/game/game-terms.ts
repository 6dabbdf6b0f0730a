// A ruleset's `game`, with its defaults, its stake, and what one game says for itself.

import type { Rules } from "../compile/rules.js";
import { uncheckedRuleset } from "../input/scoring-error.js";
import { isOrderOf, WINDS } from "../tiles/wind.js";
import type { GameRules } from "../types/game-rules.js";

export interface GameTerms extends Required<Omit<GameRules, "lastRound" | "goal" | "leftover" | "roundTo">> {
  /** Counted from 0 for east, or Infinity. */
  lastRound: number;
  goal: number | undefined;
  leftover: GameRules["leftover"];
  roundTo: number | undefined;
  players: number;
  /** The least part into which a sum is split. */
  coin: number;
}

function roundNamed(lastRound: NonNullable<GameRules["lastRound"]>): number {
  return lastRound === "none" ? Infinity : WINDS.indexOf(lastRound);
}

export function gameTermsOf({ source, prices }: Rules, own: { points?: number; lastRound?: number } = {}): GameTerms {
  const { game = {} } = source;
  const { players, stake, roundUpTo } = prices;
  const { placesOnly = false, seating = [] } = game;
  if (!seating.every((order) => isOrderOf(order, players))) uncheckedRuleset("game.seating is no order of the players");
  const times = placesOnly ? 1 : stake;
  const staked = (amount: number | undefined): number | undefined => amount && amount * times;
  const points = own.points ?? staked(game.points) ?? 0;
  return {
    points,
    lastRound: own.lastRound ?? roundNamed(game.lastRound ?? "north"),
    endsBelowZero: game.endsBelowZero ?? false,
    dealerStops: game.dealerStops ?? false,
    goal: staked(game.goal),
    leftover: game.leftover,
    places: (game.places ?? []).map((bonus) => bonus * times),
    returnPoints: staked(game.returnPoints) ?? points,
    ties: game.ties ?? "shared",
    seating,
    roundTo: staked(game.roundTo),
    placesOnly,
    falseWin: staked(game.falseWin) ?? 0,
    players,
    coin: placesOnly ? 1 : roundUpTo * stake,
  };
}
