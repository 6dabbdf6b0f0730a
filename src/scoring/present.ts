// From the engine's shared groups and rows to a result's own plain data.

import type { Group, ReplacedPattern, Score, ScoredPattern } from "../format/result.js";
import { CHOW, CLAIMED, type TileGroup, WINNING } from "../hand/group.js";
import { bonusAt, GROUP_PLACES, joinHits, type Places, placesOfBonus } from "../patterns/hits.js";
import type { Held, Tally } from "../patterns/tally.js";
import { appended } from "../tiles/lists.js";
import { JOKER, TILE_IDS, tileId } from "../tiles/tile.js";
import { listBits } from "../tiles/tile-set.js";
import type { Rules } from "./compile.js";
import { paysJokerless } from "./rank.js";

const KIND_BY_SIZE: readonly string[] = ["", "single", "pair", "pung", "kong", "quint", "sextet"];

function listTiles({ tile, size, traits, jokers }: TileGroup): string[] {
  const id = TILE_IDS[tile];
  if (traits & CHOW) return [id, TILE_IDS[tile + 1], TILE_IDS[tile + 2]];
  // Literals for the two usual sizes, because a list that is pushed to reserves room for seventeen.
  if (jokers === 0 && size === 3) return [id, id, id];
  if (size === 2) return [id, id];
  const tiles: string[] = [];
  for (let place = 0; place < size; place++) tiles.push(place < size - jokers ? id : TILE_IDS[JOKER]);
  return tiles;
}

export function presentGroup(group: TileGroup): Group {
  const { traits } = group;
  const shown: Group = {
    kind: traits & CHOW ? "chow" : KIND_BY_SIZE[group.size],
    tiles: listTiles(group),
    claimed: (traits & CLAIMED) !== 0,
    winning: (traits & WINNING) !== 0,
  };
  if (group.jokers > 0) shown.standsFor = tileId(group.tile);
  return shown;
}

function listBonus(places: Places): string[] {
  return places > GROUP_PLACES ? bonusAt(places).map(tileId) : [];
}

function presentPattern({ row, hits, count, points }: Held): ScoredPattern {
  const places = joinHits(hits);
  const pattern: ScoredPattern = {
    id: row.id,
    name: row.name,
    count,
    points,
    groups: listBits(places & GROUP_PLACES),
    names: { "zh-Hant": row.traditional, "zh-Hans": row.simplified },
  };
  if (places > GROUP_PLACES) pattern.bonus = listBonus(places);
  return pattern;
}

export function presentScore({ layout, held, total, uncapped }: Tally, rules: Rules): Score {
  const { hand, shape, groups } = layout;
  let scored = 0;
  for (const { count } of held) if (count > 0) scored++;
  const patterns = new Array<ScoredPattern>(scored);
  let replaced: ReplacedPattern[] = [];
  let place = 0;
  for (const each of held) {
    const { row, by } = each;
    if (each.count > 0) patterns[place++] = presentPattern(each);
    if (by)
      replaced = appended(replaced, {
        id: row.id,
        by: by.id,
        name: row.name,
        names: { "zh-Hant": row.traditional, "zh-Hans": row.simplified },
      });
  }
  const bonus = listBonus(placesOfBonus(hand.holding.other));
  const shown = new Array<Group>(groups.length);
  for (let at = 0; at < groups.length; at++) shown[at] = presentGroup(groups[at]);
  const reading = { shape, groups: shown, winningTile: tileId(hand.winningTile), bonus };
  const score: Score = { unit: rules.unit, total, uncapped, patterns, replaced, reading };
  if (rules.card) score.jokerless = paysJokerless(layout, rules);
  return score;
}
