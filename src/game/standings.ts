// From a game's points to its ranking and its scores.

import type { Standing } from "../types/game.js";
import type { GameTerms } from "./game-terms.js";

/** One player's game. */
export interface Played {
  player: string;
  points: number;
  falseWins: number;
}

function sumOf(amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

/** Each part is rounded down to whole coins, and the first takes the rest. */
function split(sum: number, parts: number, coin: number): number[] {
  const each = Math.floor(sum / (parts * coin)) * coin;
  return Array.from({ length: parts }, (_, place) => (place === 0 ? sum - each * (parts - 1) : each));
}

/** Halves go away from 0. The first takes up the difference, so that the sum is kept. */
function rounded(points: readonly number[], step: number): number[] {
  const others = points.slice(1).map((each) => Math.sign(each) * Math.round(Math.abs(each) / step) * step);
  return [sumOf(points) - sumOf(others), ...others];
}

/** Equals split the bonuses of the places that they fill. */
function listBonuses(places: readonly number[], terms: GameTerms): number[] {
  const collected = terms.placesOnly ? 0 : (terms.returnPoints - terms.points) * places.length;
  const bonuses = places.map((_, rank) => (terms.places[rank] ?? 0) + (rank === 0 ? collected : 0));
  return [...new Set(places)].flatMap((shared) => {
    const theirs = bonuses.filter((_, rank) => places[rank] === shared);
    return split(sumOf(theirs), theirs.length, terms.coin);
  });
}

/** `players` are in their order of sitting. Those in first place split `leftovers`, which changes no place. */
export function standingsOf(players: readonly Played[], leftovers: number, terms: GameTerms): Standing[] {
  const ranked = [...players].sort((a, b) => b.points - a.points);
  const places = ranked.map(
    ({ points }, rank) => 1 + (terms.ties === "seat" ? rank : ranked.findIndex((other) => other.points === points)),
  );
  const shares = split(leftovers, places.lastIndexOf(1) + 1, terms.coin);
  const points = ranked.map((each, rank) => each.points + (shares[rank] ?? 0));
  const counted = terms.roundTo ? rounded(points, terms.roundTo) : points;
  const bonuses = listBonuses(places, terms);
  return ranked.map(({ player, falseWins }, rank) => ({
    player,
    place: places[rank],
    points: points[rank],
    score: (terms.placesOnly ? 0 : counted[rank] - terms.returnPoints) + bonuses[rank] - falseWins * terms.falseWin,
  }));
}
