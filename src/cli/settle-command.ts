// The command for a win with no tiles: a total, or the patterns that were made.

import {
  explain,
  type Locale,
  type Ruleset,
  scorePatterns,
  settle,
  type TickedResult,
  type TypedWin,
} from "../index.js";
import { quote } from "../input/wording.js";
import { refusalFor } from "../scoring/road/road.js";
import { EAST_ROUND, inEastIfAsked, printAssumed } from "./assumed.js";
import { type Arguments, type Flag, listOf, onlyValue, wholeOf } from "./flags.js";
import { printResult } from "./hand-commands.js";
import { localeOf } from "./hand-flags.js";
import { loadOne } from "./load-rules.js";
import { print, toJson, UsageError } from "./terminal.js";

export const SETTLE_FLAGS: readonly Flag[] = [
  "seat",
  "from",
  "round",
  "dealer",
  "dealer-streak",
  "liable",
  "counters",
  "deposits",
  "out",
  "fu",
  "jokerless",
  "multiplier",
  "liable-total",
  "closed",
  "open",
  "agreed",
];

const ONLY_WITH_TOTAL: readonly Flag[] = ["multiplier", "liable-total"];
const ONLY_WITH_PATTERNS: readonly Flag[] = ["closed", "open"];

/** What a total and patterns both come with. */
type Context = Omit<TypedWin, "total" | "multiplier" | "liableTotal">;

/** Seats are passed on as typed, for the library to read or refuse. */
function contextOf(args: Arguments): Context {
  const context: Record<keyof Context, unknown> = {
    seat: onlyValue(args, "seat") ?? "east",
    from: onlyValue(args, "from") ?? "wall",
    round: onlyValue(args, "round"),
    dealer: onlyValue(args, "dealer"),
    dealerStreak: wholeOf(args, "dealer-streak"),
    liable: onlyValue(args, "liable"),
    counters: wholeOf(args, "counters"),
    deposits: wholeOf(args, "deposits"),
    out: listOf(args, "out"),
    fu: wholeOf(args, "fu"),
    jokerless: args.values.jokerless !== undefined,
    agreed: args.values.agreed !== undefined,
  };
  return context as Context;
}

/** Each is `ID` or `ID=COUNT`. A card line's id has spaces in it, so an operand that is an id is never split. */
function patternsOf({ operands }: Arguments, { patterns }: Ruleset): Record<string, number> {
  const isId = (text: string): boolean => patterns.some(({ id }) => id === text);
  const split = (text: string): string[] => (isId(text) || text.includes("#") ? [text] : text.split(/[\s,]+/));
  const counts = new Map<string, number>();
  for (const word of operands.flatMap(split).filter(Boolean)) {
    if (/^[\d.]+$/.test(word) && !isId(word))
      throw new UsageError(`${quote(word)} is no pattern. Give one whole total, or patterns such as dragon-pung=2.`);
    const [, id = word, count = "1"] = (!isId(word) && /^(.+)=(\d+)$/.exec(word)) || [];
    counts.set(id, (counts.get(id) ?? 0) + Number(count));
  }
  return Object.fromEntries(counts);
}

function closedOf({ values }: Arguments): boolean | undefined {
  if (values.closed && values.open) throw new UsageError("--closed and --open contradict each other. Keep one.");
  return values.closed ? true : values.open && false;
}

function printPatterns(args: Arguments, ruleset: Ruleset, assumed: string[], locale: Locale): void {
  const win = { ...contextOf(args), patterns: patternsOf(args, ruleset), closed: closedOf(args) };
  // Agreed patterns are asked for nothing, and are priced in the east round.
  if (win.agreed && win.round === undefined) assumed.push(EAST_ROUND);
  const result = inEastIfAsked(
    assumed,
    (round) => scorePatterns({ ...win, ...round }, ruleset),
    Array.of<TickedResult>,
  );
  if (!result.valid && result.reason.code === "bad-input" && result.reason.field === "closed")
    throw new UsageError("One of these patterns is worth less in an open hand. Give --closed or --open.");
  printResult(args, result, locale);
}

function printTotal(args: Arguments, ruleset: Ruleset, assumed: string[], locale: Locale): void {
  const win = {
    ...contextOf(args),
    total: Number(args.operands[0]),
    multiplier: wholeOf(args, "multiplier"),
    liableTotal: wholeOf(args, "liable-total"),
  };
  try {
    const settlement = inEastIfAsked(
      assumed,
      (round) => settle({ ...win, ...round }, ruleset),
      () => [],
    );
    print(args.values.json ? toJson(settlement, 2) : explain(settlement, { locale }));
  } catch (error) {
    printResult(args, refusalFor(error, ruleset.id), locale);
  }
}

export async function runSettle(args: Arguments): Promise<void> {
  const { operands, values } = args;
  // An empty shell variable must not be paid as a win with no pattern.
  if (!operands.some((operand) => /[^\s,]/.test(operand)))
    throw new UsageError("Give a total, such as 4, or patterns, such as half-flush dragon-pung=2.");
  const locale = localeOf(args);
  const ruleset = await loadOne(args);
  const isTotal = operands.length === 1 && /^\d+$/.test(operands[0]);
  const stray = (isTotal ? ONLY_WITH_PATTERNS : ONLY_WITH_TOTAL).find((flag) => values[flag]);
  if (stray) throw new UsageError(`--${stray} goes with ${isTotal ? "patterns" : "a total"}. Leave it out.`);
  const assumed = [...(values.seat ? [] : ["--seat east"]), ...(values.from ? [] : ["--from wall"])];
  (isTotal ? printTotal : printPatterns)(args, ruleset, assumed, locale);
  printAssumed(args, { flags: assumed }, locale);
}
