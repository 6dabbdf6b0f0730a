import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { readFrom } from "../hand/seat-fields.js";
import { impossible } from "../hand/seats.js";
import { readTable, TABLE_FIELDS, type Table } from "../hand/table.js";
import { badField, type Fields, isLeftOut, readFlag, readList, readObject } from "../input/fields.js";
import { potOf } from "../payments/win.js";
import type { Hand } from "../types/hand.js";
import type { Settlement } from "../types/result.js";
import type { Ruleset } from "../types/ruleset.js";
import { readTypedTotal, settleTotal, type TypedTotal } from "./typed/typed-total.js";
import { checkWinners, joinWinners, shareStakes } from "./winners.js";

/** A win that is known only by its total. */
export interface TypedWin
  extends Pick<
    Hand,
    "seat" | "from" | "round" | "dealer" | "dealerStreak" | "liable" | "counters" | "deposits" | "out"
  > {
  /** What `score` reports as `total`. */
  total: number;
  /** What `score` reports as `fu`. Where the rate depends on it, it is needed for a total below the first tier. */
  fu?: number;
  /** What `score` reports as `jokerless`. */
  jokerless?: boolean;
  /** What `score` reports as `multiplier`. */
  multiplier?: number;
  /** The part of the total that the liable player answers for. It is asked for where that could be less than all. */
  liableTotal?: number;
  /** The table pays this as written, whatever the rules would say. */
  agreed?: boolean;
}

/** One of several winners. Its `counters` and `deposits` are all that there are, whoever gets them. */
export interface TypedWinner extends TypedWin {
  /** This winner declared ready, so one of the deposits is their own. */
  ready?: boolean;
}

const FIELDS: readonly (keyof TypedWin)[] = [
  "total",
  ...TABLE_FIELDS,
  "fu",
  "jokerless",
  "multiplier",
  "liableTotal",
  "agreed",
];
const WIN_FIELDS: ReadonlySet<string> = new Set(FIELDS);
const WINNER_FIELDS: ReadonlySet<string> = new Set([...FIELDS, "ready"]);

function readWin(fields: Fields): TypedTotal {
  return readTypedTotal(fields, readTable(fields), readFrom(fields.from));
}

/** The payments for a total typed in without tiles. It pays only what some win could be worth, unless it is `agreed`. */
export function settle(win: TypedWin, ruleset: Ruleset): Settlement {
  const rules = rulesOf(ruleset);
  return settleTotal(readWin(readObject(win, "win", WIN_FIELDS)), rules);
}

/** What is the same for every winner, with the cause of a refusal if it is not. */
const SHARED = {
  round: "different-rounds",
  dealer: "different-dealers",
  dealerStreak: "different-streaks",
  counters: "different-counters",
  deposits: "different-deposits",
} as const;

/** What any winner says of the table goes for all. To say 0 counters or deposits is to claim none of them. */
function agreeOnTable(given: readonly Fields[], wins: readonly TypedTotal[]): Partial<Table> {
  const shared: Partial<Table> = {
    roundGiven: wins.some(({ table }) => table.roundGiven),
    out: wins.flatMap(({ table }) => table.out),
  };
  for (const field of Object.keys(SHARED) as (keyof typeof SHARED)[]) {
    const says = (value: unknown): boolean =>
      field === "counters" || field === "deposits" ? Boolean(value) : !isLeftOut(value);
    const [value = 0, other] = new Set(wins.filter((_, at) => says(given[at][field])).map(({ table }) => table[field]));
    if (other !== undefined)
      impossible(field, SHARED[field], `The winners differ in ${field}. Give them all the same, or give it once.`);
    shared[field] = value;
  }
  return shared;
}

function settleEach(given: readonly Fields[], rules: Rules): Settlement {
  const wins = given.map(readWin);
  const ready = wins.filter((_, at) => readFlag(given[at].ready, "ready")).map(({ table }) => table.seat);
  const [{ from }] = wins;
  if (wins.some((win) => win.from !== from))
    impossible("from", "different-discarders", "The winners name different discarders. Give them all the same from.");
  const winners = wins.map(({ table }) => table.seat);
  const isAgreed = wins.every(({ table }) => table.agreed);
  const shared = isAgreed ? {} : agreeOnTable(given, wins);
  checkWinners(winners, from, "wins", rules);
  const tables = wins.map(({ table }) => ({ ...table, ...shared }));
  const stakes = { counters: tables[0].counters, pot: potOf(tables[0], rules.prices), ready };
  const shares = isAgreed ? [] : shareStakes(winners, from, stakes, rules);
  return joinWinners(
    wins.map((win, at) => settleTotal({ ...win, table: { ...tables[at], ...shares[at] } }, rules)),
    winners,
  );
}

/**
 * One settlement for all the winners of one discard, each given as to `settle`. They pay each other no share, though
 * one who is liable for another's hand pays it whole. The counters and deposits go to whom the rules give them,
 * but if every win is agreed, each has those that it names.
 */
export function settleWinners(wins: readonly TypedWinner[], ruleset: Ruleset): Settlement {
  const rules = rulesOf(ruleset);
  const given = readList(wins, "wins").map((win) => readObject(win, "win", WINNER_FIELDS));
  if (given.length === 0) badField("wins", "wins is empty. Give one win for each winner.");
  return settleEach(given, rules);
}
