// From the operands and flags of a command to a hand.

import { readDialectName, readSitting } from "../formats/options.js";
import { BONUS_WORD, readEntries } from "../formats/read-dialect.js";
import {
  type Dialect,
  formatHand,
  formatTiles,
  type Hand,
  type Locale,
  parseHand,
  parseTiles,
  type Ruleset,
  ScoringError,
  type WaitingHand,
  type Wind,
} from "../index.js";
import { readTilesField } from "../input/fields.js";
import { readLocale } from "../report/locale.js";
import { readWritten } from "../tiles/notation/read-text.js";
import { readSpellings } from "../tiles/notation/spellings.js";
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

function dialectOf(args: Arguments): Dialect | undefined {
  return asUsage(() => readDialectName({ dialect: onlyValue(args, "dialect") }));
}

/** Runs a call that reads tiles, so that its refusal names the hand's field and not the call's argument. */
function asField<Value>(field: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ScoringError) || !error.field?.startsWith("text")) throw error;
    throw Object.assign(error, { field, message: error.message.replace(/\btext\b/, field) });
  }
}

export function tilesOf(args: Arguments, flag: Flag): string | undefined {
  const texts = args.values[flag];
  const dialect = dialectOf(args);
  // Nobody would type 34 counts to name a winning tile.
  if (!texts || !dialect || dialect === "counts-34") return texts?.join(", ");
  // With ids there are no flowers, so these are named.
  if (dialect === "ids-136" && flag === "bonus") return texts.join(", ");
  const write = (text: string): string =>
    flag === "extra-set" ? formatHand(parseHand(text, { dialect })) : formatTiles(parseTiles(text, { dialect }));
  return asField(flag, () => texts.map(write).join(" "));
}

/** The operands and `--bonus`. With no dialect the ruleset reads them, since only a card takes `R`, `G` and `0`. */
function ownTilesOf(args: Arguments, rulesets: readonly Ruleset[]): Pick<Hand, "tiles" | "bonus"> {
  const text = args.operands.join(" ");
  const dialect = dialectOf(args);
  const bonus = tilesOf(args, "bonus");
  if (!dialect && !BONUS_WORD.test(text)) return { tiles: text, bonus };
  const seat = (onlyValue(args, "seat") ?? "east") as Wind;
  const players = rulesets.every(({ play }) => play?.players === 3) ? 3 : 4;
  const read = asField("tiles", () => parseHand(text, { dialect, seat, players }));
  // On a card a flower is part of the hand. Other rules move it to bonus themselves.
  const among = BONUS_WORD.test(text) ? [] : read.bonus.splice(0);
  const tiles = formatHand({ tiles: [...among, ...read.tiles], melds: read.melds });
  return { tiles, bonus: read.bonus.length > 0 ? [...read.bonus, bonus ?? ""] : bonus };
}

/** Seats and events are passed on as typed, for the library to read or refuse. */
export function waitingHandOf(args: Arguments, rulesets: readonly Ruleset[]): WaitingHand {
  if (args.operands.length === 0) throw new UsageError('Give the tiles, such as "123m 456m 789m [777z] 33z".');
  const { tiles, bonus } = ownTilesOf(args, rulesets);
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
    tiles,
    bonus,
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
function lastConcealedTile(args: Arguments, rulesets: readonly Ruleset[]): string {
  const text = args.operands.join(" ");
  const dialect = dialectOf(args);
  // parseHand would lose a flower's place among the tiles, so this calls the readers beneath it.
  // Whether a ruleset reads a card's dragons is for that ruleset to say.
  const { loose, melds } =
    !dialect && (rulesets.every(({ card }) => card) || "loose" in readSpellings(text, true))
      ? readWritten(readTilesField(text, "tiles"), "tiles", "card")
      : asField("tiles", () => readEntries(text, dialect, readSitting({}), false)[0]);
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
  const waiting = waitingHandOf(args, rulesets);
  const winningTile = tilesOf(args, "win") ?? lastConcealedTile(args, rulesets);
  const defaults: [Flag, string][] = [
    ["win", winningTile],
    ["seat", "east"],
    ["from", "wall"],
  ];
  const assumed = defaults.filter(([flag]) => !args.values[flag]).map(([flag, value]) => `--${flag} ${value}`);
  return { hand: { ...waiting, winningTile, from: waiting.from ?? "wall" }, assumed };
}
