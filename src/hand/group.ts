import type { GroupFilter } from "../format/condition.js";
import { BitWord } from "../tiles/bits.js";
import { FIRST_FLOWER, type Tile } from "../tiles/tile.js";
import { TileSet } from "../tiles/tile-set.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";
import { lanesOf } from "./features/census.js";

export type GroupKind = NonNullable<GroupFilter["kind"]>;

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
const CLAIMED = word.take();
const CONCEALED = word.take();
const ADDED = word.take();
const WINNING = word.take();
const BLANK_JOKERS = word.take();
const SIZES: readonly number[] = [0, 1, 2, 3, 4, 5, 6].map(() => word.take());

const NO_JOKERS: readonly number[] = [];

/** How a group came to be. Left out, it is concealed and has no joker. */
export interface Origin {
  claimed?: boolean;
  added?: boolean;
  feeder?: Seat;
  /** The places among its members that jokers fill. */
  jokers?: readonly number[];
  /** Its jokers only fill places: patterns do not see them as the tiles that they stand for. */
  blankJokers?: boolean;
}

/** All that a filter asks of a group but its tiles: some traits, and those of them that the group must have. */
export interface TraitTest {
  asked: number;
  wanted: number;
}

export function compileTraitTest({ kind, size, claimed, concealed, added, winning }: GroupFilter): TraitTest {
  const required = (kind ? GROUP_KINDS[kind] : 0) | (size ? SIZES[size] : 0);
  const test: TraitTest = { asked: required, wanted: required };
  const ask = (trait: number, answer: boolean | undefined): void => {
    if (answer !== undefined) test.asked |= trait;
    if (answer) test.wanted |= trait;
  };
  ask(CLAIMED, claimed);
  ask(CONCEALED, concealed);
  ask(ADDED, added);
  ask(WINNING, winning);
  return test;
}

/** Tiles that a reading keeps together. Groups are shared between readings, so none is ever changed. */
export class Group {
  readonly kind: GroupKind;
  /** Its tiles, lowest first, with each joker as the tile that it stands for. */
  readonly members: readonly Tile[];
  /** The first of those. */
  readonly tile: Tile;
  readonly kinds: TileSet;
  /** The places among its members that jokers fill. */
  readonly jokers: readonly number[];
  readonly feeder: Seat;
  /** The lanes of the census that count it. */
  readonly lanes: number;
  private readonly traits: number;

  private constructor(
    like: Pick<Group, "kind" | "members" | "kinds" | "feeder" | "lanes">,
    jokers: readonly number[],
    traits: number,
  ) {
    this.kind = like.kind;
    this.members = like.members;
    this.tile = like.members[0];
    this.kinds = like.kinds;
    this.jokers = jokers;
    this.feeder = like.feeder;
    this.lanes = like.lanes;
    this.traits = traits;
  }

  static of(kind: GroupKind, members: readonly Tile[], origin: Origin = {}): Group {
    const { claimed = false, added, feeder = NO_SEAT, jokers = NO_JOKERS, blankJokers } = origin;
    const kinds = TileSet.of(members);
    const traits =
      GROUP_KINDS[kind] |
      (kind === "kong" ? GROUP_KINDS.pung : 0) |
      SIZES[members.length] |
      (claimed ? CLAIMED : CONCEALED) |
      (added ? ADDED : 0) |
      (blankJokers ? BLANK_JOKERS : 0);
    return new Group({ kind, members, kinds, feeder, lanes: lanesOf(kind, kinds, claimed) }, jokers, traits);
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

  get blankJokers(): boolean {
    return (this.traits & BLANK_JOKERS) !== 0;
  }

  meets({ asked, wanted }: TraitTest): boolean {
    return (this.traits & asked) === wanted;
  }

  /** The same group, completed by the winning tile. A discard makes it no longer concealed. */
  wonFrom(from: Seat): Group {
    return new Group(this, this.jokers, (from === NO_SEAT ? this.traits : this.traits & ~CONCEALED) | WINNING);
  }

  withJokers(jokers: readonly number[]): Group {
    return new Group(this, jokers, this.traits);
  }
}

const ALIKE_KINDS: readonly GroupKind[] = ["single", "single", "pair", "pung", "kong", "pung", "pung"];

/** A single, a pair, a pung or a longer set. */
export function alike(tile: Tile, size: number, origin?: Origin): Group {
  const members: Tile[] = [];
  while (members.length < size) members.push(tile);
  return Group.of(ALIKE_KINDS[size], members, origin);
}

export function chowFrom(tile: Tile, origin?: Origin): Group {
  return Group.of("chow", [tile, tile + 1, tile + 2], origin);
}

/** Where the jokers of a group of like tiles are shown. */
export function lastPlaces(size: number, jokers: number): readonly number[] {
  return jokers === 0 ? NO_JOKERS : [0, 1, 2, 3, 4, 5].slice(size - jokers, size);
}

function byTile(make: (tile: Tile) => Group): readonly Group[] {
  return Array.from({ length: FIRST_FLOWER }, (_, tile) => make(tile));
}

// The concealed groups of each suit tile and honour, which every reading shares.
export const SINGLES: readonly Group[] = byTile((tile) => alike(tile, 1));
export const PAIRS: readonly Group[] = byTile((tile) => alike(tile, 2));
export const PUNGS: readonly Group[] = byTile((tile) => alike(tile, 3));
export const CHOWS: readonly Group[] = byTile((tile) => chowFrom(tile));
