// The parts of an explanation that say what a hand is worth.

import { nameOf } from "../data/names.js";
import { joinIds } from "../tiles/notation/write-short.js";
import type { Group, Reading, Score, ScoredPattern } from "../types/result.js";
import type { Locale, Named } from "../types/text.js";
import { alignColumns, section } from "./columns.js";
import { PHRASES, translate, writeAmount } from "./phrases.js";

/** A score from ticked patterns has no reading. */
export type Shown<Scored extends Score> = Omit<Scored, "reading"> & { reading?: Reading };

/** Many who play in English know a pattern only by its romaji. */
export function withRomaji(name: string, romaji: string | undefined, locale: Locale): string {
  return locale === "en" && romaji && romaji.toLowerCase() !== name.toLowerCase() ? `${name} (${romaji})` : name;
}

function writeName(named: Named, locale: Locale): string {
  return withRomaji(nameOf(named, locale), named.names["ja-Latn"], locale);
}

function writeGroup({ tiles, claimed }: Group): string {
  return claimed ? `[${joinIds(tiles)}]` : joinIds(tiles);
}

function listNotes(group: Group, winningTile: string, locale: Locale): string[] {
  const { tiles, claimed, winning, readAs = [] } = group;
  const { wonOn, jokersFor } = PHRASES[locale];
  const stoodFor = group.standsFor ?? joinIds(readAs.filter((tile, place) => tile !== tiles[place]));
  return [
    claimed && translate("claimed", locale),
    tiles.some((tile) => tile.startsWith("0")) && translate("red five", locale),
    stoodFor !== "" && jokersFor(stoodFor),
    winning && wonOn(winningTile),
  ].filter((note) => note !== false);
}

function listGroups({ groups, winningTile, bonus }: Reading, locale: Locale): string[] {
  const { wonOn, comma } = PHRASES[locale];
  const notes = groups.map((group) => listNotes(group, winningTile, locale).join(comma));
  const isPlainSingle = (place: number): boolean => groups[place]?.kind === "single" && notes[place] === "";
  const rows: string[][] = [];
  let tiles: Group["tiles"] = [];
  groups.forEach((group, place) => {
    tiles.push(...group.tiles);
    // Singles in a row share a line, or Sixteen Orphans would take sixteen.
    if (isPlainSingle(place) && isPlainSingle(place + 1)) return;
    rows.push([writeGroup({ ...group, tiles }), translate(group.kind, locale), notes[place]]);
    tiles = [];
  });
  if (bonus.length > 0)
    rows.push([joinIds(bonus), translate("bonus", locale), bonus.includes(winningTile) ? wonOn(winningTile) : ""]);
  return alignColumns(rows);
}

/** A pattern that the whole hand earned lists no groups. */
function earnedBy({ groups, bonus = [] }: ScoredPattern, all: readonly Group[]): string {
  const shown = groups.length === all.length ? [] : groups.map((place) => writeGroup(all[place]));
  return [...shown, joinIds(bonus)].join(" ").trim();
}

function listSum(
  patterns: readonly ScoredPattern[],
  total: number,
  note: string,
  reading: Reading | undefined,
  locale: Locale,
  isBelowMinimum = false,
): string[] {
  const rows = patterns.map((pattern) => [
    writeName(pattern, locale) + (pattern.count > 1 ? ` ×${pattern.count}` : ""),
    String(pattern.points),
    reading ? earnedBy(pattern, reading.groups) : "",
    // A result that was stored without `qualifies` gets no mark.
    isBelowMinimum && pattern.qualifies === false ? translate("not toward the minimum", locale) : "",
  ]);
  return alignColumns([...rows, [translate("Total", locale), String(total), note]], [1]);
}

function listFu({ fu = 0, fuPatterns = [], reading }: Shown<Score>, locale: Locale): string[] {
  if (fuPatterns.length === 0) return [];
  const sum = fuPatterns.reduce((points, pattern) => points + pattern.points, 0);
  return listSum(fuPatterns, fu, sum < fu ? PHRASES[locale].rounded(sum, fu) : "", reading, locale);
}

/** Such as `5 han 30 fu, Mangan`. */
export function writeWorth({ total, unit, fu, tierName }: Shown<Score>, locale: Locale): string {
  const sums = `${writeAmount(total, unit, locale)}${fu ? ` ${fu} ${translate("fu", locale)}` : ""}`;
  return tierName ? sums + PHRASES[locale].comma + writeName(tierName, locale) : sums;
}

export function explainScore(score: Shown<Score>, locale: Locale, isBelowMinimum = false): string[] {
  const { patterns, replaced, reading, total, uncapped, fuPatterns = [] } = score;
  const { capped, replaces } = PHRASES[locale];
  const replacements = replaced.map((loser) => {
    const winner = [...patterns, ...replaced, ...fuPatterns].find(({ id }) => id === loser.by);
    const partly = patterns.some(({ id }) => id === loser.id);
    return replaces(winner ? nameOf(winner, locale) : loser.by, nameOf(loser, locale), partly);
  });
  const cap = total < uncapped ? capped(uncapped, total) : "";
  return [
    ...section(translate("Hand", locale), reading ? listGroups(reading, locale) : []),
    ...section(translate("Patterns", locale), listSum(patterns, total, cap, reading, locale, isBelowMinimum)),
    ...section(translate("Replaced", locale), replacements),
    ...section(translate("Fu", locale), listFu(score, locale)),
  ];
}
