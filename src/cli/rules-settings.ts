// A ruleset's settings, as the command rules lists them.

import { formatScore, type Locale, labels, type Ruleset, type RulesetDescription } from "../index.js";
import { translate } from "../report/phrases.js";
import { joinIds } from "../tiles/notation/write-short.js";
import { flagOf } from "./hand-flags.js";

/** One that has no value, or 0, is not shown. */
type Setting = [label: string, value: string | number | boolean | undefined];

const LEFTOVERS = { leader: "to the leader", lost: "lost" } as const;

/** The tiles of which there are as many share an entry, as in `123456789p 1234567z ×4`. */
function writeTiles({ tiles = {} }: RulesetDescription): string {
  const having = (copies: number): string[] => Object.keys(tiles).filter((tile) => tiles[tile] === copies);
  return [...new Set(Object.values(tiles))].map((copies) => `${joinIds(having(copies))} ×${copies}`).join(", ");
}

function handSettings(rules: RulesetDescription, { play }: Ruleset): Setting[] {
  const { tiles, notReady } = rules;
  const reds = [..."mps"].filter((suit) => `5${suit}` in tiles).map((suit) => `0${suit}`);
  return [
    ["Players", rules.players],
    ["Tiles in a hand", rules.handSize],
    ["Tiles in play", writeTiles(rules)],
    ["Red fives", rules.redFives && reds.join(" ")],
    ["May be extracted", joinIds([...new Set(rules.bonusTiles)].filter((tile) => /[mpsz]$/.test(tile)))],
    ["Void suit", rules.fields.includes("voidSuit")],
    ["Winners on one discard", rules.mostWinners],
    ["Winners leave", play?.winnersLeave],
    ["First winner deals next", play?.winnerDeals],
    ["Stake", rules.stake !== 1 && rules.stake],
    ["Others pay at most", rules.par],
    ["Multiple for no joker", rules.jokerless],
    ["A counter, from each player", rules.counter],
    ["Deposit on declaring ready", rules.readyDeposit],
    ["Kitty, from each player", rules.kitty],
    notReady === "best-wait" ? ["Not ready, to each who is", "their best wait"] : ["Not ready, in all", notReady],
    [
      "Flags",
      rules.fields
        .flatMap((field) => flagOf(field) ?? [])
        .map((flag) => `--${flag}`)
        .join(" "),
    ],
    ["Events", rules.events.join(" ")],
  ];
}

function gameSettings({ game }: RulesetDescription, ruleset: Ruleset, locale: Locale): Setting[] {
  const { points, returnPoints, lastRound = "north", leftover, places = [], seating = [] } = game;
  return [
    ["Opening points", points],
    ["Last round", lastRound === "none" ? lastRound : labels({ locale }).winds[lastRound]],
    ["Extra round, unless somebody has", game.goal],
    ["Ends below zero", game.endsBelowZero],
    ["Last dealer stops in the lead", game.dealerStops],
    ["Deposits left at the end", leftover && LEFTOVERS[leftover]],
    ["Return points", returnPoints !== points && String(returnPoints)],
    [game.placesOnly ? "Table points" : "Bonus by place", places.map((bonus) => formatScore(bonus, ruleset)).join(" ")],
    ["Ties", game.ties === "seat" ? "by seat" : "shared"],
    ["Points rounded to", game.roundTo],
    ["Off the score for a false win", game.falseWin],
    ["Seating, by round", seating.map((order) => order.map((place) => "ABCD"[place]).join("")).join(" ")],
  ];
}

/** Each setting that is in force, and its value. */
export function listSettings(rules: RulesetDescription, ruleset: Ruleset, locale: Locale): string[][] {
  return [...handSettings(rules, ruleset), ...gameSettings(rules, ruleset, locale)]
    .filter(([, value]) => value)
    .map(([label, value]) => [label, value === true ? "yes" : String(value)].map((word) => translate(word, locale)));
}
