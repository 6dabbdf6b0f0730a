// Which section each line is in, and its number there. No row becomes a heading, or is passed over, if that is in doubt
// and could change a line.

import { narrow } from "../../input/narrow.js";
import { printable, quote } from "../../input/wording.js";
import { isSet, splitWord, wordsIn } from "../../shapes/card/notation.js";
import {
  changesLines,
  couldBeNote,
  hasKnownNote,
  isAlsoSection,
  isSinglesAndPairs,
  isUsualSection,
  LIKE_NUMBERS,
  withoutFurniture,
} from "./headings.js";
import { toPlainLine } from "./printed-line.js";
import { type ValuedLine, withoutLineNumber } from "./printed-value.js";
import { tidy } from "./rows.js";

interface Section {
  name?: string;
  /** The numbers of its lines, and the last that was given. */
  taken: Set<number>;
  last: number;
}

/** A row with no brackets. It opens a section only if a line comes next; otherwise it is a title. */
interface Heading {
  number: number;
  name: string;
  /** The heading over it, which has no line yet and so becomes a title. */
  displaced?: string;
}

/** What stands round a row. */
export interface Surroundings {
  lineFollows: boolean;
  /** It has an empty row above it and none below, as a heading has and a note has not. */
  setApart: boolean;
}

const LONGEST_NAME = 200;
/** Anything but signs and punctuation. */
const HAS_WORD = /[a-z\d\u00c0-\u00d6\u00d8-\u1fff\u3041-\ud7ff]/i;
const MEND = "Put a heading in [brackets], and anything else after //.";

/** A sheet repeats its section's name on every row, and not always letter for letter. */
function keyOf(name: string): string {
  return tidy(name).normalize("NFKC").toLowerCase().replace(/\.$/, "");
}

function nameOf(cells: readonly string[]): string {
  // A name is the same whichever separator the file has.
  const text = narrow(cells.join(", "))
    .replace(/^(\d{3,})[.,]0$/, "$1")
    .replace(/\([^()]*\)|( ?[,;] ?)/g, (kept, separator) => (separator ? ", " : kept));
  return /^[-=*_~ ]*(.*[^-=*_~: ])?/.exec(withoutLineNumber(text))?.[1] ?? "";
}

function couldBeSinglesAndPairs({ body, concealed }: ValuedLine): boolean {
  return concealed || !wordsIn(body).some((word) => isSet(splitWord(word)?.symbols ?? ""));
}

export class Sections {
  private readonly known = new Map<string, Section>();
  private readonly titles = new Set<string>();
  private current: Section = { taken: new Set(), last: 0 };
  private heading?: Heading;
  private lastLine?: ValuedLine;
  /** A heading of no usual name that ended Like Numbers, and may be a stray row. */
  private doubted?: Heading;
  /** A line that left its section's cell empty, and whether the sheet has returned to a section. */
  private unnamedAt?: number;
  private isSorted = false;

  constructor(private readonly report: (number: number, message: string) => void) {}

  /** A heading in brackets. */
  open(number: number, name: string): void {
    if (name === "" || name.length > LONGEST_NAME || name !== printable(name)) {
      this.report(number, `The section needs a name of 1 to ${LONGEST_NAME} printable characters.`);
    } else if (this.known.get(keyOf(name))?.name === name) {
      this.report(number, `The section ${quote(name)} is there twice. Rename one, or join them.`);
    }
    this.enter({ name, taken: new Set(), last: 0 });
  }

  /** A row that has no value and no tiles. */
  readText(number: number, cells: readonly string[], around: Surroundings): void {
    const text = tidy(cells.join(" "));
    const rest = withoutFurniture(text);
    const isRemark = /^\([^()]*\)$/.test(text);
    if (rest !== undefined && (rest === "" || !couldBeNote(rest) || this.known.has(keyOf(rest)))) {
      this.readFurniture(number, text, rest);
    } else if (this.isLooseNote(text, isRemark, around)) {
      const mend = `Put a note on the line that it belongs to, in brackets before the value. ${MEND}`;
      this.report(number, `${quote(text)} stands alone. ${mend}`);
    } else if (!isRemark && HAS_WORD.test(text)) {
      const waiting = this.heading?.name ?? (this.current.last === 0 ? this.current.name : undefined);
      const earlier = this.heading?.displaced;
      const displaced = earlier !== undefined && changesLines(earlier) ? earlier : waiting;
      if (this.heading) this.titles.add(keyOf(this.heading.name));
      this.heading = { number, name: nameOf(cells), displaced };
    }
  }

  /** Places a line, given the section that its own row names if it does, and returns its id. */
  place(number: number, line: ValuedLine, named: string | undefined, hasColumn: boolean): string {
    if (named !== undefined) this.enterNamed(number, named.replace(/^\[(.*)\]$|^(\d+)[.,]0$/, "$1$2"));
    else if (this.heading) this.openHeading(this.heading, line);
    else if (hasColumn) this.unnamedAt ??= number;
    if (this.isSorted && this.unnamedAt === number) this.refuseUnnamed();
    if (this.doubted && toPlainLine(line.body, true).line !== toPlainLine(line.body, false).line) {
      this.refuseHeading(this.doubted, "would take the lines below it out of Like Numbers");
      this.doubted = undefined;
    }
    const section = this.current;
    const label = line.label ?? section.last + 1;
    const id = `${section.name === undefined ? "" : `${section.name} `}#${label}`;
    if (section.taken.has(label)) this.report(number, `Two lines would be ${quote(id)}. Give each its own number.`);
    section.taken.add(label);
    [section.last, this.lastLine] = [label, line];
    return id;
  }

  /** Whether the present section prints 1 for any number. */
  isLikeNumbers(): boolean {
    return LIKE_NUMBERS.test(tidy(this.current.name ?? ""));
  }

  private enter(section: Section): void {
    if (this.heading && this.heading.name !== section.name) this.titles.add(keyOf(this.heading.name));
    this.known.set(keyOf(section.name ?? ""), section);
    [this.current, this.heading, this.doubted] = [section, undefined, undefined];
  }

  private enterNamed(number: number, name: string): void {
    const above = this.heading?.name ?? (this.current.last === 0 ? this.current.name : undefined);
    if (above !== undefined && changesLines(tidy(above)) && isUsualSection(above) && !changesLines(name))
      this.report(number, `The row names the section ${quote(name)}, but stands under ${quote(above)}. Keep one.`);
    const section = this.known.get(keyOf(name));
    if (section && section !== this.current && !this.isSorted) {
      this.isSorted = true;
      this.refuseUnnamed();
    }
    if (section) this.enter(section);
    else this.open(number, name);
  }

  private refuseUnnamed(): void {
    if (this.unnamedAt !== undefined)
      this.report(this.unnamedAt, "The sheet is not in the order of its sections, so every row must name its own.");
  }

  private refuseHeading({ number, name }: Heading, cause: string): void {
    this.report(number, `${quote(name)} may be no heading, and ${cause}. ${MEND}`);
  }

  private openHeading(heading: Heading, line: ValuedLine): void {
    const name = tidy(heading.name);
    const left = tidy(this.current.name ?? "");
    const displaced = tidy(heading.displaced ?? "");
    // A year names the section whose lines spell it.
    const isUsual = isUsualSection(name) || (/^\d{4}$/.test(name) && line.body.includes(name));
    const isRepeated = this.titles.has(keyOf(name)) && keyOf(name) !== keyOf(displaced);
    let cause: string | undefined;
    if (isUsual) cause = undefined;
    else if (isRepeated && this.known.size > 0) cause = "is also a title higher up";
    else if (isUsualSection(displaced) && (changesLines(displaced) || this.lastLine))
      cause = `would take the lines below it out of ${quote(displaced)}`;
    else if (isSinglesAndPairs(left) && !isSinglesAndPairs(name) && couldBeSinglesAndPairs(line))
      cause = `would take the lines below it out of ${quote(left)}`;
    else if (isSinglesAndPairs(name) && this.lastLine && !couldBeSinglesAndPairs(line))
      cause = "would put the lines below it in Singles and Pairs";
    if (cause) this.refuseHeading(heading, cause);
    const endsLike = this.doubted !== undefined || this.isLikeNumbers();
    this.open(heading.number, heading.name);
    if (endsLike && !isUsual && !cause && !this.isLikeNumbers()) this.doubted = heading;
  }

  /** `rest` is what the row says beside its page's number, its "continued" or its copyright. */
  private readFurniture(number: number, text: string, rest: string): void {
    const section = rest === "" ? undefined : this.known.get(keyOf(rest));
    if (section && section !== this.current && !/\bcont/i.test(text)) {
      this.report(number, `${quote(text)} may or may not return to that section. ${MEND}`);
    } else if (section) {
      // A page's footer may name the section that is ending, under the heading of the next.
      if (section !== this.current || !isUsualSection(this.heading?.name ?? "")) this.enter(section);
    } else if (isUsualSection(rest) || changesLines(rest)) {
      this.heading = { number, name: nameOf([text]) };
    }
  }

  private isLooseNote(text: string, isRemark: boolean, { lineFollows, setApart }: Surroundings): boolean {
    if (/^-? ?or ?-?$/i.test(text)) return true;
    const followsLine = this.current.last > 0 && !this.heading;
    const isTop = !this.lastLine && this.known.size === 0;
    if (isRemark) return followsLine || hasKnownNote(text) || (!isTop && couldBeNote(text));
    if (!couldBeNote(text)) return false;
    if (isAlsoSection(text)) {
      const isPlainName = lineFollows && (setApart || !/^any |nos|^consecutive numbers/i.test(text));
      return followsLine && !isPlainName && this.wouldChangeLastLine(text);
    }
    if (isTop) return lineFollows && isUsualSection(this.heading?.name ?? "");
    return !(lineFollows && setApart && followsLine && !hasKnownNote(text));
  }

  private wouldChangeLastLine(note: string): boolean {
    const body = this.lastLine?.body ?? "";
    const [plain, noted] = [body, `${body} (${note})`].map((line) => toPlainLine(line, this.isLikeNumbers()));
    const slides = (line: string): boolean => /any (?:run|like)/i.test(line);
    return noted.faults.length === 0 && slides(noted.line) && !slides(plain.line) && /[1-9]/.test(body.split("(")[0]);
  }
}
