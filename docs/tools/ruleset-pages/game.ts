// How a game ends and is ranked, and what the variants change in that.

import { describeRuleset, formatScore, type GameRules, type Ruleset, type RulesetDescription } from "mahjong-scoring";
import { withHouseRules } from "mahjong-scoring/config";
import { code, section, sentences, table } from "./markdown.js";

const LEFTOVERS = { leader: "go to the leader", lost: "are lost" } as const;
const yesOrNo = (flag: boolean | undefined): string => (flag ? "yes" : "no");

function writePlaces({ places = [] }: GameRules, ruleset: Ruleset): string {
  return places.map((bonus) => formatScore(bonus, ruleset)).join(", ");
}

function writeEnd({ points, lastRound, endsBelowZero, dealerStops, goal, leftover }: GameRules): string {
  return sentences(
    points !== 0 && `Each player opens with ${points} points.`,
    lastRound === "none"
      ? "A game has no last round, and never finishes."
      : `A game ends after the ${lastRound} round.`,
    goal !== undefined &&
      `If nobody then has the goal of ${goal}, it goes on until somebody does, for one more round at most.`,
    dealerStops && `The last dealer does not repeat while in first place${goal === undefined ? "" : " with the goal"}.`,
    endsBelowZero &&
      "It ends at once when a player is below 0, and nobody declares ready without the points for the deposit.",
    leftover && `Deposits that are left at the end ${LEFTOVERS[leftover]}.`,
  );
}

function writeRanking(game: GameRules, ruleset: Ruleset): string {
  const { points = 0, returnPoints = 0, places = [], placesOnly, ties } = game;
  const bonuses = writePlaces(game, ruleset);
  return sentences(
    "Players are ranked by points.",
    ties === "seat" ? "Of equals, the one who sat nearer to the first dealer is ahead." : "Equals share a place.",
    placesOnly && `The places score ${bonuses} table points, which equals split. A \`score\` counts them in twelfths.`,
    !placesOnly &&
      places.length > 0 &&
      `A score is the points less ${returnPoints}, written in thousands, with the bonus of the place: ${bonuses}.`,
    returnPoints !== points && `First place also collects ${returnPoints - points} for each player.`,
  );
}

/** It has only the columns in which some variant differs from the ruleset. */
function variantTable(ruleset: Ruleset): string[] {
  const columns: [string, (game: GameRules) => string | number][] = [
    ["Opening points", ({ points = 0 }) => points],
    ["Return points", ({ returnPoints = 0 }) => returnPoints],
    ["Bonuses", (game) => writePlaces(game, ruleset)],
    ["Goal", ({ goal }) => goal ?? "none"],
    ["Ends below 0", ({ endsBelowZero }) => yesOrNo(endsBelowZero)],
    ["Last dealer stops", ({ dealerStops }) => yesOrNo(dealerStops)],
    ["Ties", ({ ties }) => (ties === "seat" ? "by seat" : "shared")],
    ["Deposits left", ({ leftover }) => (leftover ? LEFTOVERS[leftover] : "wait")],
    ["Off the score for a false win", ({ falseWin = 0 }) => falseWin],
    ["Points rounded to", ({ roundTo }) => roundTo ?? "not rounded"],
    [
      "Seating, by round",
      ({ seating = [] }) => seating.map((order) => order.map((place) => "ABCD"[place]).join("")).join(", "),
    ],
  ];
  const own = describeRuleset(ruleset).game;
  const changed = (ruleset.variants ?? [])
    .filter(({ patch }) => patch.game)
    .map(({ id }) => ({ id, game: describeRuleset(withHouseRules(ruleset, { variants: [id] })).game }));
  const used = columns.filter(([, cell]) => changed.some(({ game }) => cell(game) !== cell(own)));
  return table(
    ["With the variant", ...used.map(([title]) => title)],
    changed.map(({ id, game }) => [code(id), ...used.map(([, cell]) => cell(game))]),
  );
}

export function gameSection({ game }: RulesetDescription, ruleset: Ruleset): string[] {
  return section("The end of a game", [writeEnd(game), writeRanking(game, ruleset), ...variantTable(ruleset)]);
}
