// The wording of a card's notes. What they mean for a line is for `printed-line.ts`.

import { quote } from "../../input/wording.js";

export type NoteKind =
  | "plain"
  | "suits"
  | "run"
  | "like"
  | "odd"
  | "even"
  | "fixed"
  | "any-dragon"
  | "matching-dragon"
  | "opposite-dragon"
  | "unknown";

export interface Note {
  /** As it was typed. */
  text: string;
  kind: NoteKind;
  /** The numbers in it, such as 1 and 3 in "Any 1 or 3 Suits". */
  counts: number[];
}

const NUMBER_WORDS: readonly string[] = "one two three four five six seven eight nine".split(" ");

/** The notes of the notation itself. */
const PLAIN = /^(?:any (?:run|like|wind)|[#%] ?=.*)$/i;

/** Each is tested on a note as `abbreviate` leaves it. */
const WORDINGS: readonly [NoteKind, RegExp][] = [
  ["suits", /^(?:any suit|(?:any |in )?\d(?:(?:,| or|, or) ?\d)* (?:different )?suit(?: only)?)$/],
  ["run", /^(?:any (?:consec )?run(?: of \d(?: consec)?(?: no)?)?|(?:any )?(?:\d )?consec no)$/],
  ["like", /^(?:any like|(?:any )?like no)$/],
  ["odd", /^(?:any (?:like )?odd(?: like)?|like odd)(?: no)?$/],
  ["even", /^(?:any (?:like )?even(?: like)?|like even)(?: no)?$/],
  ["fixed", /^these no only$/],
  ["any-dragon", /^any (?:\d )?dragon$/],
  ["matching-dragon", /^(?:any )?matching dragon$/],
  ["opposite-dragon", /^(?:any )?opp dragon$/],
];

/** What the notation has for a note that is not read, by the words in it. */
const HINTS: readonly [RegExp, string][] = [
  [
    /dragon/,
    "Write a suit's own dragon as D with that suit's suffix, another dragon with another suffix, and any as D*",
  ],
  [/wind|north|east|west|south/, 'Use (any wind), or join the choices with "or"'],
  [/suit/, 'Give the suits by suffixes, * for any suit, and join the choices with "or"'],
  [/run|consec/, "Use (any run), and # for a number picked from the run, as in #123a ####b (any run; # = 1 2 3)"],
  [
    /pair|pung|kong|quint|\bno\b|\d|odd|even/,
    "Write a picked number as # or %, and limit it as in (# = 3 6 9) or (# = odd)",
  ],
];

function abbreviate(note: string): string {
  return note
    .toLowerCase()
    .replace(/[a-z']+|#'?s?/g, (word) => {
      const singular = word.replace(/^(suit|dragon|wind|run|number|no|#)'?s$/, "$1");
      const short = singular.replace(/^(?:number|#)$/, "no").replace(/^(consec|opp)(?:utive|osite)$/, "$1");
      return String(NUMBER_WORDS.indexOf(short) + 1 || short);
    })
    .replace(/[.\s]+/g, " ")
    .trim();
}

function readNote(text: string): Note {
  const short = abbreviate(text);
  if (PLAIN.test(text) || short === "any wind")
    return { text: PLAIN.test(text) ? text : short, kind: "plain", counts: [] };
  const kind = WORDINGS.find(([, wording]) => wording.test(short))?.[0] ?? "unknown";
  return { text, kind, counts: (short.match(/\d/g) ?? []).map(Number) };
}

/** Commas part notes, but not the numbers of one, as in `# = 3, 6, 9` or "Any 1, 2 or 3 Suits". */
export function readNotes(text: string): Note[] {
  return text
    .replace(/(\d ?,(?= ?(?:or )?\d))|,/g, (_, betweenNumbers?: string) => betweenNumbers ?? ";")
    .split(/[();]| (?:w\/ ?|(?:w\.?|with|and|&) (?=\D))/i)
    .map((note) => note.trim())
    .filter(Boolean)
    .map(readNote);
}

export function unknownNoteFault({ text }: Note): string {
  const hint =
    HINTS.find(([words]) => words.test(abbreviate(text)))?.[1] ??
    'Say it with suffixes, "or", or # for a picked number';
  return (
    `The note ${quote(text)} is unknown. ${hint}. Deleting the note may narrow the line. The notes that are read are ` +
    "Any 1 Suit, Any 1 or 3 Suits, Any Run, Any 5 Consec. Nos., Any Like Nos., Any Like Odd (or Even) Nos., These Nos. Only, " +
    "Any Dragon, Matching Dragon, Opp. Dragon, Any Wind, and a limit such as # = 3 6 9."
  );
}
