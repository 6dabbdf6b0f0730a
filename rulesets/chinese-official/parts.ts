// What the rows are built from.

import type { Condition } from "../../src/types/condition.js";
import type { Pattern } from "../../src/types/pattern.js";
import type { Text } from "../../src/types/text.js";
import { text } from "../shared/build.js";
import type { ChineseOfficialPattern, ChineseOfficialVariant } from "./ids.js";

export type Fan = Pattern<ChineseOfficialPattern>;

/** It reaches the minimum by itself, as the example for a row that is not about the tiles. */
export const STRAIGHT = "123456789m 345p 44z";

const POOL = "links";

/** A fan that links sets whose suits follow these letters, and whose numbers lie at any of these steps. */
export function link(kind: "chow" | "pung", suits: string, ...choices: number[][]): Pick<Fan, "each" | "pool"> {
  // A hand scores one fan of three or four sets at most, so it makes no difference which of two twins that one takes.
  const distinct = kind === "chow" && suits.length === 2 && { distinct: true };
  const combos = choices.map((steps): Condition => ({ combo: { kind }, steps, suits, ...distinct }));
  return { each: combos.length === 1 ? combos[0] : { any: combos }, pool: POOL };
}

/** 123 twice and 789 twice, and a pair of 5s, in a hand of so many suits. */
export function terminalChows(suits: string, suitsHeld: number): Pick<Fan, "when" | "each" | "pool"> {
  return {
    when: { all: [{ groups: { kind: "pair", of: "5m 5p 5s" } }, { fact: "suits", is: suitsHeld }] },
    ...link("chow", suits, [0, 0, 6, 6]),
  };
}

/** Exactly so many kongs, and of those so many claimed. */
export function kongs(count: number, claimed?: number): Condition {
  const all: Condition = { groups: { kind: "kong" }, is: count };
  return claimed === undefined ? all : { all: [all, { groups: { kind: "kong", claimed: true }, is: claimed }] };
}

export function concealedPungs(count: number): Condition {
  return { groups: { kind: "pung", concealed: true }, is: count };
}

export function changedBy(variant: ChineseOfficialVariant): Text {
  return text(`Counts differ: see ${variant}.`, `另有計法，見 ${variant}。`, `另有计法，见 ${variant}。`);
}
