import { printable } from "../errors/wording.js";
import { nameOf } from "../format/names.js";
import type { Group, Reading, Refusal, Result, Score, ScoredPattern, Win } from "../format/result.js";
import type { Locale } from "../format/text.js";
import { mistyped } from "../hand/fields.js";
import { joinIds } from "../tiles/write-short.js";
import { alignColumns } from "./columns.js";
import { PHRASES, type ReportOptions, readLocale, translate } from "./phrases.js";

function section(title: string, lines: readonly string[], locale: Locale): string[] {
  return lines.length === 0 ? [] : ["", translate(title, locale), ...lines.map((line) => `  ${line}`)];
}

function writeGroup({ tiles, claimed }: Group): string {
  return claimed ? `[${joinIds(tiles)}]` : joinIds(tiles);
}

function listGroups({ groups, winningTile, bonus }: Reading, locale: Locale): string[] {
  const { wonOn, jokersFor } = PHRASES[locale];
  const rows: string[][] = [];
  let singles: string[] = [];
  groups.forEach((group, place) => {
    const { kind, claimed, winning, standsFor } = group;
    const notes = [
      claimed && translate("claimed", locale),
      standsFor && jokersFor(standsFor),
      winning && wonOn(winningTile),
    ];
    // Singles in a row share a line, or Sixteen Orphans would take sixteen.
    const isPlainSingle = (other?: Group): boolean => other?.kind === "single" && !other.winning;
    singles.push(...group.tiles);
    if (isPlainSingle(group) && isPlainSingle(groups[place + 1])) return;
    rows.push([writeGroup({ ...group, tiles: singles }), translate(kind, locale), notes.filter(Boolean).join(", ")]);
    singles = [];
  });
  if (bonus.length > 0)
    rows.push([joinIds(bonus), translate("bonus", locale), bonus.includes(winningTile) ? wonOn(winningTile) : ""]);
  return alignColumns(rows);
}

/** A pattern that the whole hand earned lists no groups. */
function earnedBy({ groups, bonus = [] }: ScoredPattern, reading: Reading): string {
  const shown = groups.length === reading.groups.length ? [] : groups.map((place) => writeGroup(reading.groups[place]));
  return [...shown, joinIds(bonus)].join(" ");
}

function explainScore(score: Score, locale: Locale): string[] {
  const { patterns, replaced, reading, total, uncapped } = score;
  const phrases = PHRASES[locale];
  const rows = patterns.map((pattern) => [
    nameOf(pattern, locale) + (pattern.count > 1 ? ` ×${pattern.count}` : ""),
    String(pattern.points),
    earnedBy(pattern, reading),
  ]);
  rows.push([translate("Total", locale), String(total), total < uncapped ? phrases.capped(uncapped, total) : ""]);
  const replacements = replaced.map((loser) => {
    const winner = [...patterns, ...replaced].find(({ id }) => id === loser.by);
    const partly = patterns.some(({ id }) => id === loser.id);
    return phrases.replaces(winner ? nameOf(winner, locale) : loser.by, nameOf(loser, locale), partly);
  });
  return [
    ...section("Hand", listGroups(reading, locale), locale),
    ...section("Patterns", alignColumns(rows, [1]), locale),
    ...section("Replaced", replacements, locale),
  ];
}

function explainWin(win: Win, locale: Locale): string[] {
  const phrases = PHRASES[locale];
  const inUnits = (points: number): string => `${points} ${translate(win.unit, locale)}`;
  const payments = win.payments.map(({ from, to, amount, dealerExtra }) => [
    phrases.pays(translate(from, locale), translate(to, locale), amount),
    dealerExtra ? phrases.dealerExtra(inUnits(dealerExtra)) : "",
  ]);
  const notes = [win.jokerless && phrases.jokerless, win.liable && phrases.liable(translate(win.liable, locale))];
  return [
    phrases.wins(win.ruleset, inUnits(win.total)),
    ...explainScore(win, locale),
    ...section("Payments", [...notes.filter((note) => typeof note === "string"), ...alignColumns(payments)], locale),
    ...section(
      "Assumed",
      win.assumed.map((field) => phrases.assumptions[field] ?? field),
      locale,
    ),
  ];
}

function explainRefusal({ ruleset, reason, score }: Refusal, locale: Locale): string[] {
  const { refused, reasons } = PHRASES[locale];
  const translated = reasons?.[reason.code]?.(reason);
  // The English message stays wherever it says more than the code and its details do.
  const saysMore = ["bad-input", "bad-notation", "impossible-context", "not-a-winning-hand"].includes(reason.code);
  const lines = translated ? [translated, ...(saysMore ? [reason.message] : [])] : [reason.message];
  return [refused(ruleset), ...lines, ...(score ? explainScore(score, locale) : [])];
}

/** Writes a result out for a person: the groups, each pattern, what was replaced, the cap, and who pays what. */
export function explain(result: Result, options?: ReportOptions): string {
  const locale = readLocale(options);
  try {
    return (result.valid ? explainWin(result, locale) : explainRefusal(result, locale)).map(printable).join("\n");
  } catch {
    return mistyped("result", result, "what score returned");
  }
}
