// Why a hand with the right tiles in a possible situation still does not win.

import type { Rules } from "../../compile/rules.js";
import { namedAs } from "../../data/names.js";
import type { CheckedHand } from "../../hand/check.js";
import { holdsVoidSuit } from "../../hand/void-suit.js";
import { printable, unitFor } from "../../input/wording.js";
import { pointsOf } from "../../selection/pattern.js";
import { qualifies, type Tally } from "../../selection/select.js";
import { notAWinningHand } from "../../shapes/shape.js";
import type { Reason } from "../../types/reason.js";
import { copyNamed } from "./present.js";

/** A special shape that the hand has or nearly has says more than the first shape, which always has an answer. */
export function whyNoReading(hand: CheckedHand, { declared, shapes, supply }: Rules): Reason {
  if (holdsVoidSuit(hand.holding.kinds, hand.context, supply))
    return notAWinningHand("void-suit", "A winning hand holds no tile of its void suit, so it has two suits at most.");
  for (const { shape, words, played } of declared) {
    const nearMiss = shape.whyNot(hand);
    if (played && nearMiss) return nearMiss;
    if (played || shape.role === "incomplete" || !(nearMiss || shape.readings(hand).length > 0)) continue;
    const message = `${printable(words.name)} is not played under these rules. Play on, or agree on it as a house rule.`;
    return notAWinningHand("not-played", message, { words: copyNamed(words) });
  }
  return shapes[0].whyNot(hand) ?? notAWinningHand("no-shape", "The tiles make no winning hand.");
}

export function belowMinimum({ matches, qualifying, minimum }: Tally, { printableUnit, source }: Rules): Reason {
  let idle = "";
  for (const match of matches) {
    if (pointsOf(match) === 0 || qualifies(match, matches)) continue;
    idle += (idle === "" ? " Here these do not count toward it: " : ", ") + match.pattern.printableName;
  }
  const words = source.minimumNote === undefined ? undefined : namedAs("minimum", source.minimumNote);
  const message = `The hand is complete, but has ${qualifying} of the ${minimum} ${unitFor(minimum, printableUnit)} that a win needs.${idle}${idle && "."} ${words ? printable(words.name) : "Play on for more."}`;
  const reason: Reason = { code: "below-minimum", message, have: qualifying, need: minimum };
  if (words) reason.words = words;
  return reason;
}
