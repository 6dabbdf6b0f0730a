// A private copy of a user's configuration that is safe to walk.

import { MOST_DEPTH, MOST_FILE_BYTES, MOST_GAME_ENTRIES, MOST_PATTERNS } from "../input/limits.js";
import { ScoringError } from "../input/scoring-error.js";
import type { Fault, Path } from "./faults.js";
import { keepToFileLimit, parseJson } from "./json-text.js";

export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Each level of conditions is an object and a list, and the outermost lies a few levels down. */
const MOST_LEVELS = 2 * MOST_DEPTH + 10;
/** No file within the limit holds more, and it stops an object that shares its parts from being copied for ever. */
const MOST_VALUES = MOST_FILE_BYTES / 2;

export const TOO_DEEP = `Conditions are nested past the limit of ${MOST_DEPTH} deep.`;
export const TOO_MANY_PATTERNS = "There are more patterns than the limit of 2,000.";
/** A game's entries are the longest list that any data has a use for. */
const TOO_MANY_ENTRIES = "There are more entries than the limit of 100,000.";

class PastLimit {
  readonly fault: Fault;

  constructor(path: Path, message: string) {
    this.fault = { path, message };
  }
}

/** Whether a `null` at this path means something. Any other is left out. */
type MeansNull = (path: Path) => boolean;

function copyData(input: unknown, meansNull: MeansNull, faults: Fault[]): unknown {
  let values = 0;
  const copy = (value: unknown, path: Path): unknown => {
    if (++values > MOST_VALUES) throw new PastLimit([], "The data is past the limit of 5 MB.");
    if (typeof value !== "object" || value === null) return value;
    if (path.length > MOST_LEVELS) throw new PastLimit(path.slice(0, 3), TOO_DEEP);
    if (Array.isArray(value)) {
      const listsPatterns = path[path.length - 1] === "patterns" || path[path.length - 1] === "add";
      if (listsPatterns && value.length > MOST_PATTERNS) throw new PastLimit(path, TOO_MANY_PATTERNS);
      if (value.length > MOST_GAME_ENTRIES) throw new PastLimit(path, TOO_MANY_ENTRIES);
      return Array.from(value, (item, index) => copy(item, [...path, index]));
    }
    // A Map or a Date has no keys of its own, and would pass for an empty object.
    if (Object.prototype.toString.call(value) !== "[object Object]") return Number.NaN;
    const data: Data = {};
    for (const [key, item] of Object.entries(value)) {
      const leftOut =
        item === undefined || (item === null && !meansNull([...path, key])) || (key === "$schema" && path.length === 0);
      // Assigning to `__proto__` would set the prototype, and it must be an unknown key like any other.
      if (key === "__proto__") faults.push({ path: [...path, key], message: 'There is no key "__proto__".' });
      else if (!leftOut) data[key] = copy(item, [...path, key]);
    }
    return data;
  };
  return copy(input, []);
}

/** Takes an object or JSON text. `data` is missing if the input cannot be looked into at all. */
export function readPlainData(input: unknown, meansNull: MeansNull): { data?: Data; faults: Fault[] } {
  const faults: Fault[] = [];
  const fail = (message: string): { faults: Fault[] } => ({ faults: [{ path: [], message }] });
  try {
    if (typeof input === "string") keepToFileLimit(input.length);
    const parsed = typeof input === "string" ? parseJson(input) : { value: input };
    if ("fault" in parsed) return fail(parsed.fault);
    const data = copyData(parsed.value, meansNull, faults);
    return isData(data) ? { data, faults } : fail("Give one object, written in { braces }.");
  } catch (error) {
    if (error instanceof PastLimit) return { faults: [error.fault] };
    return fail(error instanceof ScoringError ? error.message : "This cannot be read. Give it as plain data.");
  }
}
