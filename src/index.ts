/**
 * Scores Mahjong hands under rulesets that are plain data. This entry point has no dependencies.
 *
 * @module mahjong-scoring
 */

export { type CloseLine, type ClosestOptions, closest } from "./calls/closest.js";
export { type CompareOptions, type Comparison, compare } from "./calls/compare.js";
export { decompose } from "./calls/decompose.js";
export { type Discard, type Distance, type DistanceOptions, distance, type Help } from "./calls/distance.js";
export type { HandInProgress } from "./calls/in-progress.js";
export { formatTiles, fromIndex, type ParseOptions, parseTiles, toIndex } from "./calls/notation.js";
export { type ReadingScore, readings, score } from "./calls/score.js";
export { scorePatterns, type TickedWin } from "./calls/score-patterns.js";
export { settle, settleWinners, type TypedWin, type TypedWinner } from "./calls/settle.js";
export { type Claim, type Problem, type Validation, validateWin } from "./calls/validate.js";
export { type Wait, type WaitingHand, type WaitsOptions, waits } from "./calls/waits.js";
export { type Issue, ScoringError } from "./errors/scoring-error.js";
export type { Condition, Count, Fact, GroupFilter, Situation, Test, TileClass, TileKinds } from "./format/condition.js";
export type {
  Debt,
  DrawEntry,
  Entry,
  FalseWinCause,
  FalseWinEntry,
  Game,
  HistoryItem,
  InstantEntry,
  Ledger,
  NewGameEntry,
  PaidEntry,
  PatternCounts,
  ReadyEntry,
  TransferEntry,
  WinEntry,
  Winner,
  WinnersHand,
} from "./format/game.js";
export type { Hand, Meld, Tile, Tiles, Wind, WinEvent } from "./format/hand.js";
export type { ByRound, Fallback, Pattern, Shape, Singles, Value } from "./format/pattern.js";
export type {
  FalseWinRule,
  InstantChange,
  InstantRule,
  LiabilityRule,
  Payments,
  PaymentsChange,
  Rate,
  Shares,
  StreakPoints,
  Tier,
} from "./format/payments.js";
export type { Code, Details, Reason, Why } from "./format/reason.js";
export type {
  Group,
  Payment,
  PotEntry,
  Reading,
  Refusal,
  ReplacedPattern,
  Result,
  Score,
  ScoredPattern,
  Settlement,
  TickedResult,
  Win,
} from "./format/result.js";
export type {
  CardSupply,
  FuTable,
  HouseRules,
  Impossibility,
  Patch,
  PatternChange,
  Play,
  Ruleset,
  TileSupply,
  Variant,
} from "./format/ruleset.js";
export type { Basis, JapaneseNames, Locale, Named, Text, Translations } from "./format/text.js";
export {
  type Contest,
  type GameState,
  type NextState,
  nextHand,
  type Outcome,
  resolveWinners,
} from "./game/between-hands.js";
export { type DrawnHand, drawnHand } from "./game/drawn-hand.js";
export { type FalseWin, falseWin } from "./game/false-win.js";
export type { InstantByKind } from "./game/instant-by-kind.js";
export { type InstantOptions, instantPayments, type TilesInPlay } from "./game/instant-payments.js";
export { ledger } from "./game/ledger/ledger.js";
export { describeRuleset } from "./report/describe.js";
export type {
  Described,
  InstantDescription,
  PatternDescription,
  PayoutRow,
  RulesetDescription,
  TierDescription,
  VariantDescription,
} from "./report/description.js";
export { explain } from "./report/explain.js";
export { EVENTS, TILES, WINDS } from "./report/lists.js";
export type { ReportOptions } from "./report/phrases.js";
export type { Dialect } from "./tiles/dialects.js";
export type { TileStyle } from "./tiles/styles.js";
