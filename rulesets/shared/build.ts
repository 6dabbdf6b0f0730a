// Shorthands for writing rulesets.

import { deepFreeze } from "../../src/data/freeze.js";
import type { Hand } from "../../src/types/hand.js";
import type { Ruleset } from "../../src/types/ruleset.js";
import type { Text } from "../../src/types/text.js";

export function builtIn<PatternId extends string, VariantId extends string = never>(
  make: () => Ruleset<PatternId, VariantId>,
): Ruleset<PatternId, VariantId> {
  return deepFreeze(make());
}

export function text(en: string, traditional: string, simplified: string = traditional): Text {
  return { en, "zh-Hant": traditional, "zh-Hans": simplified };
}

/** An example hand that south wins on west's discard in the east round, unless `more` says otherwise. */
export function won(tiles: string, winningTile: string, more?: Partial<Hand>): Hand {
  return { tiles, winningTile, from: "west", seat: "south", round: "east", ...more };
}

/** An example hand that south draws from the wall. */
export function drawn(tiles: string, winningTile: string, more?: Partial<Hand>): Hand {
  return won(tiles, winningTile, { from: "wall", ...more });
}

export function offIsStated(): Text {
  return text("That it is off is stated.", "不採用是明文規定。", "不采用是明文规定。");
}
