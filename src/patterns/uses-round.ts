import type { Condition, GroupFilter, TileKinds } from "../format/condition.js";
import { compileKinds } from "../tiles/tile-kinds.js";
import { type NamedConditions, partsOf } from "./conditions.js";

/** Whether the round wind can change what a condition finds. */
export function usesRound(condition: Condition, named: NamedConditions): boolean {
  if (typeof condition === "object") {
    const test: { groups?: GroupFilter; tiles?: TileKinds; only?: TileKinds; round?: unknown; is?: unknown } =
      condition;
    if (test.round || compileKinds(test.groups?.of ?? test.tiles ?? test.only).byRound !== 0) return true;
  }
  return partsOf(condition, named).some((part) => usesRound(part, named));
}
