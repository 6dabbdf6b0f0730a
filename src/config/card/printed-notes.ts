// The grammar of a card's notes: phrases, each of which may speak of a subject such as "Like Kongs".

import { spellOneWay } from "./note-words.js";

type NoteKind =
  | "plain"
  | "suits"
  | "apart"
  | "match"
  | "run"
  | "pick"
  | "two-picks"
  | "alike"
  | "fixed"
  | "any-dragon"
  | "matching-dragon"
  | "opposite-dragon"
  | "either-dragon"
  | "any-wind"
  | "winds"
  | "unknown";

export interface Note {
  /** As it was typed, from comma to comma. */
  text: string;
  kind: NoteKind;
  /** The phrase, as `spellOneWay` leaves it. */
  phrase: string;
  /** The numbers in it, such as 1 and 3 in "Any 1 or 3 Suits". */
  counts: number[];
  /** The groups that it speaks of, such as "like kongs ". Empty if it speaks of the whole pattern. */
  subject: string;
  /** Other words stand between it and its subject, so it may speak of the whole pattern after all. */
  distant?: boolean;
}

const GROUP = "(?:single|pair|pung|kong|quint|sextet)s? ";
const GROUPS = "(?:pair|pung|kong|quint)s ";
const NO = "(?:nos? )";
const NOUN = `(?:${GROUP}|dragon |nos |middle ${NO}?|\\d{3,} )`;
const PARITY = "(?:odd|even) ";
const WIND = "(?:north|east|west|south|[news]) (?:wind )?";
/** It leaves the count of a next phrase alone, as in "Kongs 3, 6, 9, 2 Suits". */
const LIST = "\\d (?:(?:, )?\\d )*(?:(?:, )?(?:or|and) \\d )*(?!(?:different )?suit|consec|or )";
const OF_RUN = "(?:in|of|from) (?:the )?run ";
/** A subject that leaves its number to the player. */
const OPEN = /any|odd|even/;
/** "May be" joins only a choice: "Pairs May Be Same Suit" does not say that they are. */
const JOINER = /^(?:(?:[,:-]|in|w|and|of|must|be|the|(?:may|can) be(?= any| \d (?:,|or) )) )*/;

/** Where a phrase may stand: anywhere, only straight after a subject, never there, or anywhere after one. */
type Place = "anywhere" | "next" | "not-next" | "after";

/** The first that fits is taken. */
const PHRASES = (
  [
    ["plain", `[#%] = (?:${PARITY}|${LIST})`],
    ["either-dragon", "(?:any )?(?:match (?:dragon )?or opp|opp (?:dragon )?or match) dragon "],
    ["matching-dragon", "(?:any )?(?:\\d )?match dragon "],
    ["opposite-dragon", "(?:any )?(?:\\d )?opp (?:suit )?dragon |dragon (?:must |be |in )*opp (?:suit )?"],
    ["any-dragon", "(?:any (?:\\d )?|(?:any )?[23] different |all 3 )dragon |dragon (?:in )?any (?:[23] )?suit "],
    ["any-wind", "any (?:1 )?wind "],
    ["winds", `${WIND}(?:(?:and |or )?${WIND})*only |only ${WIND}(?:(?:and|or) ${WIND})*`],
    ["suits", "(?:any |all )?[0-3] (?:(?:, |(?:, |suit )?or (?:any )?)[1-3] )*(?:different )?suit (?:only )?"],
    ["suits", "(?:any |(?:all |any )?same )suit (?:only )?"],
    ["apart", "(?:any |a )?(?:(?:[12] )?opp|third|different) suit "],
    [
      "run",
      `(?=any|same|\\d|consec no)(?:any )?(?:same )?(?:\\d )?(?:same )?consec (?!run of)(?:${NO}|run |${GROUPS})?`,
    ],
    ["run", `any (?:same |consec |\\d ${NO}?)?run (?:of \\d (?:consec )?${NO}?)?`],
    ["two-picks", `(?:any )?(?:2 )?different (?:${NO}|${GROUPS})|any 2 ${NO}`],
    ["match", `(?:like|same ${NO}?as) (?:the )?${GROUP}`, "next"],
    ["match", `match (?:the |suit of )*(?:${NOUN}|\\d (?!suit))`, "after"],
    ["match", "match (?:suit )?", "next"],
    ["subject", `${GROUP}(?:of )?dragon (?=(?:in )?third)`],
    ["subject", `(?:any )?(?:like )?(?:${PARITY})?(?:like )?${GROUP}(?:and ${NOUN})*|${NOUN}(?:and ${NOUN})*`],
    [
      "subject",
      "\\d (?:and \\d )*(?=(?:must |be |in )*(?:match|(?:same|opp|third|different|any(?: \\d)?) suit))",
      "not-next",
    ],
    ["fixed", `(?:only )?(?:these|this) ${NO}(?:only )?`],
    ["fixed", "(?:only \\d (?:(?:, )?(?:and )?\\d )*(?!, |or |\\d)|\\d (?:(?:, )?(?:and )?\\d )*only )", "not-next"],
    ["fixed", "(?:only )?\\d (?:(?:(?:, )?\\d )*(?:, )?and \\d )?(?!, |or |\\d)(?:only )?", "next"],
    ["pick", `(?:any (?:like |same )?|like )${PARITY}(?:like )?${NO}?(?:only )?`],
    ["pick", `(?:(?:any )?(?:like|same) |any (?:1 )?)${NO}(?:${OF_RUN}|(?=\\d (?:, |or ))${LIST})?`],
    ["pick", `(?:any |like |either |only )*(?=(?:\\d (?:, )?)+or |\\d , \\d )${LIST}(?:only )?`],
    ["pick", `(?:any |like |only )*${LIST}(?:only )?|${PARITY}${NO}?(?:only )?|any like |(?:the )?run `, "next"],
    ["plain", "any like "],
  ] as [NoteKind | "subject", string, Place?][]
).map(([kind, source, place = "anywhere"]) => ({ kind, place, wording: new RegExp(`^(?:${source})`) }));

/** The last subject, and what has been said of it. */
interface Topic {
  subject: string;
  text: string;
  /** Nothing has been said of it yet. */
  isNew: boolean;
  /** No comma has come since. */
  isNear: boolean;
  /** A phrase has said which numbers it has. */
  isNumbered: boolean;
}

function toNote(text: string, kind: NoteKind, phrase: string, subject = ""): Note {
  return { text, kind, phrase, subject, counts: (phrase.match(/\d/g) ?? []).map(Number) };
}

/** "Any Pair" and "Like Kongs" say something by themselves. A bare "Kongs" does not. */
function closeTopic({ subject, text, isNew, isNumbered }: Topic): Note[] {
  if (!isNumbered && OPEN.test(subject)) return [toNote(text, "pick", subject, subject)];
  if (!isNumbered && subject.includes("like")) return [toNote(text, "alike", subject, subject)];
  return isNew ? [toNote(text, "unknown", subject)] : [];
}

/** Whether a phrase speaks of the last subject, or of the whole pattern. */
function isAbout({ subject, isNew, isNear, isNumbered }: Topic, { kind, phrase }: Note, joiner: string): boolean {
  const isOfNumbers = OPEN.test(subject) || subject.includes("like");
  if (kind === "pick") return !isNumbered && (isNew || isOfNumbers || (isNear && /\d/.test(phrase)));
  if (kind === "apart" || kind === "match") return true;
  if (kind === "suits") return isNear;
  if (/dragon|wind|run/.test(kind)) return isNew && isNear && !isOfNumbers && !joiner.includes("w ");
  return isNew && isNear && kind !== "plain";
}

/** Reads one part into `notes`, and returns the last subject. A word that fits no phrase makes the whole part unknown. */
function readPart(text: string, before: Topic, notes: Note[]): Topic {
  const found: Note[] = [];
  let topic = { ...before, isNear: false };
  for (let rest = spellOneWay(text); rest !== ""; ) {
    const joiner = JOINER.exec(rest)?.[0] ?? "";
    const words = rest.slice(joiner.length);
    const fits = { anywhere: true, next: topic.isNew, "not-next": !topic.isNew, after: topic.subject !== "" };
    const rule = PHRASES.find(({ place, wording }) => fits[place] && wording.test(words));
    const phrase = rule?.wording.exec(words)?.[0];
    if (!rule || !phrase) {
      notes.push(toNote(text, "unknown", ""));
      return { ...topic, subject: "", isNew: false };
    }
    rest = words.slice(phrase.length);
    if (rule.kind === "subject") {
      found.push(...closeTopic(topic));
      topic = { subject: phrase, text, isNew: true, isNear: true, isNumbered: false };
      continue;
    }
    const note = toNote(text, rule.kind, phrase);
    // "Any Pair with Matching Kongs" still leaves the pair to be picked.
    const givesNumbers = (OPEN.test(topic.subject) ? /pick/ : /pick|run|fixed|match$/).test(note.kind);
    // In "Any 3 Consec. Pairs" the subject comes last.
    const own = note.kind === "match" ? undefined : new RegExp(GROUPS).exec(phrase)?.[0];
    if (own) found.push({ ...note, subject: own });
    else if (!isAbout(topic, note, joiner)) found.push(note);
    else {
      found.push({ ...note, subject: topic.subject, distant: !topic.isNew });
      topic = { ...topic, isNew: false, isNumbered: topic.isNumbered || givesNumbers };
    }
  }
  notes.push(...found);
  return topic;
}

/** Commas part notes, but not the numbers of one, as in `# = 3, 6, 9` or "Kongs 2s, 4s, or 6s". */
export function readNotes(text: string): Note[] {
  const notes: Note[] = [];
  let topic: Topic = { subject: "", text: "", isNew: false, isNear: false, isNumbered: false };
  const parts = text.replace(/(\d(?:['’]?s)? ?,(?= ?(?:or |and |& )?\d))|,/gi, (_, kept?: string) => kept ?? ";");
  for (const part of parts.split(/[();]/)) if (/[^\s.]/.test(part)) topic = readPart(part.trim(), topic, notes);
  return [...notes, ...closeTopic(topic)];
}
