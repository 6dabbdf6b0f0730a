// The commands that show a ruleset: rules and card.

import { rulesets } from "../../rulesets/index.js";
import { listByRound } from "../compile/patterns.js";
import { printable } from "../errors/wording.js";
import { describeRuleset, type Locale, type PatternDescription, type RulesetDescription } from "../index.js";
import { translate } from "../report/phrases.js";
import { STANDARD_INPUT } from "./files.js";
import { type Arguments, onlyValue } from "./flags.js";
import { localeOf } from "./hand-flags.js";
import { loadCard, loadRules, RULES_FLAGS } from "./load-rules.js";
import { table } from "./table.js";
import { paint, print, toJson, UsageError } from "./terminal.js";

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

function patternTable(patterns: readonly PatternDescription[], locale: Locale): string[] {
  const rows = patterns.map(({ id, name, valueText, each, alone, on, basis = "", description }) => {
    const notes = [each && "each", alone && "alone", !on && "off"].filter((note) => typeof note === "string");
    return [
      id,
      name,
      valueText,
      notes.map((note) => translate(note, locale)).join(", "),
      translate(basis, locale),
      description,
    ];
  });
  return tableIn(locale, ["Pattern", "Name", "Value", "", "Basis", "Description"], rows, [2]);
}

function writeRules(rules: RulesetDescription, locale: Locale): string[] {
  const { id, name, description, unit, minimum, cap, patterns, variants, payoutTable, instantPayments } = rules;
  const minimums = [...new Set(listByRound(minimum))].join("/");
  const payouts = payoutTable.map(({ total, discarder, others, selfDraw }) =>
    [total, discarder, others, selfDraw].map(String),
  );
  return [
    paint(printable(name === id ? id : `${name} (${id})`), "bold"),
    ...(description ? [printable(description)] : []),
    printable(
      `${translate("Minimum", locale)} ${minimums} ${unit}; ${translate("cap", locale)} ${cap ?? translate("none", locale)}`,
    ),
    ...cardTable(
      patterns.filter(({ hands }) => hands !== undefined),
      locale,
    ),
    ...patternTable(
      patterns.filter(({ hands }) => hands === undefined),
      locale,
    ),
    ...tableIn(locale, ["Total", "Discarder", "Others", "Self-drawn"], payouts, [0, 1, 2, 3]),
    ...tableIn(
      locale,
      ["Instant payment", "Value"],
      instantPayments.map((each) => [each.name, String(each.amount)]),
      [1],
    ),
    ...tableIn(
      locale,
      ["Liable"],
      rules.liability.map((rule) => [rule.description || rule.id]),
    ),
    ...tableIn(
      locale,
      ["Variant", "Description"],
      variants.map((variant) => [variant.id, variant.description]),
    ),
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
    const described = describeRuleset(await loadRules(names[0], args), { locale });
    return print(...(args.values.json ? [toJson(described, 2)] : writeRules(described, locale)));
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
