// Names that the library gives in several languages or forms, as the page shows them.

import { explain, type Named, type ScoringError } from "mahjong-scoring";
import { locale, names } from "./locale.js";

export function nameOf({ name, names: all }: Named): string {
  return all[locale()] ?? name;
}

export function nameOfTile(tile: string): string {
  return names().tiles[tile] ?? tile;
}

/** `a, b, c`, with the language's own comma. */
export function listed(items: readonly string[]): string {
  return items.join(locale() === "en" ? ", " : "、");
}

/** Why the library refused something. */
export function faultText(error: ScoringError): string {
  return explain(error, { locale: locale() });
}
