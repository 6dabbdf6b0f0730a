// What a tap does to a draft.

import { isBonus, isFlower, JOKER, plain } from "../tiles/kinds.js";
import type { Draft } from "./draft.js";
import { removedAt, replacedAt } from "./lists.js";
import type { RackMeld } from "./notation.js";
import { type Rack, withRack } from "./rack.js";
import type { Table } from "./table.js";

/** Where something lies on the rack. */
export interface Place {
  area: "loose" | "melds" | "bonus";
  index: number;
}

export function goesBeside(tile: string, { ruleset }: Table): boolean {
  return isBonus(tile) && !(ruleset.card && isFlower(tile));
}

export function addTile(draft: Draft, rack: Rack, area: "loose" | "bonus", tile: string): Draft {
  return withRack(draft, { ...rack, [area]: [...rack[area], tile] });
}

/** A tile that completes the hand is the winning one, unless the player is only mending a hand that has one. */
export function draw(draft: Draft, rack: Rack, tile: string): Draft {
  return addTile({ ...draft, winningTile: rack.winningTile ?? "" }, rack, "loose", tile);
}

export function addMeld(draft: Draft, rack: Rack, meld: RackMeld): Draft {
  return withRack(draft, { ...rack, melds: [...rack.melds, meld] });
}

export function changeMeld(draft: Draft, rack: Rack, index: number, meld: RackMeld): Draft {
  return withRack(draft, { ...rack, melds: replacedAt(rack.melds, index, meld) });
}

/** Of several like tiles, the last is the one that is marked. */
export function isWinning(rack: Rack, { area, index }: Place): boolean {
  return area !== "melds" && rack.winningTile !== undefined && rack[area].lastIndexOf(rack.winningTile) === index;
}

/** Mending another tile keeps the winning one, though it is then no longer the last entered. */
export function remove(draft: Draft, rack: Rack, place: Place): Draft {
  const winningTile = isWinning(rack, place) ? "" : (rack.winningTile ?? "");
  return withRack(
    { ...draft, winningTile },
    { ...rack, [place.area]: removedAt<unknown>(rack[place.area], place.index) },
  );
}

/** After a discard, the next tile is the one that may win. */
export function discard(draft: Draft, rack: Rack, kind: string): Draft {
  const exact = rack.loose.lastIndexOf(kind);
  const index = exact >= 0 ? exact : rack.loose.findLastIndex((tile) => plain(tile) === kind);
  return { ...remove(draft, rack, { area: "loose", index }), winningTile: "" };
}

export function naturalsOf({ tiles }: RackMeld): string[] {
  return tiles.filter((tile) => tile !== JOKER);
}

export function isChow(meld: RackMeld): boolean {
  return new Set(naturalsOf(meld).map(plain)).size > 1;
}
