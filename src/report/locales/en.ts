import type { Phrases } from "./types.js";

const LIABLE_FOR = {
  all: "the whole table",
  half: "half, and the discarder pays the other half",
  some: "part of the hand, and the rest is paid as usual",
} as const;

export const ENGLISH: Phrases = {
  words: {},
  comma: ", ",
  wins: (ruleset, total) => `Wins under ${ruleset}: ${total}`,
  refused: (ruleset) => `No win under ${ruleset}`,
  notAsAnnounced: "The hand wins, but not as announced",
  wonOn: (tile) => `won on ${tile}`,
  jokersFor: (tiles) => `J stands for ${tiles}`,
  replaces: (winner, loser, partly) => `${winner} replaces ${partly ? "part of " : ""}${loser}`,
  capped: (uncapped, total) => `${uncapped} is capped at ${total}`,
  rounded: (sum, fu) => `${sum} is rounded up to ${fu}`,
  jokerless: "No joker: every payment is multiplied",
  multiplied: (times) => `Every payment is multiplied by ${times}`,
  pays: (from, to, amount) => `${from} pays ${to} ${amount}`,
  takesFromTable: (seat, amount) => `${seat} takes ${amount} from the table`,
  putsOnTable: (seat, amount) => `${seat} puts ${amount} on the table`,
  nobodyPays: "Nobody pays",
  kinds: {
    discard: "for the discard",
    share: "as another loser",
    "self-draw": "for the self-draw",
    liability: "for being liable",
    counters: "for the counters",
    deposit: "in deposits",
    "false-win": "for a false win",
    "not-ready": "for not being ready",
    "terminal-discards": "for discards that were all 1s, 9s and honours",
  },
  dealerExtra: (points) => `includes ${points} for the dealer`,
  liable: (seats, part) =>
    seats.length === 1
      ? `${seats[0]} is liable for ${LIABLE_FOR[part]}`
      : `${seats.slice(0, -1).join(", ")} and ${seats[seats.length - 1]} share the liability for ${LIABLE_FOR[part]}`,
  forWinner: (seat) => `In ${seat}'s win, `,
  net: (amounts) => `Net: ${amounts}`,
  assumptions: {
    // Only a result that an earlier release stored has this.
    round: "the round is east",
    feeder: "nobody is liable for a meld whose feeder was not given",
    lastKong: "the last meld is the kong that was declared last",
    indicators: "no tile scores by an indicator that was not given",
    hiddenIndicators: "no tile scores by a hidden indicator that was not given",
  },
};
