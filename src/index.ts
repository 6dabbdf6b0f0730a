/**
 * Scores Mahjong hands under rulesets that are plain data. This entry point has no dependencies.
 *
 * @module mahjong-scoring
 */

export { type Issue, ScoringError } from "./errors/scoring-error.js";
export type * from "./format/condition.js";
export type * from "./format/hand.js";
export type * from "./format/pattern.js";
export type * from "./format/payments.js";
export type * from "./format/result.js";
export type * from "./format/ruleset.js";
export type * from "./format/text.js";
export {
  type Described,
  describeRuleset,
  type InstantDescription,
  type PatternDescription,
  type PayoutRow,
  type RulesetDescription,
  type VariantDescription,
} from "./report/describe.js";
export { explain } from "./report/explain.js";
export type { ReportOptions } from "./report/phrases.js";
export {
  type Contest,
  type GameState,
  type NextState,
  nextHand,
  type Outcome,
  resolveWinners,
} from "./scoring/between-hands.js";
export { type CompareOptions, type Comparison, compare } from "./scoring/compare.js";
export { decompose } from "./scoring/decompose.js";
export { type InstantOptions, instantPayments, type TilesInPlay } from "./scoring/instant-payments.js";
export { formatTiles, fromIndex, type ParseOptions, parseTiles, toIndex } from "./scoring/notation.js";
export { type ReadingScore, readings, score } from "./scoring/score.js";
export { type FalseWin, falseWin, settle, type TypedWin } from "./scoring/settle.js";
export { type Claim, type Problem, type Validation, validateWin } from "./scoring/validate.js";
export { type Wait, type WaitingHand, type WaitsOptions, waits } from "./scoring/waits.js";
export type { Dialect } from "./tiles/dialects.js";
export type { TileStyle } from "./tiles/styles.js";
