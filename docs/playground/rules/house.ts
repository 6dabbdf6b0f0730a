// Reading and changing house rules. They may have come from a link or been pasted, so nothing here trusts their form.

import type { HouseRules } from "mahjong-scoring";
import { isObject } from "../state/json.js";
import type { Table } from "../state/table.js";

export type Path = readonly string[];

/** What each part of the rules page is given. */
export interface RulesProps {
  table: Table;
  /** The table with only its variants: what holds wherever the house rules say nothing. */
  usual: Table;
  get(...path: Path): unknown;
  /** Undefined takes the key out. One undo takes back all that was typed in one field. */
  set(path: Path, value: unknown, typingIn?: string): void;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((part, key) => (isObject(part) ? part[key] : undefined), data);
}

/** A copy with one value changed, and without the objects that this leaves empty. */
function changed(data: unknown, [key, ...deeper]: Path, value: unknown): Record<string, unknown> | undefined {
  const old = isObject(data) ? data : {};
  const next = deeper.length > 0 ? changed(old[key], deeper, value) : value;
  const entries = Object.entries({ ...old, [key]: next }).filter(([, each]) => each !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function withValue(house: HouseRules, path: Path, value: unknown): HouseRules {
  return changed(house, path, value) ?? {};
}

export function chosenVariants({ variants }: HouseRules): string[] {
  return Array.isArray(variants) ? variants : [];
}
