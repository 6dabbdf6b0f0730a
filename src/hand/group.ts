import { countsIn } from "../data/condition-parts.js";
import { anyBit, BitWord, listBits } from "../tiles/bits.js";
import { type Grid, gridOf } from "../tiles/grid.js";
import { FIRST_FLOWER, type TileIndex, tileId } from "../tiles/tile.js";
import { TileSet } from "../tiles/tile-set.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";
import type { GroupFilter, GroupKind } from "../types/condition.js";
import type { Tile } from "../types/hand.js";
import { lanesOf } from "./features/census.js";
import { makeupOfSort } from "./features/makeup.js";

const word = new BitWord();
/** A pung is three or more alike, so a kong is one too. */
export const GROUP_KINDS: Readonly<Record<GroupKind, number>> = {
  chow: word.take(),
  pung: word.take(),
  kong: word.take(),
  pair: word.take(),
  single: word.take(),
  knitted: word.take(),
};
/** With this, each group has the bit of just one kind, so a list of kinds can bar the others. */
const NO_KONG = word.take();
const CLAIMED = word.take();
const CONCEALED = word.take();
const ADDED = word.take();
const WINNING = word.take();
const BLANK_JOKERS = word.take();
const SIZES: readonly number[] = [0, 1, 2, 3, 4, 5, 6].map(() => word.take());

const NO_JOKERS: readonly number[] = [];

/** All that a filter asks of a group but its tiles: some traits, and those of them that the group must have. */
export interface TraitTest {
  asked: number;
  wanted: number;
}

export function compileTraitTest({ kind, size, claimed, concealed, added, winning }: GroupFilter): TraitTest {
  const test: TraitTest = { asked: 0, wanted: 0 };
  const ask = (trait: number, answer: boolean | undefined): void => {
    if (answer !== undefined) test.asked |= trait;
    if (answer) test.wanted |= trait;
  };
  if (typeof kind === "string") ask(GROUP_KINDS[kind], true);
  else if (kind) {
    for (const [name, bit] of Object.entries(GROUP_KINDS) as [GroupKind, number][]) {
      if (!kind.includes(name) && !(name === "kong" && kind.includes("pung")))
        ask(name === "pung" ? NO_KONG : bit, false);
    }
  }
  const sizes = countsIn(size ?? {}, SIZES.length);
  for (let each = 1; each < SIZES.length; each++) if (!sizes.includes(each)) ask(SIZES[each], false);
  ask(CLAIMED, claimed);
  ask(CONCEALED, concealed);
  ask(ADDED, added);
  ask(WINNING, winning);
  return test;
}

/**
 * Tiles that a reading keeps together. A group is never changed, and each variant of it is made once and kept, so that
 * scoring a hand makes no new group. That saves about a tenth of the time.
 */
export class TileGroup {
  readonly kind: GroupKind;
  /** Its tiles, lowest first, with each joker as the tile that it stands for. */
  readonly members: readonly TileIndex[];
  readonly ids: readonly Tile[];
  /** The first of those. */
  readonly tile: TileIndex;
  readonly kinds: TileSet;
  /** The places among its members that jokers fill. */
  readonly jokers: readonly number[];
  readonly feeder: Seat;
  /** The lanes of the census that count it. */
  readonly lanes: number;
  /** What it adds to the makeup of a reading. */
  readonly makeup: number;
  /** Its lowest tile on the grid: as any group, as a chow, and as a pung. */
  readonly spot: Grid;
  readonly chowSpot: Grid;
  readonly pungSpot: Grid;
  private readonly traits: number;
  private readonly wonMemo: TileGroup[] = [];
  private readonly claimedMemo: TileGroup[] = [];
  private readonly jokersMemo: TileGroup[] = [];

  private constructor(
    kind: GroupKind,
    members: readonly TileIndex[],
    traits: number,
    feeder: Seat,
    jokers: readonly number[],
  ) {
    this.kind = kind;
    this.members = members;
    this.ids = members.map(tileId);
    this.tile = members[0];
    this.kinds = TileSet.of(members);
    this.jokers = jokers;
    this.feeder = feeder;
    this.lanes = members.reduce(
      (lanes, tile) => lanes | lanesOf(kind, TileSet.of([tile]), (traits & CLAIMED) !== 0),
      0,
    );
    this.makeup = makeupOfSort({
      kind,
      concealed: (traits & CONCEALED) !== 0,
      winning: (traits & WINNING) !== 0,
      tiles: this.kinds,
    });
    this.spot = gridOf(members[0]);
    this.chowSpot = kind === "chow" ? this.spot : 0;
    this.pungSpot = traits & GROUP_KINDS.pung ? this.spot : 0;
    this.traits = traits;
  }

  /** A concealed group with no joker. */
  static of(kind: GroupKind, members: readonly TileIndex[]): TileGroup {
    const traits =
      GROUP_KINDS[kind] |
      (kind === "kong" ? GROUP_KINDS.pung : kind === "pung" ? NO_KONG : 0) |
      SIZES[members.length] |
      CONCEALED;
    return new TileGroup(kind, members, traits, NO_SEAT, NO_JOKERS);
  }

  get size(): number {
    return this.members.length;
  }

  /** Three or more alike. */
  get isPung(): boolean {
    return (this.traits & GROUP_KINDS.pung) !== 0;
  }

  get claimed(): boolean {
    return (this.traits & CLAIMED) !== 0;
  }

  get added(): boolean {
    return (this.traits & ADDED) !== 0;
  }

  get winning(): boolean {
    return (this.traits & WINNING) !== 0;
  }

  /** Its jokers only fill places: patterns do not see them as the tiles that they stand for. */
  get blankJokers(): boolean {
    return (this.traits & BLANK_JOKERS) !== 0;
  }

  /** 1 if it has the traits and holds one of these kinds, else 0. */
  passes({ asked, wanted }: TraitTest, kinds: TileSet): number {
    return this.kinds.overlap(kinds) & ~anyBit((this.traits & asked) ^ wanted);
  }

  /** The same group, completed by the winning tile. A discard makes it no longer concealed. */
  wonFrom(from: Seat): TileGroup {
    const key = Number(from === NO_SEAT);
    this.wonMemo[key] ??= this.variant(
      (from === NO_SEAT ? this.traits : this.traits & ~CONCEALED) | WINNING,
      this.feeder,
      this.jokers,
    );
    return this.wonMemo[key];
  }

  /** The same concealed group as a meld. */
  claimedFrom(feeder: Seat, added: boolean): TileGroup {
    const key = 2 * (feeder + 1) + Number(added);
    this.claimedMemo[key] ??= this.variant(
      (this.traits & ~CONCEALED) | CLAIMED | (added ? ADDED : 0),
      feeder,
      this.jokers,
    );
    return this.claimedMemo[key];
  }

  /** The same group with jokers in it. Bit n of `places` says that one fills the member at n. */
  withJokers(places: number, blank = false): TileGroup {
    if (places === 0) return this;
    const key = 2 * places + Number(blank);
    this.jokersMemo[key] ??= this.variant(this.traits | (blank ? BLANK_JOKERS : 0), this.feeder, listBits(places));
    return this.jokersMemo[key];
  }

  private variant(traits: number, feeder: Seat, jokers: readonly number[]): TileGroup {
    return new TileGroup(this.kind, this.members, traits, feeder, jokers);
  }
}

const ALIKE_KINDS: readonly GroupKind[] = ["single", "single", "pair", "pung", "kong", "pung", "pung"];
const alikeMemo: TileGroup[][] = ALIKE_KINDS.map(() => []);

/** A concealed single, pair, pung or longer set. */
export function alike(tile: TileIndex, size: number): TileGroup {
  alikeMemo[size][tile] ??= TileGroup.of(ALIKE_KINDS[size], [tile, tile, tile, tile, tile, tile].slice(0, size));
  return alikeMemo[size][tile];
}

/** Where the jokers of a group of like tiles are shown, for `withJokers`. */
export function lastPlaces(size: number, jokers: number): number {
  return ((1 << jokers) - 1) << (size - jokers);
}

function byTile(make: (tile: TileIndex) => TileGroup): readonly TileGroup[] {
  return Array.from({ length: FIRST_FLOWER }, (_, tile) => make(tile));
}

// The concealed groups of each suit tile and honour, which every reading shares.
export const SINGLES: readonly TileGroup[] = byTile((tile) => alike(tile, 1));
export const PAIRS: readonly TileGroup[] = byTile((tile) => alike(tile, 2));
export const PUNGS: readonly TileGroup[] = byTile((tile) => alike(tile, 3));
export const CHOWS: readonly TileGroup[] = byTile((tile) => TileGroup.of("chow", [tile, tile + 1, tile + 2]));
