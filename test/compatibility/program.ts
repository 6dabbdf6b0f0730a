// An app written against release 0.1.0. It is edited only by the changelog's upgrade steps: test/package compiles it
// against the packed package, and it must print program.txt. Codes, events and kinds may grow, so no switch is exhaustive.

import type { StandardSchemaV1 } from "@standard-schema/spec";
import type * as Api from "mahjong-scoring";
import {
  compare,
  decompose,
  describeRuleset,
  explain,
  falseWin,
  formatTiles,
  fromIndex,
  instantPayments,
  nextHand,
  parseTiles,
  readings,
  resolveWinners,
  ScoringError,
  score,
  settle,
  toIndex,
  validateWin,
  waits,
} from "mahjong-scoring";
import {
  defineCard,
  defineRuleset,
  handSchema,
  houseRulesSchema,
  rulesetSchema,
  withHouseRules,
} from "mahjong-scoring/config";
import {
  type AmericanPattern,
  american,
  type HongKongPattern,
  type HongKongVariant,
  hkos,
  hongKongCasual,
  rulesets,
  type SingaporePattern,
  type SingaporeVariant,
  singapore,
  type TaiwaneseClassicPattern,
  type TaiwaneseClubPattern,
  taiwaneseClassic,
  taiwaneseClub,
} from "mahjong-scoring/rulesets";

function show(label: string, ...values: unknown[]): void {
  console.log(label, JSON.stringify(values));
}

// Built-ins, held under their own types and under the plain one.

const oldStyle: Api.Ruleset<HongKongPattern, HongKongVariant> = hkos;
const casual: Api.Ruleset<HongKongPattern, HongKongVariant> = hongKongCasual;
const lionCity: Api.Ruleset<SingaporePattern, SingaporeVariant> = singapore;
const club: Api.Ruleset<TaiwaneseClubPattern> = taiwaneseClub;
const classic: Api.Ruleset<TaiwaneseClassicPattern> = taiwaneseClassic;
const practice: Api.Ruleset<AmericanPattern> = american;
const tables: Api.Ruleset[] = [oldStyle, casual, lionCity, club, classic, practice];
const favourites: Partial<Record<HongKongPattern, string>> = { "all-pungs": "★" };
show(
  "tables",
  tables.every((table) => rulesets.includes(table)),
  hkos.patterns.filter(({ id }) => favourites[id]).map(({ id }) => id),
);

// A hand from the app's own state, in which tiles are plain strings.

const SEATS: Api.Wind[] = ["east", "south", "west", "north"];
const rack: string[] = parseTiles("123m 456m 789m 33z");
const melds: Api.Meld[] = [{ tiles: ["7z", "7z", "7z"], from: "east" }];
const events: Api.WinEvent[] = [];
const lastDrawn: string = rack[rack.length - 1];
const hand: Api.Hand = { tiles: rack, melds, winningTile: lastDrawn, from: "west", seat: "south", events };
hand.bonus = "1f";
const parsed: string[] = parseTiles("19m");
parsed.push(lastDrawn);
let cursor: string = fromIndex(0);
cursor = lastDrawn;
const style: Api.TileStyle = "english";
const dialect: Api.Dialect = "suit-first";
const parseOptions: Api.ParseOptions = { dialect };
show("tiles", formatTiles(parsed, style), toIndex(cursor), parsed.includes(cursor), parseTiles("m12", parseOptions));

// Reading a result.

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

function book(balances: Record<Api.Wind, number>, settlement: Api.Settlement): Record<Api.Wind, number> {
  const next = { ...balances };
  for (const { from, to, amount } of settlement.payments) {
    next[from] -= amount;
    next[to] += amount;
  }
  return next;
}

function summarise(result: Api.Result): string {
  if (result.valid) return `${result.total} ${result.unit}: ${result.patterns.map(({ id }) => id).sort()}`;
  const { code, have, need, nearest, lacks, tile, meld, field, position }: Api.Reason = result.reason;
  const missing: number = (result.reason.need ?? 0) - (result.reason.have ?? 0);
  switch (code) {
    case "below-minimum":
      return `${missing} short of ${need}, with ${result.score?.total}`;
    case "wrong-tile-count":
      return `${have} tiles of ${need}`;
    default:
      return [code, nearest, lacks, tile, meld, field, position].filter((part) => part !== undefined).join(" ");
  }
}

const result = score(hand, hkos);
if (!result.valid) throw new Error(result.reason.message);
const win: Api.Win = result;
const nets: Record<Api.Wind, number> = win.net;
const liable: Api.Wind | undefined = win.liable;
const ticked: string[] = ["half-flush", "our-own-pattern"];
const ids = result.patterns.map(({ id }) => id);
const groups: Api.Group[] = win.reading.groups;
show("win", summarise(result), sum(Object.values(win.net)), Math.max(...Object.values(nets)), liable ?? "nobody");
show(
  "net",
  Object.entries(win.net).map(([seat, amount]) => `${seat} ${amount.toFixed(0)}`),
  SEATS.map((seat) => win.net[seat]),
  book({ east: 100, south: 100, west: 100, north: 100 }, win),
);
show(
  "patterns",
  ticked.filter((id) => ids.includes(id)),
  result.patterns.some(({ id }) => id === "our-own-pattern"),
  groups.filter(({ claimed }) => claimed).map(({ kind, tiles }) => kind + tiles.join("")),
  win.patterns.find(({ id }) => id === "half-flush")?.names["zh-Hant"],
);
let latest = score(hand, hkos);
latest = score(hand, taiwaneseClassic);
show("refusals", summarise(latest), summarise(score({ ...hand, tiles: "123m 456p 789m 33z" }, hkos)));

// Building results, as an app does for a win that was typed in, and in its own tests.

const reading: Api.Reading = { shape: "standard", groups: [], winningTile: lastDrawn as Api.Tile, bonus: [] };
const names: Required<Api.Translations> = { "zh-Hant": "自訂", "zh-Hans": "自订" };
const named: Api.Named = { id: "typed", name: "Typed In", names: { ...names, en: "Typed In" } };
const row: Api.ScoredPattern = { ...named, count: 1, points: 3, groups: [], qualifies: true };
const replaced: Api.ReplacedPattern[] = [{ ...named, id: "lesser", by: "typed" }];
const typedScore: Api.Score = { unit: "faan", total: 3, uncapped: 3, patterns: [row], replaced, reading };
const payment: Api.Payment = { from: "west", to: "south", amount: 8, kind: "win" };
const typedSettlement: Api.Settlement = { payments: [payment], net: { east: 0, south: 8, west: -8, north: 0 } };
const typedWin: Api.Win = { valid: true, ruleset: "hkos", assumed: [], ...typedScore, ...typedSettlement };

interface SavedWin extends Api.Win {
  savedAt: number;
}
const tooLow: Api.Reason = { code: "below-minimum", message: "Too low.", have: 1, need: 3 };
const shownReason: Api.Reason & { shownAt: number } = { ...tooLow, shownAt: 0 };
const noHand: Api.Refusal = {
  valid: false,
  ruleset: "hkos",
  reason: { code: "bad-input", message: "No hand.", field: "tiles" },
};
const saved: SavedWin = { ...result, savedAt: 0 };
const history: Api.Result[] = [typedWin, saved, noHand];
const locale: Api.Locale = "zh-Hant";
const reportOptions: Api.ReportOptions = { locale };
show("built", history.map(summarise), shownReason.code, explain(typedWin, reportOptions).includes("自訂"));

// A settings page, which narrows the unions of the format.

function wordRate(rate: Api.Rate): string {
  if ("table" in rate) return `table to ${Math.max(...Object.values(rate.table))}`;
  if ("base" in rate) return `${rate.base} + ${rate.perPoint} a point`;
  return `${rate.start}, doubling after ${rate.doublesAfter}`;
}

function wordValue(value: Api.Value): string {
  if (typeof value === "number") return value.toFixed(0);
  if (value === "limit") return value;
  return "east" in value ? `${value.east} to ${value.north}` : `${value.base} + ${value.perStreak} a streak`;
}

function wordShare(share: Api.Shares["discarder"]): string {
  return typeof share === "number" ? `× ${share}` : wordRate(share);
}

function wordFalseWin(rule: Api.FalseWinRule): string {
  return "amount" in rule ? rule.amount.toFixed(0) : `${rule.total} as ${rule.as}`;
}

function inEnglish(text: Api.Text | undefined): string {
  return typeof text === "object" ? text.en : (text ?? "");
}

function inEastRound(minimum: number | Api.ByRound): number {
  return typeof minimum === "number" ? minimum : minimum.east;
}

const description: Api.RulesetDescription = describeRuleset(hkos, { locale: "en" });
const rows: Api.PatternDescription[] = description.patterns;
const variants: Api.VariantDescription[] = description.variants;
const payoutRow: Api.PayoutRow = description.payoutTable[0];
const instants: Api.InstantDescription[] = describeRuleset(singapore).instantPayments;
const liabilities: Api.Described[] = description.liability;
const basis: Api.Basis | undefined = rows[0].basis;
show("rates", [description.payout, classic.payments.rate, casual.payments.rate].map(wordRate));
show(
  "settings",
  inEnglish(hkos.name),
  inEastRound(description.minimum),
  description.cap ?? "none",
  hkos.handSize + 1,
  wordShare(hkos.payments.shares.discarder),
  hkos.payments.falseWin && wordFalseWin(hkos.payments.falseWin),
  rows.filter(({ id }) => ticked.includes(id)).map(({ value }) => wordValue(value)),
  hkos.patterns.filter(({ id }) => id === "thirteen-orphans").map(({ value }) => wordValue(value)),
  payoutRow.total + payoutRow.discarder + payoutRow.others + payoutRow.selfDraw,
  [variants, instants, liabilities].map((list) => list.length > 0),
  typeof basis,
);

// House rules, a whole ruleset and a card.

const chows: Api.GroupFilter = { kind: "chow" };
const once: Api.Count = { min: 1 };
const straight: Api.Test = { combo: chows, steps: [0, 3, 6], suits: "aaa" };
const condition: Api.Condition = { ...straight, is: once };
const change: Api.PatternChange = { value: 4 };
const house: Api.HouseRules<HongKongPattern, HongKongVariant, "straight"> = {
  variants: ["discarder-pays-all"],
  patterns: { "half-flush": change, "seven-pairs": false },
  add: [{ id: "straight", value: 1, when: condition }],
  stake: 2,
};
const ours: Api.Ruleset<HongKongPattern | "straight", HongKongVariant> = withHouseRules(hkos, house);
const fromStorage: Api.HouseRules = JSON.parse('{ "minimum": 5 }');
const plain: Api.Ruleset = hkos;
show("house", summarise(score(hand, ours)), summarise(score(hand, withHouseRules(plain, fromStorage))));

export function misspelt(): void {
  // @ts-expect-error A variant that the ruleset lacks does not compile.
  withHouseRules(hkos, { variants: ["half-spicey"] });
  // @ts-expect-error Nor does a pattern.
  withHouseRules(hkos, { patterns: { "all-pung": 4 } });
}

const honours: Api.TileClass = "honour";
const kinds: Api.TileKinds = [honours, "1m"];
const singles: Api.Singles = { of: kinds };
const shapes: Record<string, Api.Shape> = { pairs: { kind: "pairs" }, loners: { kind: "singles", singles: [singles] } };
const situation: Api.Situation = "self-drawn";
const fact: Api.Fact = "suits";
const fallback: Api.Fallback = { atMost: 0 };
const patterns: Api.Pattern[] = [
  { id: "pairs", value: 2, shape: "pairs" },
  { id: "drawn", value: 1, when: situation },
  { id: "one-suit", value: 3, when: { fact, is: 1 } },
  { id: "nothing", value: 1, fallback },
];
const streak: Api.StreakPoints = { base: 1, perStreak: 2 };
const feeder: Api.LiabilityRule = { fed: "set", sets: { kind: "pung", of: "dragon" }, shown: 2 };
const kong: Api.InstantRule = { amount: 5, each: { groups: { kind: "kong" } } };
const payments: Api.Payments = {
  rate: { base: 10, perPoint: 5 },
  shares: { discarder: 1, others: 0, selfDraw: 1 },
  dealerExtra: streak,
  liability: { feeder },
  instant: { kong },
};
const supply: Api.TileSupply = { bonus: "flower" };
const play: Api.Play = { multipleWinners: true };
const patch: Api.Patch = { minimum: 9 };
const strict: Api.Variant = { id: "strict", patch };
const own = defineRuleset({
  format: 1,
  id: "own",
  unit: "points",
  handSize: 14,
  tiles: supply,
  shapes: { pairs: shapes.pairs },
  patterns,
  payments,
  play,
  variants: [strict],
});
const reopened: Api.Ruleset = defineRuleset(JSON.stringify(own));
const card: Api.Ruleset = defineCard("111a 3b 555c 7b 9999a NS X30");
const cardSupply: Api.CardSupply | undefined = card.card;
const onCard: Api.Hand = { tiles: "11m J 3p 555s 7p 9999m NS", winningTile: "3p", from: "wall", seat: "east" };
show("own", summarise(score(hand, reopened)), summarise(score(onCard, card)), cardSupply?.jokers);

function accepts<Value>(schema: StandardSchemaV1<unknown, Value>, value: unknown): boolean {
  const checked = schema["~standard"].validate(value);
  return !(checked instanceof Promise) && checked.issues === undefined;
}
const posted: StandardSchemaV1.InferOutput<typeof handSchema> = hand;
show("schemas", accepts(handSchema, posted), accepts(houseRulesSchema, { cap: "8" }), accepts(rulesetSchema, own));

try {
  withHouseRules(plain, { patterns: { "all-pung": 4 } });
} catch (error) {
  if (!(error instanceof ScoringError)) throw error;
  const issues: Api.Issue[] = error.issues ?? [];
  show("error", error.code, issues.length);
}
const thrown = new ScoringError("wrong-tile-count", "Too few.", { have: 13, need: 14 });
show("thrown", thrown instanceof Error, thrown.code, thrown.have);

// The other calls, each with its own types.

const claim: Api.Claim = { total: 5, patterns: ticked.slice(0, 1) };
const validation: Api.Validation = validateWin(hand, hkos, claim);
const problems: Api.Problem[] = validation.problems;
const waiting: Api.WaitingHand = { tiles: "123m 456m 789m 3z [777z]", seat: "south" };
const waitsOptions: Api.WaitsOptions = { visible: "3z" };
const found: Api.Wait[] = waits(waiting, hkos, waitsOptions);
const all: Api.ReadingScore[] = readings(hand, hkos);
const compareOptions: Api.CompareOptions = { extraSet: "222m" };
const compared: Api.Comparison[] = compare(hand, [hkos, singapore, taiwaneseClassic, american], compareOptions);
const text: Api.Tiles = "111222333m 789p 55s";
show(
  "calls",
  problems.map(({ code }) => code),
  found.map(({ tile, live, onDiscard }) => [tile, live, onDiscard.valid]),
  all.map(({ total, legal }) => [total, legal]),
  compared.map(({ status }) => status),
  decompose(text).length,
);

const typed: Api.TypedWin = { total: 3, seat: "east", from: "wall" };
const declared: Api.FalseWin = { seat: "north", from: "west" };
const before: Api.TilesInPlay = { seat: "east", bonus: "1a" };
const instantOptions: Api.InstantOptions = { before };
const contest: Api.Contest = { from: "east", claimants: ["north", "south"] };
const winners: Api.Wind[] = resolveWinners(contest, hkos);
const outcome: Api.Outcome = { winners };
let state: Api.GameState = { round: "east", dealerNumber: 1, dealerStreak: 0 };
const next: Api.NextState = nextHand(state, outcome, hkos);
state = next;
show(
  "table",
  settle(typed, hkos).net,
  falseWin(declared, hkos).net,
  instantPayments({ seat: "east", bonus: "12a" }, singapore, instantOptions).net,
  winners,
  [state.round, state.dealerNumber, next.dealerMoves, next.finished],
);
