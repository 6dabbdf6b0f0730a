// Which tiles and melds a table has, and which of them a hand can still take.

import { parseTiles } from "mahjong-scoring";
import { isFlower, isRed, isSuited, JOKER, plain } from "../tiles/kinds.js";
import { goesBeside } from "./edits.js";
import type { RackMeld } from "./notation.js";
import { allTilesOf, type Rack } from "./rack.js";
import type { Table } from "./table.js";

export interface MeldKind {
  id: "chow" | "pung" | "kong" | "quint" | "sextet" | "concealed";
  size: number;
}

const PUNG: MeldKind = { id: "pung", size: 3 };
const KONG: MeldKind = { id: "kong", size: 4 };
const SETS: readonly MeldKind[] = [{ id: "chow", size: 3 }, PUNG, KONG, { id: "concealed", size: 4 }];
const EXPOSURES: readonly MeldKind[] = [PUNG, KONG, { id: "quint", size: 5 }, { id: "sextet", size: 6 }];

export function meldKinds({ ruleset }: Table): readonly MeldKind[] {
  return ruleset.card ? EXPOSURES : SETS;
}

export function copiesOf(tile: string, { ruleset, about: { tiles = {}, redFives } }: Table): number {
  if (isRed(tile)) return redFives && tiles[plain(tile)] ? 1 : 0;
  return tiles[ruleset.card ? plain(tile) : tile] ?? 0;
}

export function copiesLeft(tile: string, rack: Rack, table: Table): number {
  const held = allTilesOf(rack);
  const kindOf = (each: string): string => (isFlower(each) && !table.ruleset.card ? each : plain(each));
  const left = copiesOf(kindOf(tile), table) - held.filter((each) => kindOf(each) === kindOf(tile)).length;
  return isRed(tile) && held.includes(tile) ? 0 : left;
}

/** The meld that tapping a tile makes, with jokers for copies that are gone. Undefined if there is none. */
export function meldFrom(tile: string, kind: MeldKind, rack: Rack, table: Table): RackMeld | undefined {
  const { card, handSize } = table.ruleset;
  const [number, suit] = plain(tile);
  if (tile === JOKER || goesBeside(tile, table) || copiesLeft(tile, rack, table) < 1) return undefined;
  if (rack.size + (card ? kind.size : 3) > handSize) return undefined;
  if (kind.id === "chow" && !(isSuited(tile) && Number(number) <= 7)) return undefined;
  const others =
    kind.id === "chow"
      ? parseTiles(`${Number(number) + 1}${Number(number) + 2}${suit}`)
      : Array<string>(kind.size - 1).fill(plain(tile));
  const tiles = [tile];
  for (const other of others) {
    const withMeld = { ...rack, melds: [...rack.melds, { tiles }] };
    const next = [other, JOKER].find((each) => copiesLeft(each, withMeld, table) > 0);
    if (!next) return undefined;
    tiles.push(next);
  }
  return { tiles, kong: kind.id === "concealed" ? "concealed" : undefined };
}
