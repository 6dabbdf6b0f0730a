import type { Pattern } from "../../src/types/pattern.js";
import type { ZungJungPattern } from "./ids.js";

export type Row = Pattern<ZungJungPattern>;

/**
 * Rows that have one number in the rule book. Each replaces those before it. Most count "so many or more", so that a
 * hand falls back on the next lower row where house rules turn its own off.
 */
export function series(rows: readonly Row[]): Row[] {
  return rows.map((row, place) => (place === 0 ? row : { ...row, replaces: rows.slice(0, place).map(({ id }) => id) }));
}
