import { parseArgs } from "node:util";
import { COUNT_IN_CENTS, quote, unknownAmong } from "../input/wording.js";
import { UsageError } from "./terminal.js";

/** Each flag's line in the help. One with no `value` is a switch, and one that `repeats` may be given again. */
export const FLAGS = {
  rules: { value: "ID|FILE", help: "a ruleset's id, a ruleset file or a card file", repeats: true },
  house: { value: "FILE", help: "a house-rules file" },
  variant: { value: "LIST", help: "variants of the ruleset, such as half-spicy,discarder-pays-all", repeats: true },
  stake: { value: "N", help: "multiplies every payment (1)" },
  win: { value: "TILE", help: "the winning tile (the last concealed tile typed)" },
  seat: { value: "WIND", help: "the player's seat (east)" },
  from: { value: "WIND|wall", help: "where the winning tile came from (the wall; for waits, the player on the left)" },
  round: { value: "WIND", help: "the round wind (east)" },
  bonus: { value: "TILES", help: "flowers, seasons and animals", repeats: true },
  events: { value: "LIST", help: "such as last-tile,kong-replacement", repeats: true },
  announced: { value: "LIST", help: "the table's own events that happened, by their patterns' ids", repeats: true },
  dealer: { value: "WIND", help: "the dealer's seat (east)" },
  "dealer-streak": { value: "N", help: "how many times the dealer has repeated (0)" },
  "tiles-played": { value: "N", help: "tiles discarded or melded so far" },
  liable: { value: "WIND|nobody", help: "who pays for the table, whatever the feeders imply" },
  locked: { value: "TILES", help: "tiles that the player may not claim now", repeats: true },
  "last-kong": { value: "TILE", help: "the tile of the kong that was declared last (the last meld)" },
  indicators: { value: "TILES", help: 'the face-up dora indicators, or "" if none count', repeats: true },
  "hidden-indicators": { value: "TILES", help: 'the indicators beneath them, or "" if none count', repeats: true },
  discards: { value: "TILES", help: "the player's own discards in this hand", repeats: true },
  counters: { value: "N", help: "the counters that the winner is paid for (0)" },
  deposits: { value: "N", help: "the deposits that the winner collects from the table (0)" },
  out: { value: "LIST", help: "the seats whose players have left this hand", repeats: true },
  "void-suit": { value: "SUIT", help: "the suit that the player gave up: characters, dots or bamboo" },
  fu: { value: "N", help: "the hand's fu, where the price depends on it" },
  jokerless: { help: "on a card, the hand has no joker" },
  multiplier: { value: "N", help: "with a total: what its patterns multiply the payments by (1)" },
  "liable-total": { value: "N", help: "with a total: the part of it that the liable player answers for" },
  agreed: { help: "pay it as written: add no pattern, and judge nothing" },
  closed: { help: "with patterns: the hand has no claimed meld" },
  open: { help: "with patterns: the hand has a claimed meld" },
  dialect: { value: "NAME", help: "read tiles as bcd, suit-first, mjai, guobiao, botzone, ids-136 or counts-34" },
  visible: { value: "TILES", help: "tiles that can be seen outside the hand", repeats: true },
  limit: { value: "N", help: "the most lines to list (10)" },
  "extra-set": { value: "TILES", help: "a set to add for the 17-tile rulesets" },
  batch: {
    value: "FILE",
    help: "read hands as JSON, one a line or in one array (- for standard input); write one result a line",
  },
  svg: { value: "FILE", help: "also write a picture of the hand" },
  locale: { value: "TAG", help: "a language tag, such as zh-TW, zh-CN or ja (en)" },
  json: { help: "print JSON" },
  help: { help: "show this help" },
} as const satisfies Record<string, { value?: string; help: string; repeats?: boolean }>;

export type Flag = keyof typeof FLAGS;

export interface Arguments {
  operands: string[];
  /** Every value that each flag was given; an empty text for a switch. */
  values: Partial<Record<Flag, string[]>>;
}

export function onlyValue({ values }: Arguments, flag: Flag): string | undefined {
  if ((values[flag]?.length ?? 0) > 1) throw new UsageError(`--${flag} is given more than once. Keep one.`);
  return values[flag]?.[0];
}

export function wholeOf(args: Arguments, flag: Flag): number | undefined {
  const text = onlyValue(args, flag);
  if (text !== undefined && !/^\d+$/.test(text)) {
    const advice = flag === "stake" ? ` ${COUNT_IN_CENTS}.` : "";
    throw new UsageError(`--${flag} is ${quote(text)}. Give a whole number.${advice}`);
  }
  return text === undefined ? undefined : Number(text);
}

/** The names in a flag that repeats, and takes several with commas or spaces between them. */
export function listOf({ values }: Arguments, flag: Flag): string[] | undefined {
  return values[flag]?.flatMap((list) => list.split(/[\s,]+/).filter(Boolean));
}

export function readArguments(args: string[], allowed: readonly Flag[]): Arguments {
  const options = Object.fromEntries(
    allowed.map((flag) => [flag, { type: "value" in FLAGS[flag] ? "string" : "boolean" } as const]),
  );
  // Not strict, because the messages here can name the nearest flag.
  const { tokens } = parseArgs({
    args,
    options: { ...options, help: { type: "boolean", short: "h" } },
    strict: false,
    tokens: true,
  });
  const read: Arguments = { operands: [], values: {} };
  for (const token of tokens) {
    if (token.kind === "positional") read.operands.push(token.value);
    if (token.kind !== "option") continue;
    const flag = allowed.find((name) => name === token.name);
    if (!flag)
      throw new UsageError(
        unknownAmong(
          "flag",
          token.rawName,
          allowed.map((name) => `--${name}`),
        ),
      );
    const { value } = token;
    const spec = FLAGS[flag];
    if ("value" in spec && (value === undefined || value.startsWith("--")))
      throw new UsageError(`--${flag} needs a value: ${spec.value}.`);
    if (!("value" in spec) && value !== undefined)
      throw new UsageError(`--${flag} takes no value, but has ${quote(value)}.`);
    read.values[flag] = [...(read.values[flag] ?? []), value ?? ""];
    if (!("repeats" in spec)) onlyValue(read, flag);
  }
  return read;
}

/** A refusal names the call that would read a text. On the command line that is a flag. */
export function withFlagAdvice(message: string): string {
  return message.replace(/call parse\w+\(text(?:, \{ dialect: "([\w-]+)" \})?\)/, (_, dialect?: string) =>
    dialect ? `give --dialect ${dialect}` : "leave --dialect out",
  );
}
