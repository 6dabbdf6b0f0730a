import { rulesOf } from "../compile/rules-of.js";
import { gameTermsOf } from "../game/game-terms.js";
import { mistyped } from "../input/fields.js";
import type { Ruleset } from "../types/ruleset.js";

const PARTS_OF_A_TABLE_POINT = 12;
/** A game that opens with so many points is scored in thousands. */
const MANY_POINTS = 10_000;

/** A standing's `score` as players write it: `+45.3` for 45,300 where games open in the thousands, `1.5` table points, or else the signed number. */
export function formatScore(score: number, ruleset: Ruleset): string {
  const { placesOnly, points } = gameTermsOf(rulesOf(ruleset));
  if (!Number.isSafeInteger(score)) mistyped("score", score, "a whole number");
  if (placesOnly) return String(Number((score / PARTS_OF_A_TABLE_POINT).toFixed(2)));
  const sign = score > 0 ? "+" : "";
  return sign + (points >= MANY_POINTS ? (score / 1000).toFixed(score % 100 === 0 ? 1 : 3) : score);
}
