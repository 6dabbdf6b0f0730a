// What a card prints round a line's patterns: its number before them, and its X or C and value after them.

import { quote } from "../../errors/wording.js";

export interface ValuedLine {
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
const MARK = "(?<mark>[xc×]|exposed|concealed)";
const AMOUNT = "(?<amount>\\d+)(?:\\.0+)?";
const UNIT = "¢|￠|cents|points|pts\\.?";
const ENDINGS: readonly RegExp[] = [
  new RegExp(`(?<=^|[ )])${MARK} ?${AMOUNT}(?: ?(?:${UNIT})|c)?$`, "i"),
  new RegExp(`(?<=^|[ )])${AMOUNT}(?: ?(?:${UNIT}))? ?${MARK}$`, "i"),
];

export function withoutLineNumber(text: string): string {
  return text.replace(/^\d{1,4}[.)](?! ?\.) ?/, "");
}

/** `isWhole` says whether a text's last pattern has just the tiles of a hand. */
export function readValue(row: string, isWhole: (patterns: string) => boolean): ValuedLine {
  const text = withoutLineNumber(row)
    .replace(/ ?(?:[.·_](?: ?[.·_…])+|…(?: ?[.·…])*) ?/g, (dots, at: number, all: string) =>
      // Only outside the notes are dots a leader.
      all.lastIndexOf("(", at) > all.lastIndexOf(")", at) ? dots : " ",
    )
    .trim();
  const ending = ENDINGS[0].exec(text) ?? ENDINGS[1].exec(text);
  // In `… 4444b 55C` the last word is two tiles, and the value is missing.
  if (!ending?.groups || (/^\d+c$/i.test(ending[0]) && isWhole(text))) {
    return { body: text.replace(/ (?:\d+ ?[¢￠]|c)$/i, ""), concealed: false, fault: NO_VALUE };
  }
  const { mark, amount } = ending.groups;
  const line: ValuedLine = {
    body: text.slice(0, ending.index).trim(),
    concealed: /^c/i.test(mark),
    value: Number(amount),
  };
  if (/^\d+c$/.test(ending[0]))
    line.fault = `${quote(ending[0])} could be tiles, cents or a concealed line's value. End the line with X or C and its value, as in C${amount}.`;
  else if (Number(amount) === 0) line.fault = NO_VALUE;
  else if (Number(amount) > MOST_VALUE) line.fault = "The value could take payments past the limit of 2^53. Lower it.";
  return line;
}
