// Looking into a configuration that may be faulty, so that one fault does not hide the next.

import { quote } from "../input/wording.js";
import type { Fault } from "./faults.js";
import { type Data, isData } from "./plain-data.js";
import type { Declared } from "./schema-parts.js";

export function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Each entry's id, or undefined where it has none. */
export function idsIn(list: unknown): (string | undefined)[] {
  return listIn(list).map((entry) => (isData(entry) && typeof entry.id === "string" ? entry.id : undefined));
}

/** The names that a ruleset or a patch declares. */
export function namesIn(part: object): Declared {
  const { patterns, add, fu, conditions, shapes, variants } = part as Data;
  const second = isData(fu) ? fu : {};
  const ids = (...lists: unknown[]): Set<string> => new Set(lists.flatMap(idsIn).filter((id) => id !== undefined));
  const keys = (value: unknown): Set<string> => new Set(isData(value) ? Object.keys(value) : []);
  return {
    pattern: ids(patterns, add, second.patterns, second.add),
    condition: keys(conditions),
    shape: keys(shapes),
    variant: ids(variants),
  };
}

/** The entries of the list under `key` whose id an earlier entry has, or one of the `taken` list. */
export function duplicateFaults(key: string, list: unknown, taken?: unknown): Fault[] {
  const seen = new Set(idsIn(taken));
  return idsIn(list).flatMap((id, index): Fault[] => {
    if (id === undefined) return [];
    if (seen.has(id))
      return [{ path: [key, index, "id"], message: `The id ${quote(id)} is a duplicate. Give each its own.` }];
    seen.add(id);
    return [];
  });
}

const COLLECTIONS: readonly string[] = ["patterns", "add", "conditions", "shapes", "variants"];

/** The configuration without each key, or each entry of a collection, that has a fault. What is left is sound. */
export function withoutFaulty(data: Data, faults: readonly Fault[]): Data {
  const faulty = new Set(
    faults.map(({ path: [key, entry] }) =>
      JSON.stringify(COLLECTIONS.includes(String(key)) && entry !== undefined ? [key, entry] : [key]),
    ),
  );
  const isSound = (...path: (string | number)[]): boolean => !faulty.has(JSON.stringify(path));
  const soundPart = (key: string, value: unknown): unknown => {
    if (!COLLECTIONS.includes(key)) return value;
    if (Array.isArray(value)) return value.filter((_, index) => isSound(key, index));
    return Object.fromEntries(Object.entries(value as Data).filter(([name]) => isSound(key, name)));
  };
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, value]) => (isSound(key) ? [[key, soundPart(key, value)]] : [])),
  );
}
