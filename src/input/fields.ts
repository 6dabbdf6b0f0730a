// Readers for one field of a caller's object. Each returns a value that can be trusted, or throws `bad-input`.

import type { Tiles } from "../types/hand.js";
import { MOST_CHARACTERS, MOST_ENTRIES, MOST_STREAK, MOST_TIMES } from "./limits.js";
import { plainName } from "./narrow.js";
import { refuse } from "./scoring-error.js";
import { nearestName, quote, unknownAmong } from "./wording.js";

export type Fields = Readonly<Record<string, unknown>>;

export function isLeftOut(value: unknown): value is undefined | null {
  return value === undefined || value === null;
}

export function badField(field: string, message: string, nearest?: string): never {
  return refuse("bad-input", message, nearest === undefined ? { field } : { field, nearest });
}

export function mistyped(field: string, value: unknown, expected: string, nearest?: string): never {
  if (isLeftOut(value)) refuse("bad-input", `${field} is missing. Give ${expected}.`, { field, why: "missing" });
  return badField(field, `${field} is ${quote(value)}. Give ${expected}.`, nearest);
}

/** `prefix` stands before the name of an unknown field, for an object inside another. */
export function readObject(value: unknown, name: string, known: ReadonlySet<string>, prefix = ""): Fields {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    return mistyped(name, value, `an object with fields such as ${[...known].slice(0, 4).join(", ")}`);
  }
  let isBare = true;
  for (const key in value) {
    isBare = false;
    if (!known.has(key))
      badField(prefix + key, unknownAmong(`${name} field`, key, [...known]), nearestName(key, known));
  }
  // A Promise or a Map has no keys, and would pass for an object with every field left out.
  if (isBare && Object.prototype.toString.call(value) !== "[object Object]" && ![...known].some((key) => key in value))
    badField(name, `${name} is a Promise, a Map or the like. Give a plain object.`);
  return value as Fields;
}

export function readList(value: unknown, field: string): unknown[] {
  if (!Array.isArray(value)) return mistyped(field, value, "a list");
  if (value.length > MOST_ENTRIES)
    badField(field, `${field} is past the limit of ${MOST_ENTRIES} entries. Shorten it.`);
  return [...value];
}

export function keepToLength(length: number, field: string): void {
  if (length > MOST_CHARACTERS) badField(field, `${field} is past the limit of 2,000 characters. Shorten it.`);
}

export function readText(value: unknown, field: string, expected: string): string {
  if (typeof value !== "string") return mistyped(field, value, expected);
  keepToLength(value.length, field);
  return value;
}

export function readTilesField(value: unknown, field: string): Tiles {
  const expected = 'tiles as text, such as "123m 11z"';
  if (!Array.isArray(value)) return readText(value, field, expected);
  const orNumbers = ', or read numbers with parseTiles and the dialect "ids-136" or "counts-34"';
  const texts = readList(value, field).map((entry, index) =>
    readText(entry, `${field}[${index}]`, typeof entry === "number" ? expected + orNumbers : expected),
  );
  keepToLength(texts.join("").length, field);
  return texts;
}

export function readChoice<Choice extends string>(value: unknown, field: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const expected = `one of ${choices.join(", ")}`;
  const name = plainName(readText(value, field, expected));
  return (
    choices.find((choice) => choice.toLowerCase() === name) ??
    mistyped(field, value, expected, nearestName(name, choices))
  );
}

export function readWhole(value: unknown, field: string, least = 0, most: number = Number.MAX_SAFE_INTEGER): number {
  // Adding 0 turns -0 into 0.
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value + 0;
  const upper = most === Number.MAX_SAFE_INTEGER ? "up" : `to the limit of ${most}`;
  return mistyped(field, value, `a whole number from ${least} ${upper}`);
}

/** A streak, or a number of counters or deposits. */
export function readCount(value: unknown, field: string): number {
  return isLeftOut(value) ? 0 : readWhole(value, field, 0, MOST_STREAK);
}

export function readFlag(value: unknown, field: string): boolean {
  if (isLeftOut(value)) return false;
  return typeof value === "boolean" ? value : mistyped(field, value, "true or false");
}

/** For a field that could be left out, were it not that the answer depends on it. */
export function askFor(field: string, message: string): never {
  return refuse("bad-input", message, { field, why: "missing" });
}

/** Counts by pattern id, or a list of ids in which a repeat counts again. A count of 0 is left out. */
export function readCounts(value: unknown, field: string): Map<string, number> {
  const counts = new Map<string, number>();
  if (Array.isArray(value)) {
    for (const entry of readList(value, field)) {
      const id = readText(entry, field, "pattern ids");
      counts.set(id, (counts.get(id) ?? 0) + 1);
    }
  } else if (Object.prototype.toString.call(value) === "[object Object]") {
    for (const [id, count] of Object.entries(value as object)) if (!isLeftOut(count)) counts.set(id, count);
  } else {
    mistyped(field, value, "counts by pattern id in a plain object, or a list of ids");
  }
  for (const [id, count] of counts) {
    if (readWhole(count, `${field}[${quote(id)}]`, 0, MOST_TIMES) === 0) counts.delete(id);
  }
  return counts;
}
