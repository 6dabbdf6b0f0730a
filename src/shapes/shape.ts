// What a kind of shape provides. Each kind is one file, listed in `kinds.ts`.

import type { CheckedHand } from "../hand/check.js";
import type { Holding } from "../hand/holding.js";
import type { Supply } from "../hand/setup.js";
import type { Counts } from "../tiles/counts.js";
import type { TileIndex } from "../tiles/tile.js";
import type { Condition } from "../types/condition.js";
import type { Shape } from "../types/pattern.js";
import type { Details, Reason, Why } from "../types/reason.js";
import type { HandReading, ShapeTraits } from "./reading.js";

export interface CompiledShape extends ShapeTraits {
  /** A reading in it needs no pattern to make it good. */
  standsAlone: boolean;
  readings(hand: CheckedHand): readonly HandReading[];
  /**
   * The kinds, the joker among them, of which one more would complete it, whether or not a copy is left. `short` is
   * the holding's concealed tiles, less any winning tile.
   */
  waits(holding: Holding, short: Counts): readonly TileIndex[];
  /** Why a hand has no reading in it, if there is something to say. */
  whyNot(hand: CheckedHand): Reason | undefined;
}

/** What a shape needs to know of its ruleset. */
export interface ShapeScope {
  id: string;
  handSize: number;
  supply: Supply;
  /** For an incomplete hand: the `when` of each pattern that could make a reading good. */
  winsWhen?: readonly (Condition | undefined)[];
  /** The conditions that the ruleset names. */
  conditions?: Readonly<Record<string, Condition>>;
}

export type ShapeOf<Kind extends Shape["kind"]> = Extract<Shape, { kind: Kind }>;

/** The fault of a shape whose counts do not add up. */
export function misfit(handSize: number): string {
  return `This shape cannot have ${handSize} tiles. Check its counts.`;
}

export function notAWinningHand(
  why: Why<"not-a-winning-hand">,
  message: string,
  details?: Details<"not-a-winning-hand">,
): Reason {
  return { code: "not-a-winning-hand", message, why, ...details };
}
