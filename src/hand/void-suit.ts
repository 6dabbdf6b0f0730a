import { EACH_SUIT, type TileSet } from "../tiles/tile-set.js";
import type { Context } from "./context.js";
import type { Supply } from "./setup.js";

/** A hand that does not name its void suit may have given up any one. */
export function holdsVoidSuit(kinds: TileSet, { voidSuit }: Context, supply: Supply): boolean {
  return (
    supply.voidSuit && (voidSuit === undefined ? kinds.suits === EACH_SUIT.length : kinds.overlaps(EACH_SUIT[voidSuit]))
  );
}
