// The commands that show a ruleset: rules and card.

import { rulesets } from "../../rulesets/index.js";
import { listByRound } from "../compile/patterns.js";
import { inLocale } from "../data/names.js";
import {
  describeRuleset,
  type Locale,
  type PatternDescription,
  type Ruleset,
  type RulesetDescription,
} from "../index.js";
import { printable } from "../input/wording.js";
import { withRomaji } from "../report/explain-score.js";
import { translate } from "../report/phrases.js";
import { STANDARD_INPUT } from "./files.js";
import { type Arguments, onlyValue } from "./flags.js";
import { localeOf } from "./hand-flags.js";
import { loadCard, loadRules, RULES_FLAGS } from "./load-rules.js";
import { listSettings } from "./rules-settings.js";
import { table } from "./table.js";
import { paint, print, toJson, UsageError } from "./terminal.js";

const PAYOUT_HEADING: readonly string[] = [
  "Total",
  "Fu",
  "Discarder",
  "Others",
  "Self-drawn",
  "Dealer pays",
  "Discard to dealer",
  "Each to dealer",
  "Tier",
];
const PAID_BY = { feeder: "paid by its feeder", "feeder-alone": "paid once, by its feeder" } as const;

function tableIn(locale: Locale, heading: string[], rows: string[][], right?: number[]): string[] {
  return rows.length === 0
    ? []
    : [
        "",
        ...table(
          heading.map((word) => translate(word, locale)),
          rows,
          right,
        ),
      ];
}

function cardTable(lines: readonly PatternDescription[], locale: Locale): string[] {
  const rows = lines.map(({ id, description, concealed, valueText, on, hands, example }) => [
    id,
    description,
    `${concealed ? "C" : "X"}${valueText}${on ? "" : ` ${translate("off", locale)}`}`,
    String(hands),
    String(example?.tiles),
  ]);
  return tableIn(locale, ["Line", "Pattern", "Value", "Hands", "Sample"], rows, [3]);
}

function patternTable(title: string, patterns: readonly PatternDescription[], locale: Locale): string[] {
  const rows = patterns.map((pattern) => {
    const {
      id,
      name,
      japanese,
      valueText,
      each,
      alone,
      displaces,
      pool,
      multiplies,
      qualifies,
      on,
      basis = "",
    } = pattern;
    const notes = [
      each && "each",
      alone && "alone",
      displaces && "displaces",
      pool !== undefined && "pooled",
      multiplies !== undefined && `×${multiplies}`,
      qualifies === "never" && "not toward the minimum",
      !on && "off",
    ].filter((note) => note !== false && note !== undefined);
    return [
      id,
      withRomaji(name, japanese?.["ja-Latn"], locale),
      valueText,
      notes.map((note) => translate(note, locale)).join(", "),
      translate(basis, locale),
      pattern.description,
    ];
  });
  return tableIn(locale, [title, "Name", "Value", "", "Basis", "Description"], rows, [2]);
}

function payoutTable({ payoutTable: totals, tiers = [] }: RulesetDescription, locale: Locale): string[] {
  const beyond = tiers.map(({ payout }) => payout).filter(({ total }) => totals.every((row) => row.total < total));
  const rows = [...totals, ...beyond].map(({ total, fu, tier, discarder, others, selfDraw, dealer }) => [
    total,
    fu,
    discarder,
    others,
    selfDraw,
    dealer?.paysSelfDraw,
    dealer?.fromDiscarder,
    dealer?.fromEach,
    tier,
  ]);
  // A column with nothing in it has no heading, and so no width.
  const heading = PAYOUT_HEADING.map((word, column) => (rows.some((row) => row[column] !== undefined) ? word : ""));
  const cells = rows.map((row) => row.map((cell) => String(cell ?? "")));
  return tableIn(locale, heading, cells, [0, 1, 2, 3, 4, 5, 6, 7]);
}

function instantTable({ instantPayments }: RulesetDescription, locale: Locale): string[] {
  const rows = instantPayments.map(({ id, name, amount, paidBy, dealt, basis = "" }) => [
    id,
    name,
    String(amount),
    [paidBy && translate(PAID_BY[paidBy], locale), dealt && `×${dealt} ${translate("if dealt", locale)}`]
      .filter(Boolean)
      .join(", "),
    translate(basis, locale),
  ]);
  return tableIn(locale, ["Instant payment", "Name", "Value", "", "Basis"], rows, [2]);
}

function writeRules(rules: RulesetDescription, ruleset: Ruleset, locale: Locale): string[] {
  const { basisNote } = ruleset.payments;
  const { id, name, description, unit, minimum, minimumNote, cap, patterns, fuPatterns = [] } = rules;
  const minimums = [...new Set(listByRound(minimum))].join("/");
  const limits = `${translate("Minimum", locale)} ${minimums} ${unit}; ${translate("cap", locale)} ${cap ?? translate("none", locale)}`;
  const lines = patterns.filter(({ hands }) => hands !== undefined);
  const rows = patterns.filter(({ hands }) => hands === undefined);
  const liability = rules.liability.map((rule) => [rule.description || rule.id]);
  const variants = rules.variants.map(({ id, description, includes }) => [
    id,
    includes ? `${description} (${includes.join(", ")})`.trim() : description,
  ]);
  return [
    paint(printable(name === id ? id : `${name} (${id})`), "bold"),
    ...[description, limits, minimumNote ? `${translate("Below the minimum", locale)}: ${minimumNote}` : ""]
      .filter(Boolean)
      .map(printable),
    ...tableIn(locale, ["Setting", "Value"], listSettings(rules, ruleset, locale)),
    ...cardTable(lines, locale),
    ...patternTable("Pattern", rows, locale),
    ...patternTable("Fu", fuPatterns, locale),
    ...payoutTable(rules, locale),
    ...instantTable(rules, locale),
    ...tableIn(locale, ["Liable"], liability),
    ...tableIn(locale, ["Variant", "Description"], variants),
    ...(basisNote ? ["", printable(`${translate("Basis", locale)}: ${inLocale(basisNote, locale)}`)] : []),
  ];
}

export async function runRules(args: Arguments): Promise<void> {
  const locale = localeOf(args);
  const names = [...args.operands, ...(args.values.rules ?? [])];
  const house = onlyValue(args, "house");
  if (names.length > 1 || (names.length === 0 && RULES_FLAGS.some((flag) => args.values[flag])))
    throw new UsageError("Name one ruleset, by its id or its file.");
  if (names[0] === STANDARD_INPUT && house === STANDARD_INPUT)
    throw new UsageError("The ruleset and --house each read standard input. Name a file for one.");
  if (names.length === 1) {
    const ruleset = await loadRules(names[0], args);
    const described = describeRuleset(ruleset, { locale });
    return print(...(args.values.json ? [toJson(described, 2)] : writeRules(described, ruleset, locale)));
  }
  const all = rulesets.map((ruleset) => describeRuleset(ruleset, { locale }));
  const rows = all.map(({ id, name, description }) => [id, name, description]);
  print(...(args.values.json ? [toJson(all, 2)] : tableIn(locale, ["Ruleset", "Name", "Description"], rows).slice(1)));
}

export async function runCard(args: Arguments): Promise<void> {
  if (args.operands.length !== 1) throw new UsageError("Name one card file, or - for standard input.");
  const described = describeRuleset(await loadCard(args.operands[0]));
  const { patterns } = described;
  const hands = patterns.reduce((sum, line) => sum + (line.hands ?? 0), 0);
  const summary = `${patterns.length} ${patterns.length === 1 ? "line" : "lines"}, ${hands} concrete ${hands === 1 ? "hand" : "hands"}`;
  print(...(args.values.json ? [toJson(described, 2)] : [...cardTable(patterns, "en").slice(1), "", summary]));
}
