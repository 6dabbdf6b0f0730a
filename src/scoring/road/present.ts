// From the engine's shared groups and patterns to a result's own plain data.

import type { Rules } from "../../compile/rules.js";
import type { TileGroup } from "../../hand/group.js";
import type { Holding } from "../../hand/holding.js";
import { bonusIn, groupsIn, hasBonus, joinHits, type Places, placesOfBonus } from "../../language/hits.js";
import { type Match, pointsOf } from "../../selection/pattern.js";
import { qualifies, type Tally } from "../../selection/select.js";
import { type HandReading, placeRedFives } from "../../shapes/reading.js";
import { countOf } from "../../tiles/counts.js";
import { EXTRACTED, FIRST_RED_FIVE, JOKER, suitOf, tileId } from "../../tiles/tile.js";
import type { Tile } from "../../types/hand.js";
import type * as Public from "../../types/result.js";
import type { Named } from "../../types/text.js";
import { type Candidate, fuOf, isJokerless } from "./candidates.js";

const LONG_SETS: Readonly<Record<number, string>> = { 5: "quint", 6: "sextet" };

/** Results share nothing, with each other or with the ruleset. */
function copyNames(names: Named["names"]): Named["names"] {
  const { en, "zh-Hant": traditional, "zh-Hans": simplified, ja, "ja-Latn": romaji } = names;
  if (ja === undefined && romaji === undefined) return { en, "zh-Hant": traditional, "zh-Hans": simplified };
  return ja === undefined || romaji === undefined
    ? { ...names }
    : { en, "zh-Hant": traditional, "zh-Hans": simplified, ja, "ja-Latn": romaji };
}

export function copyNamed({ id, name, names }: Named): Named {
  return { id, name, names: copyNames(names) };
}

export function presentGroup(group: TileGroup): Public.Group {
  const { members, ids, jokers } = group;
  const tiles = ids.slice();
  const shown: Public.Group = {
    kind: members.length > 4 ? LONG_SETS[members.length] : group.kind,
    tiles,
    claimed: group.claimed,
    winning: group.winning,
  };
  if (jokers.length === 0 || group.tile === JOKER) return shown;
  if (jokers.every((place) => members[place] === members[jokers[0]])) shown.standsFor = tiles[jokers[0]];
  if (!group.blankJokers) shown.readAs = [...tiles];
  for (const place of jokers) tiles[place] = tileId(JOKER);
  return shown;
}

/** Each as often as it is held. */
function listBonus(places: Places, { all, extracted }: Holding): Tile[] {
  const ids: Tile[] = [];
  if (!hasBonus(places)) return ids;
  for (const tile of bonusIn(places)) {
    if (tile === EXTRACTED) ids.push(...extracted.map(tileId).sort());
    else for (let count = countOf(all, tile); count > 0; count--) ids.push(tileId(tile));
  }
  return ids;
}

function presentReading(reading: HandReading): Public.Reading {
  const { hand } = reading;
  const { holding } = hand;
  const groups = reading.groups.map(presentGroup);
  let winningTile = tileId(hand.winningTile);
  if (holding.redFives.length > 0) {
    for (const { tile, place } of placeRedFives(reading)) {
      const { tiles, readAs, winning } = groups[place];
      const at = tiles.indexOf(tileId(tile));
      tiles[at] = tileId(FIRST_RED_FIVE + suitOf(tile));
      if (readAs) readAs[at] = tiles[at];
      if (winning && tile === hand.winningTile && (hand.winsOnRed || !tiles.includes(winningTile)))
        winningTile = tiles[at];
    }
  }
  return {
    shape: reading.shape?.id ?? "",
    groups,
    winningTile,
    bonus: listBonus(placesOfBonus(holding.kinds), holding),
  };
}

/** Those that score. Ticked ones have no `holding`. */
export function presentPatterns(matches: readonly Match[], holding?: Holding): Public.ScoredPattern[] {
  const patterns: Public.ScoredPattern[] = [];
  for (const match of matches) {
    if (match.count === 0) continue;
    const { id, name, names } = match.pattern;
    const places = joinHits(match.hits);
    const pattern: Public.ScoredPattern = {
      id,
      name,
      count: match.count,
      points: pointsOf(match),
      qualifies: match.pattern.qualifies === "outright" || qualifies(match, matches),
      groups: groupsIn(places),
      names: copyNames(names),
    };
    if (holding && hasBonus(places)) pattern.bonus = listBonus(places, holding);
    patterns.push(pattern);
  }
  return patterns;
}

export function presentReplaced({ matches }: Tally): Public.ReplacedPattern[] {
  const replaced: Public.ReplacedPattern[] = [];
  for (const { pattern, by } of matches) {
    if (by) replaced.push({ id: pattern.id, by: by.id, name: pattern.name, names: copyNames(pattern.names) });
  }
  return replaced;
}

/** Adds what the price depends on besides the total, where the ruleset has it. */
export function addPricing(
  score: Omit<Public.Score, "reading">,
  tally: Tally,
  fu: number | undefined,
  jokerless: boolean | undefined,
  { prices }: Rules,
): void {
  if (jokerless !== undefined) score.jokerless = jokerless;
  if (tally.multiplier > 1) score.multiplier = tally.multiplier;
  if (fu !== undefined) score.fu = fu;
  const tier = prices.tierOf(tally.total, fu ?? 0);
  if (tier) {
    score.tier = tier.id;
    score.tierName = copyNamed(tier.named);
  }
}

/** The fields that every score has. */
export function presentBasics({ reading, tally }: Candidate, { unit }: Rules): Public.Score {
  const patterns = presentPatterns(tally.matches, reading.hand.holding);
  return {
    unit,
    total: tally.total,
    uncapped: tally.uncapped,
    patterns,
    replaced: presentReplaced(tally),
    reading: presentReading(reading),
  };
}

/** Adds the fields that only some scores have. */
export function addExtras(score: Public.Score, candidate: Candidate, rules: Rules): void {
  const { reading, tally } = candidate;
  const fu = fuOf(candidate, rules);
  addPricing(score, tally, fu?.fu, isJokerless(reading, rules), rules);
  if (fu) score.fuPatterns = presentPatterns(fu.matches, reading.hand.holding);
}

export function presentScore(candidate: Candidate, rules: Rules): Public.Score {
  const score = presentBasics(candidate, rules);
  addExtras(score, candidate, rules);
  return score;
}
