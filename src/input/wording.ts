const LONGEST_QUOTE = 40;
const LONGEST_LIST = 4000;

export const COUNT_IN_CENTS = "For a part of a coin, count in cents: 0.25 becomes 25";

/** Control characters, line separators and the marks that reorder text, any of which could forge a line of output. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
export const UNPRINTABLE: RegExp = /[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

/** Of the built-in units, only `points` has a singular. */
export function unitFor(count: number | undefined, unit: string): string {
  return count === 1 && unit === "points" ? "point" : unit;
}

/** Shows a caller's value in a message, without running any code of theirs. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    return `"${printable(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value)}"`;
  }
  if (Array.isArray(value)) return "a list";
  if (value === null || ["undefined", "number", "boolean"].includes(typeof value)) return String(value);
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** Edits of one letter, or swaps of two neighbours. */
function editDistance(a: string, b: string): number {
  let earlier: number[] = [];
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const bySwap = a[i] === b[j - 1] && a[i - 1] === b[j] ? earlier[j - 1] + 1 : Infinity;
      next.push(Math.min(row[j + 1] + 1, next[j] + 1, row[j] + Number(a[i] !== b[j]), bySwap));
    }
    [earlier, row] = [row, next];
  }
  return row[b.length];
}

function comparable(name: string): string {
  return name.slice(0, LONGEST_QUOTE).toLowerCase();
}

function wordsOf(name: string): string[] {
  return comparable(name).split(/[\s_-]+/);
}

function digitsOf(name: string): string {
  return name.replace(/\D/g, "");
}

/** The same word cut short, drawn out or mistyped. With another first letter it is another word: a pong is no kong. */
function isSameWord(a: string, b: string): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  if (shorter.length >= 3 ? longer.startsWith(shorter) : a === b) return true;
  const startsAlike = a[0] === b[0] || (a[0] === b[1] && a[1] === b[0]);
  return startsAlike && longer.length >= 3 && editDistance(a, b) <= (longer.length < 8 ? 1 : 2);
}

/** Word for word the same, but for slips. A word more, or another word, names another thing with another price. */
function isSlipFor(given: readonly string[], known: readonly string[]): boolean {
  if (given.length === known.length) return given.every((word, place) => isSameWord(word, known[place]));
  const [a, b] = [given.join(""), known.join("")];
  return a[0] === b[0] && Math.abs(a.length - b.length) <= 1 && editDistance(a, b) <= 1;
}

/** The known name that this one is a typing slip for. Of two that are as near, neither is offered. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const given = wordsOf(name);
  const digits = digitsOf(name);
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of new Set(known)) {
    const other = wordsOf(candidate);
    if (digitsOf(candidate) !== digits || !isSlipFor(given, other)) continue;
    const distance = editDistance(given.join(""), other.join(""));
    if (distance <= least) [nearest, least] = [distance < least ? candidate : undefined, distance];
  }
  return nearest;
}

/** Whether this is a known name, or within two letters of one. That is cause to refuse it, though not to offer the other. */
export function looksMisspelt(name: string, known: readonly string[]): boolean {
  const given = comparable(name);
  return known.map(comparable).some((other) => {
    const [shorter, longer] = given.length < other.length ? [given, other] : [other, given];
    const begins = shorter.length >= 3 && longer.startsWith(shorter);
    const most = begins ? 2 : Math.min(2, longer.length / 3);
    return longer.length - shorter.length <= most && editDistance(given, other) <= most;
  });
}

/** A question to add to a message, or nothing. */
export function suggestion(nearest: string | undefined): string {
  return nearest === undefined ? "" : ` Did you mean ${quote(nearest)}?`;
}

export function unknownName(what: string, name: string, nearest: string | undefined): string {
  return `There is no ${what} ${quote(name)}.${suggestion(nearest)}`;
}

/** Suggests the name that was meant, or with none near lists those that there are. */
export function unknownAmong(what: string, name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  const message = unknownName(what, name, nearest);
  if (nearest !== undefined || known.length === 0) return message;
  const listed = printable(known.join(", "));
  return `${message} Give one of ${listed.length > LONGEST_LIST ? `${listed.slice(0, LONGEST_LIST)}…` : listed}.`;
}
