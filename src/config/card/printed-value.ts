// What a card prints round a line's patterns: its number before them, and its X or C and value after them.

import { quote } from "../../input/wording.js";

export interface ValuedLine {
  /** The number that is printed before it. */
  label?: number;
  /** The patterns and their notes. */
  body: string;
  concealed: boolean;
  /** Missing if the row has no X or C with a value. */
  value?: number;
  fault?: string;
}

/** A jokerless self-draw collects twelve times a line's value. */
const MOST_VALUE: number = Number.MAX_SAFE_INTEGER / 12;

const NO_VALUE = "The line needs X (may be exposed) or C (concealed) and its value at the end, as in X25 or 25 X.";
const MARK = "([xc×]|exposed|concealed)";
const AMOUNT = "(\\d+(?:[.,'’]\\d+)*)";
const UNIT = "¢|￠|cents|points|pts\\.?";
const MARK_FIRST: RegExp = new RegExp(`(^|[ )])${MARK} ?${AMOUNT}(?: ?(?:${UNIT})|c)?$`, "i");
const AMOUNT_FIRST: RegExp = new RegExp(`(^|[ )])${AMOUNT}(?: ?(?:${UNIT}))? ?${MARK}$`, "i");
const LINE_NUMBER = /^(\d{1,4})(?:\.0+ |[.)](?! ?\.) ?)/;

export function withoutLineNumber(text: string): string {
  return text.replace(LINE_NUMBER, "");
}

/** A sheet may save 25 as `25.0` or `25,00`. Three zeros may be thousands, so `1.000` is no number here. */
export function readWholeNumber(text: string): number | undefined {
  const digits = /^(\d+)(?:[.,](?:00?|0{4,}))?$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function findEnding(text: string): { at: number; mark: string; amount: string } | undefined {
  const markFirst = MARK_FIRST.exec(text);
  const found = markFirst ?? AMOUNT_FIRST.exec(text);
  if (!found) return undefined;
  const [, before, first, second] = found;
  return { at: found.index + before.length, mark: markFirst ? first : second, amount: markFirst ? second : first };
}

function amountFault(amount: string): string | undefined {
  const value = readWholeNumber(amount);
  if (value === undefined) {
    const mend = /\D\d{3}$/.test(amount)
      ? `could have thousands or decimals. Write it with no separator, as in ${amount.replace(/\D/g, "")}`
      : "is not a whole number";
    return `The value ${quote(amount)} ${mend}. ${NO_VALUE}`;
  }
  if (value === 0) return NO_VALUE;
  return value > MOST_VALUE ? "The value could take payments past the limit of 2^53. Lower it." : undefined;
}

/** `isWhole` says whether a text's last pattern has just the tiles of a hand. */
export function readValue(row: string, isWhole: (patterns: string) => boolean): ValuedLine {
  const text = withoutLineNumber(row)
    .replace(/ ?(?:[.·_](?: ?[.·_…])+|…(?: ?[.·…])*) ?/g, (dots, at: number, all: string) =>
      // Only outside the notes are dots a leader.
      all.lastIndexOf("(", at) > all.lastIndexOf(")", at) ? dots : " ",
    )
    .trim();
  const typedNumber = LINE_NUMBER.exec(row)?.[1];
  const label = typedNumber === undefined ? undefined : Number(typedNumber);
  const ending = findEnding(text);
  const lastWord = text.slice(ending?.at);
  // In `… 4444b 55C` the last word is two tiles, and the value is missing.
  if (!ending || (/^\d+c$/i.test(lastWord) && isWhole(text))) {
    return { label, body: text.replace(/ (?:\d+ ?[¢￠]|c)$/i, ""), concealed: false, fault: NO_VALUE };
  }
  const { at, mark, amount } = ending;
  return {
    label,
    body: text.slice(0, at).trim(),
    concealed: /^c/i.test(mark),
    value: readWholeNumber(amount) ?? 0,
    fault: /^\d+c$/.test(lastWord)
      ? `${quote(lastWord)} could be tiles, cents or a concealed line's value. End the line with X or C and its value, as in C${amount}.`
      : amountFault(amount),
  };
}
