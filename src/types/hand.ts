/** A seat wind or a round wind. Turns pass in this order. */
export type Wind = "east" | "south" | "west" | "north";

type OneToFour = 1 | 2 | 3 | 4;

/** The id of a tile. `0m`, `0p` and `0s` are the red fives. This list may grow. */
export type Tile =
  | `${0 | OneToFour | 5 | 6 | 7 | 8 | 9}${"m" | "p" | "s"}`
  | `${OneToFour | 5 | 6 | 7}z`
  | `${OneToFour | 5 | 6 | 7 | 8}f`
  | `${OneToFour}a`
  | "F"
  | "J"
  | "H";

/** One of the three suits. */
export type Suit = "characters" | "dots" | "bamboo";

/** Tiles as one text, such as `"123m [777z]"`, or as a list of such texts. */
export type Tiles = string | readonly string[];

/** Something that was so at the moment of the win. This list may grow. */
export type WinEvent =
  | "last-tile"
  | "kong-replacement"
  | "double-kong"
  | "flower-replacement"
  | "robbing-kong"
  | "first-turn"
  | "declared-ready"
  | "joker-exchange"
  | "misnamed-discard"
  | "last-copy"
  | "first-turn-ready"
  | "one-shot"
  | "kong-discard";

/** A declared meld, for programs that would rather not write brackets. */
export interface Meld {
  /** The meld's tiles, with no brackets. */
  tiles: Tiles;
  /** The seat that fed it. */
  from?: Wind;
  /** Left out, the meld was claimed whole. */
  kong?: "concealed" | "added";
}

/** A meld as {@link parseHand} gives it. */
export interface ParsedMeld extends Meld {
  /** In tile order, with a red five before the other fives and jokers last. */
  tiles: Tile[];
}

/** A finished hand and the situation in which it was won. */
export interface Hand {
  /** The whole hand, the winning tile included. */
  tiles: Tiles;
  /** These follow any melds written in `tiles`. */
  melds?: readonly Meld[];
  /** The tile that completed the hand. */
  winningTile: string;
  /** `"wall"` for a self-draw, or the seat that discarded the tile or was robbed of it. */
  from: "wall" | Wind;
  /** The winner's seat wind in this hand, not a fixed chair. */
  seat: Wind;
  /** The round wind. It is asked for when it would change the verdict or the money. */
  round?: Wind;
  /** Flowers, seasons, animals and faces beside the hand, and jokers or other tiles that were set aside. */
  bonus?: Tiles;
  /** East unless given; only a ruleset with `play.anyDealer` allows another. */
  dealer?: Wind;
  /** How many times this dealer has repeated; 0 unless given. */
  dealerStreak?: number;
  /** What was so at the moment of the win. */
  events?: readonly WinEvent[];
  /** The ids of the table's own events that happened: patterns that have `announced`. */
  announced?: readonly string[];
  /** Tiles discarded or melded so far, a winning discard too. Left out, no early win scores. */
  tilesPlayed?: number;
  /** Overrides what the melds' feeders imply. */
  liable?: Wind | "nobody";
  /** Tiles that this player may not claim now: a passed win, their own latest discard. */
  locked?: Tiles;
  /** The tile of the kong that was declared last; the last meld unless given. */
  lastKong?: string;
  /** The face-up indicators as they lie, not the tiles that they point to. */
  indicators?: Tiles;
  /** The indicators beneath those. */
  hiddenIndicators?: Tiles;
  /** The winner's own discards in this hand, those that others claimed too. */
  discards?: Tiles;
  /** The counters that this winner is paid for; 0 unless given. */
  counters?: number;
  /** How many deposits this winner collects from the table; 0 unless given. */
  deposits?: number;
  /** The seats whose players have left this hand, and pay nothing more. They may have fed a meld. */
  out?: readonly Wind[];
  /** The suit that the player gave up, where the rules have one. Left out, it is any suit that the hand lacks. */
  voidSuit?: Suit;
}
