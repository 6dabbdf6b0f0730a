const LONGEST_QUOTE = 40;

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

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(row[j + 1] + 1, next[j] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}

export function nearestName(name: string, known: Iterable<string>): string | undefined {
  const comparable = (text: string): string => text.slice(0, LONGEST_QUOTE).toLowerCase();
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of known) {
    const distance = editDistance(comparable(name), comparable(candidate));
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}

export function unknownName(what: string, name: string, nearest: string | undefined): string {
  return `There is no ${what} ${quote(name)}.${nearest === undefined ? "" : ` The nearest is ${quote(nearest)}.`}`;
}
