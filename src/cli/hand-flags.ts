// From the operands and flags of a command to a hand.

import type { Hand, Locale, Ruleset, WaitingHand } from "../index.js";
import { readChoice, readTilesField } from "../input/fields.js";
import { readLocale } from "../report/phrases.js";
import { DIALECTS, type Dialect } from "../tiles/notation/dialects.js";
import { readWritten } from "../tiles/notation/read-text.js";
import { writeMeld, writeShort } from "../tiles/notation/write-short.js";
import { sizeWithoutBonus } from "../tiles/notation/written.js";
import { isBonus, isFlower, type TileIndex, tileId } from "../tiles/tile.js";
import { type Arguments, FLAGS, type Flag, listOf, onlyValue, wholeOf } from "./flags.js";
import { UsageError } from "./terminal.js";

export const SITUATION_FLAGS: readonly Flag[] = [
  "seat",
  "from",
  "round",
  "bonus",
  "events",
  "announced",
  "dealer",
  "dealer-streak",
  "tiles-played",
  "liable",
  "locked",
  "last-kong",
  "indicators",
  "hidden-indicators",
  "discards",
  "counters",
  "deposits",
  "out",
  "void-suit",
  "dialect",
];

/** The flag that gives this field of a hand or a typed win. The tiles and melds are operands, and have none. */
export function flagOf(field: string): Flag | undefined {
  const name = field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return field === "winningTile" || field === "win"
    ? "win"
    : (Object.keys(FLAGS) as Flag[]).find((flag) => flag === name);
}

/** Runs a check whose refusal is about a flag, not about the hand. */
function asUsage<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new UsageError(`--${(error as Error).message}`);
  }
}

export function localeOf(args: Arguments): Locale {
  return asUsage(() => readLocale({ locale: onlyValue(args, "locale") }));
}

/** Text in a dialect is rewritten in the short notation, with its melds. */
function translate(args: Arguments, text: string, field: string): string {
  const name = onlyValue(args, "dialect");
  if (name === undefined) return text;
  const dialect = asUsage(() => readChoice(name, "dialect", Object.keys(DIALECTS) as Dialect[]));
  const { loose, melds } = readWritten(readTilesField(text, field), field, dialect);
  return [writeShort(loose), ...melds.map(writeMeld)].join(" ");
}

export function tilesOf(args: Arguments, flag: Flag): string | undefined {
  const texts = args.values[flag];
  return texts && translate(args, texts.join(", "), flag);
}

/** Seats and events are passed on as typed, for the library to read or refuse. */
export function waitingHandOf(args: Arguments): WaitingHand {
  if (args.operands.length === 0) throw new UsageError('Give the tiles, such as "123m 456m 789m [777z] 33z".');
  const hand: Record<Exclude<keyof WaitingHand, "melds">, unknown> = {
    seat: onlyValue(args, "seat") ?? "east",
    from: onlyValue(args, "from"),
    round: onlyValue(args, "round"),
    dealer: onlyValue(args, "dealer"),
    liable: onlyValue(args, "liable"),
    events: listOf(args, "events"),
    announced: listOf(args, "announced"),
    dealerStreak: wholeOf(args, "dealer-streak"),
    tilesPlayed: wholeOf(args, "tiles-played"),
    tiles: translate(args, args.operands.join(" "), "tiles"),
    bonus: tilesOf(args, "bonus"),
    locked: tilesOf(args, "locked"),
    lastKong: tilesOf(args, "last-kong"),
    indicators: tilesOf(args, "indicators"),
    hiddenIndicators: tilesOf(args, "hidden-indicators"),
    discards: tilesOf(args, "discards"),
    counters: wholeOf(args, "counters"),
    deposits: wholeOf(args, "deposits"),
    out: listOf(args, "out"),
    voidSuit: onlyValue(args, "void-suit"),
  };
  return hand as WaitingHand;
}

/** A flower typed among the tiles is a concealed tile only where flowers sit in the hand. */
function lastConcealedTile(tiles: Hand["tiles"], rulesets: readonly Ruleset[]): string {
  // Whether a ruleset reads a card's dragons is for that ruleset to say.
  const { loose, melds } = readWritten(readTilesField(tiles, "tiles"), "tiles", "card");
  const size = melds.reduce((sum, meld) => sum + meld.tiles.length, loose.length);
  const needsFlowers = ({ card, handSize }: Ruleset): boolean =>
    card !== undefined && size === handSize && sizeWithoutBonus({ loose, melds }) < handSize;
  const flowersInHand = rulesets.some(needsFlowers);
  const last = loose.findLast((tile: TileIndex) => !isBonus(tile) || (flowersInHand && isFlower(tile)));
  if (last === undefined)
    throw new UsageError("The hand has no concealed tile to win on. Type one, or name it with --win.");
  return tileId(last);
}

/** The hand, and the flags that were left out, each with what was taken for it. */
export function finishedHandOf(args: Arguments, rulesets: readonly Ruleset[]): { hand: Hand; assumed: string[] } {
  const waiting = waitingHandOf(args);
  const winningTile = tilesOf(args, "win") ?? lastConcealedTile(waiting.tiles, rulesets);
  const defaults: [Flag, string][] = [
    ["win", winningTile],
    ["seat", "east"],
    ["from", "wall"],
  ];
  const assumed = defaults.filter(([flag]) => !args.values[flag]).map(([flag, value]) => `--${flag} ${value}`);
  return { hand: { ...waiting, winningTile, from: waiting.from ?? "wall" }, assumed };
}
