// A win on a flower, with the hand one tile short and read as it lies.

import { NO_SEAT } from "../tiles/wind.js";
import { looseTiles } from "./jokers.js";
import { makeReading } from "./reading.js";
import type { CompiledShape, ShapeOf, ShapeScope } from "./shape.js";

export function compileBonus({ robbed }: ShapeOf<"bonus">, { id }: ShapeScope): CompiledShape {
  const shape: CompiledShape = {
    id,
    role: "flower",
    standsAlone: false,
    feeds: false,
    readings(hand) {
      if (!hand.flowerWin || (hand.from !== NO_SEAT && !robbed)) return [];
      const { concealed, meldChoices } = hand.holding;
      return meldChoices.map((melds) =>
        makeReading(hand, shape, [...looseTiles(concealed), ...melds], melds, hand.winningTile),
      );
    },
    waits: () => [],
    whyNot: () => undefined,
  };
  return shape;
}
