import type { Problem } from "../../scoring/validate.js";
import type { Hand, WinEvent } from "../../types/hand.js";
import type { Labels } from "../../types/labels.js";
import type { Code, Why } from "../../types/reason.js";

/** A locale that has no label for an event or a field of a hand fails to compile. */
export type LabelWords = Readonly<Omit<Labels, "locale" | "tiles">>;

type Words = Readonly<Record<string, string>>;

export interface Phrases {
  /** Translations of seats, units, kinds of group and headings. A word that has none is shown as it is. */
  words: Words;
  /** Between the items of a list. */
  comma: string;
  wins: (ruleset: string, total: string) => string;
  refused: (ruleset: string) => string;
  /** Above the problems with a claim. */
  notAsAnnounced: string;
  wonOn: (tile: string) => string;
  jokersFor: (tiles: string) => string;
  replaces: (winner: string, loser: string, partly: boolean) => string;
  capped: (uncapped: number, total: number) => string;
  rounded: (sum: number, fu: number) => string;
  jokerless: string;
  multiplied: (times: number) => string;
  pays: (from: string, to: string, amount: number) => string;
  takesFromTable: (seat: string, amount: number) => string;
  putsOnTable: (seat: string, amount: number) => string;
  nobodyPays: string;
  /** What each kind of payment is for. */
  kinds: LabelWords["paymentKinds"];
  dealerExtra: (points: string) => string;
  liable: (seats: readonly string[], part: "all" | "half" | "some") => string;
  /** Before a note that is about one of several winners. */
  forWinner: (seat: string) => string;
  net: (amounts: string) => string;
  assumptions: Words;
}

/**
 * A refusal's sentences. `{name}` stands for that detail of the reason, in the locale's words. In a list, the first
 * whose details are all there is used.
 */
export type Sentences = string | readonly string[];

/** For these causes, their code's own sentence says it all. */
interface PlainCauses {
  "tile-not-in-set": "not-played";
  "impossible-context": "ruleset";
  "tile-locked": "winning-tile";
}

type Worded<Of extends Code> = Exclude<Why<Of>, Of extends keyof PlainCauses ? PlainCauses[Of] : never>;

export interface RefusalPhrases {
  /** Between tiles, and between sentences. */
  comma: string;
  space: string;
  /** What a player calls each field. */
  fields: Words & Readonly<Record<keyof Hand, string>>;
  events: Readonly<Record<WinEvent, string>>;
  /** The last sentence for each code needs no detail, since a stored reason may have none. */
  codes: Readonly<Record<Code, Sentences>>;
  /** By code, and then by `why`. One that lacks a detail gets its code's sentence. */
  causes: { readonly [Each in Code as [Worded<Each>] extends [never] ? never : Each]: Record<Worded<Each>, Sentences> };
  /** What is wrong with a claim: by its `why` if it has one, and else by its code. */
  claims: Readonly<Record<Exclude<Problem["code"], Code> | "unknown-pattern" | "pattern-off", Sentences>>;
  /** Added where a reason names a line of a card. */
  nearestLine: Sentences;
  /** Added where some of a hand's points do not count toward the minimum. */
  notAllCount: string;
}
