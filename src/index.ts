/**
 * Scores Mahjong hands under rulesets that are plain data. This entry point has no dependencies.
 *
 * @module mahjong-scoring
 */

export type { Dialect, TextDialect } from "./formats/dialects/list.js";
export { formatHand, formatTiles, type HandTiles } from "./formats/format.js";
export type { FormatOptions, ParseOptions } from "./formats/options.js";
export { type ParsedHand, parseHand, parseTiles } from "./formats/parse.js";
export type { TileStyle } from "./formats/styles.js";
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
export { type Issue, ScoringError } from "./input/scoring-error.js";
export type { LineGroup } from "./progress/card/groups.js";
export { type Claims, claims, type Offer } from "./progress/claims/claims.js";
export { type CloseLine, type ClosestOptions, closest } from "./progress/closest.js";
export { type Discard, type Distance, type DistanceOptions, distance, type Help } from "./progress/distance.js";
export type { HandInProgress } from "./progress/in-progress.js";
export { type Wait, type WaitingHand, type WaitsOptions, waits } from "./progress/waits.js";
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
export { formatScore } from "./report/format-score.js";
export { labels } from "./report/labels.js";
export { EVENTS, TILES, WINDS } from "./report/lists.js";
export type { ReportOptions } from "./report/locale.js";
export { type CompareOptions, type Comparison, compare } from "./scoring/compare.js";
export { decompose } from "./scoring/decompose.js";
export { type ReadingScore, readings, score } from "./scoring/score.js";
export { scorePatterns, type TickedWin } from "./scoring/score-patterns.js";
export { settle, settleWinners, type TypedWin, type TypedWinner } from "./scoring/settle.js";
export { type Claim, type Problem, type Validation, validateWin } from "./scoring/validate.js";
export { fromIndex, toIndex } from "./tiles/notation/indexes.js";
export type {
  Condition,
  Count,
  Fact,
  GroupFilter,
  GroupKind,
  Situation,
  Test,
  TileClass,
  TileKinds,
} from "./types/condition.js";
export type {
  Debt,
  DrawEntry,
  Ending,
  Entry,
  FalseWinCause,
  FalseWinEntry,
  Game,
  HandAtDraw,
  HistoryItem,
  InstantEntry,
  Ledger,
  NewGameEntry,
  PaidEntry,
  PatternCounts,
  ReadyEntry,
  Standing,
  TransferEntry,
  WinEntry,
  Winner,
  WinnersHand,
} from "./types/game.js";
export type { GameChange, GameRules } from "./types/game-rules.js";
export type { Hand, Meld, ParsedMeld, Suit, Tile, Tiles, Wind, WinEvent } from "./types/hand.js";
export type { Labels } from "./types/labels.js";
export type { ByRound, Fallback, Pattern, Shape, Singles, Value } from "./types/pattern.js";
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
} from "./types/payments.js";
export type { Code, Details, Reason, Why } from "./types/reason.js";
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
} from "./types/result.js";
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
} from "./types/ruleset.js";
export type { Basis, JapaneseNames, Locale, Named, Text, Translations } from "./types/text.js";
