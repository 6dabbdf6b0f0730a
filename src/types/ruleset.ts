import type { Condition, TileKinds } from "./condition.js";
import type { GameChange, GameRules } from "./game-rules.js";
import type { ByRound, Pattern, Shape } from "./pattern.js";
import type { Payments, PaymentsChange, Rate } from "./payments.js";
import type { Text } from "./text.js";

/** The tiles in play, beyond or short of four of each suit tile and honour. */
export interface TileSupply {
  /** The bonus tiles: one of each, but four faces. `spare-joker`, a suit tile or an honour lets a player set those aside. */
  readonly bonus?: TileKinds;
  /** Suit tiles or honours that are left out. */
  readonly without?: TileKinds;
  /** How many jokers there are, 0 to 4. Each stands for any suit tile or honour, in any group. */
  readonly jokers?: number;
  /** One five of each suit is red. Otherwise a red five is read as a plain one. */
  readonly redFives?: boolean;
  /** Indicators are turned up, and hands say which. */
  readonly indicators?: boolean;
  /** Each player gives up a suit, and no complete hand holds a tile of it. */
  readonly voidSuit?: boolean;
}

/** A second sum that each reading has beside its total. */
export interface FuTable {
  /** What it is made of. Their ids differ from those of the ruleset's other patterns. */
  readonly patterns: readonly Pattern[];
  /** The sum is rounded up to a multiple of this. */
  readonly roundUpTo?: number;
  /** Sums that are not rounded. */
  readonly unrounded?: readonly number[];
}

/** A situation that cannot happen under a ruleset, and is refused. */
export interface Impossibility {
  /** Tested on the hand's melds, tiles and circumstances, before it is read. */
  readonly when: Condition;
  /** What is wrong, in a player's words: `explain` shows it as it is. */
  readonly message: Text;
  /** The field of the hand to blame; `events` unless given. */
  readonly field?: string;
}

/** The extra tiles of a game that is played from a card. Both kinds sit in the hand. */
export interface CardSupply {
  /** How many flowers there are, all the same tile. */
  readonly flowers: number;
  /** How many jokers there are. */
  readonly jokers: number;
}

/** Who wins a contested discard, and who deals next. */
export interface Play {
  /** How many play: 2, 3 or 4, which is the default. The seats are the first so many of the four winds. */
  readonly players?: number;
  /** A player may win on no discard while any of their waits is locked, or is among their own discards. */
  readonly locksAllWaits?: boolean;
  /** With `multipleWinners`: if more than this claim one discard, the hand is aborted and nobody wins. */
  readonly mostWinners?: number;
  /** All who claim a discard win; otherwise the nearest after the discarder does. */
  readonly multipleWinners?: boolean;
  /** A winner, or a false one, leaves the hand. The others play on until one is left or the wall ends. */
  readonly winnersLeave?: boolean;
  /** A hand's first winner deals next, or the discarder if several won that tile. A round has one hand for each player. */
  readonly winnerDeals?: boolean;
  /** The dealer need not sit east. */
  readonly anyDealer?: boolean;
  /** False if the deal moves on even when the dealer wins. */
  readonly repeatAfterWin?: boolean;
  /** Whether the dealer repeats after a drawn hand; true unless given. */
  readonly repeatAfterDraw?: boolean | "without-kong";
  /** The dealer also repeats after a drawn hand in which they were ready. */
  readonly repeatWhenReady?: boolean;
  /** After a false win play goes on. That player cannot win the hand, and still pays. */
  readonly deadHand?: boolean;
  /** Whether the dealer repeats after an aborted hand. Left out, such a hand is a drawn one. */
  readonly repeatAfterAbort?: boolean;
}

/** A way of scoring, as plain data. */
export interface Ruleset<PatternId extends string = string, VariantId extends string = string> {
  /** The version of this format. */
  readonly format: 1;
  /** What results call it. */
  readonly id: string;
  /** Its name for people; the id unless given. */
  readonly name?: Text;
  /** Which table it is. */
  readonly description?: Text;
  /** What totals are counted in. */
  readonly unit: string;
  /** The tiles in a finished hand, a kong counting as three: 5, 8, 11, 14 or 17. */
  readonly handSize: number;
  /** The tiles in play. */
  readonly tiles?: TileSupply;
  /** Given, a hand wins only as one of the card lines, and its melds are exposures counted at their full size. */
  readonly card?: CardSupply;
  /** What a win needs; 0 unless given. */
  readonly minimum?: number | ByRound;
  /** Said to a player whose hand is below the minimum. */
  readonly minimumNote?: Text;
  /** The highest total; none unless given. */
  readonly cap?: number | null;
  /** What `"limit"` is worth while there is no cap. */
  readonly limit?: number;
  /** Conditions that others use by name. */
  readonly conditions?: Readonly<Record<string, Condition>>;
  /** The special shapes by id. One that no pattern names is only recognised, to tell the player it is not played. */
  readonly shapes?: Readonly<Record<string, Shape>>;
  /** The scoring table. */
  readonly patterns: readonly Pattern<PatternId>[];
  /** A second sum, which `payments.timesFu` prices. */
  readonly fu?: FuTable;
  /** The situations that cannot happen under these rules, by name. */
  readonly impossible?: Readonly<Record<string, Impossibility>>;
  /** Who pays what. */
  readonly payments: Payments;
  /** Multiplies every payment; 1 unless given. */
  readonly stake?: number;
  /** Who wins a contested discard, and who deals next. */
  readonly play?: Play;
  /** How a game ends and is ranked. */
  readonly game?: GameRules;
  /** Named patches that house rules can choose. */
  readonly variants?: readonly Variant<VariantId>[];
  /** The ids of the variants that house rules chose for it. It is a record: their changes are in the other keys. */
  readonly chosen?: readonly string[];
}

/** A switch for a pattern, a value, or the fields of it to change. A value, in either form, also turns it on. */
export type PatternChange = boolean | number | "limit" | Partial<Omit<Pattern, "id">>;

/** Changes to a ruleset. Variants and house rules are both written so. */
export interface Patch<PatternId extends string = string, AddedId extends string = string> {
  /** What a win needs. */
  readonly minimum?: number | ByRound;
  /** The highest total; `null` lifts the cap. */
  readonly cap?: number | null;
  /** Changes to patterns, by id. */
  readonly patterns?: { readonly [Id in PatternId]?: PatternChange };
  /** New patterns. */
  readonly add?: readonly Pattern<AddedId>[];
  /** Keys of the ruleset's `fu` to replace, and new patterns for it. Its patterns are changed through `patterns`. */
  readonly fu?: Omit<FuTable, "patterns"> & {
    /** New patterns, whose values are fu. */
    readonly add?: readonly Pattern<AddedId>[];
  };
  /** Impossible situations to add or replace. */
  readonly impossible?: Ruleset["impossible"];
  /** How a total becomes money. It ends any `timesFu` and `tiers` that the same patch does not set. */
  readonly payout?: Rate;
  /** Multiplies every payment, in place of any stake that the ruleset had. */
  readonly stake?: number;
  /** Named conditions to add or replace. */
  readonly conditions?: Ruleset["conditions"];
  /** Shapes to add or replace. */
  readonly shapes?: Ruleset["shapes"];
  /** Keys of the ruleset's `tiles` to replace. */
  readonly tiles?: TileSupply;
  /** Keys of the ruleset's `payments` to replace. `liability` and `instant` change rule by rule, and `null` removes. */
  readonly payments?: PaymentsChange;
  /** Keys of the ruleset's `play` to replace. */
  readonly play?: Play;
  /** Keys of the ruleset's `game` to replace. `null` removes one. */
  readonly game?: GameChange;
}

/** A named patch that a ruleset offers. */
export interface Variant<Id extends string = string> {
  /** Unique among the ruleset's variants. */
  readonly id: Id;
  /** Its name for people; the id unless given. */
  readonly name?: Text;
  /** What it changes. */
  readonly description?: Text;
  /** Variants that decide the same thing contradict each other. */
  readonly decides?: string;
  /** Other variants that it chooses too. */
  readonly includes?: readonly string[];
  /** The changes. */
  readonly patch: Patch;
}

/** One table's changes to a ruleset. The variants apply first, then the other keys. */
export interface HouseRules<
  PatternId extends string = string,
  VariantId extends string = string,
  AddedId extends string = string,
> extends Patch<PatternId, AddedId> {
  /** The version of this format; 1 unless given. */
  readonly format?: 1;
  /** The new ruleset's id; the original's with `+house` unless given. */
  readonly id?: string;
  /** The new ruleset's name for people. */
  readonly name?: Text;
  /** Variants that the ruleset offers. */
  readonly variants?: readonly VariantId[];
}
