// Why a hand with the right tiles in a possible situation still does not win.

import { printable } from "../errors/wording.js";
import type { Shape } from "../format/pattern.js";
import type { Reason } from "../format/result.js";
import type { CheckedHand } from "../hand/check.js";
import { inLocale } from "../patterns/rows.js";
import type { Tally } from "../patterns/tally.js";
import { explainNoLine } from "../readings/card/nearest.js";
import { type CompiledShape, compileShape, isNear } from "../readings/shapes.js";
import { countBits, FLOWER_BITS } from "../tiles/tile-set.js";
import type { Rules } from "./compile.js";

/** A shape that wins nothing here, and what to tell the player who holds it. */
interface Unplayed {
  shape: CompiledShape;
  message: string;
}

const unplayedByRules: WeakMap<Rules, Unplayed[]> = new WeakMap();

function listUnplayed({ source, shapes }: Rules): Unplayed[] {
  return Object.entries(source.shapes ?? {}).flatMap(([id, shape]): Unplayed[] => {
    const name = printable(inLocale(shape.name ?? id, "en"));
    const widened: Shape = shape.kind === "pairs" ? { ...shape, fourAlike: true } : shape;
    const compiled = compileShape(id, widened);
    if (!shapes.some((played) => played.id === id)) {
      return [
        {
          shape: compiled,
          message: `${name} is not played under these rules. Play on, or agree on it as a house rule.`,
        },
      ];
    }
    const message = `${name} needs different pairs under these rules: four alike are not two pairs.`;
    return shape.kind === "pairs" && !shape.fourAlike ? [{ shape: compiled, message }] : [];
  });
}

function whyNoShape({ holding, flowerWin }: CheckedHand, rules: Rules): string {
  let unplayed = unplayedByRules.get(rules);
  if (!unplayed) {
    unplayed = listUnplayed(rules);
    unplayedByRules.set(rules, unplayed);
  }
  for (const { shape, message } of unplayed) {
    const held = shape.onFlower === flowerWin && isNear(shape, holding) && shape.layouts(holding.concealed).length > 0;
    if (held) return message;
  }
  if (flowerWin) {
    return `Holding ${countBits(holding.other & FLOWER_BITS)} of the flowers and seasons is no win under these rules. Draw a replacement and play on.`;
  }
  const sets = (rules.equipment.handSize - 2) / 3;
  return `The tiles do not make ${sets} sets and a pair, or any other shape that these rules play. Check each suit for a tile that is left over.`;
}

export function notAWinningHand(hand: CheckedHand, rules: Rules): Reason {
  return rules.card
    ? explainNoLine(hand.holding, rules.card)
    : { code: "not-a-winning-hand", message: whyNoShape(hand, rules) };
}

export function belowMinimum({ layout, held, qualifying }: Tally, { minimumByRound, printableUnit }: Rules): Reason {
  const need = minimumByRound[layout.hand.table.round];
  const othersHold = held.some(({ row }) => row.qualifies === "always");
  let idle = "";
  for (const { row, points } of held) {
    const counts = row.qualifies === "always" || (row.qualifies === "with-others" && othersHold);
    if (points > 0 && !counts) idle += (idle === "" ? "Here these do not count toward it: " : ", ") + row.printableName;
  }
  const advice = idle === "" ? "Play on for more." : `${idle}. Play on for more.`;
  const message = `The hand is complete, but has ${qualifying} of the ${need} ${printableUnit} that a win needs. ${advice}`;
  return { code: "below-minimum", message, have: qualifying, need };
}
