const LONGEST_QUOTE = 40;
const LONGEST_LIST = 4000;

export const COUNT_IN_CENTS = "For a part of a coin, count in cents: 0.25 becomes 25";

/** Control characters, line separators and the marks that reorder text, any of which could forge a line of output. */
export const UNPRINTABLE: RegExp = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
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

/** The nearest name that is near at all: at most a third of the letters differ, or one name begins the other. */
export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const given = comparable(name);
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of known) {
    const other = comparable(candidate);
    const [shorter, longer] = given.length < other.length ? [given, other] : [other, given];
    const begins = shorter.length >= 3 && longer.startsWith(shorter);
    if (!begins && 3 * shorter.length < 2 * longer.length) continue;
    const distance = editDistance(given, other);
    const isNear = begins || 3 * distance <= longer.length;
    if (isNear && distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}

/** The known name that this one is, or is within two slips of. */
export function misspeltName(name: string, known: Iterable<string>): string | undefined {
  const nearest = nearestName(name, known);
  return nearest !== undefined && editDistance(comparable(name), comparable(nearest)) <= 2 ? nearest : undefined;
}

/** A sentence to add to a message, or nothing. */
export function suggestion(nearest: string | undefined): string {
  return nearest === undefined ? "" : ` The nearest is ${quote(nearest)}.`;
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
