import { rulesOf } from "../compile/rules-of.js";
import { howToCount } from "../hand/check.js";
import { checkHolding, type Holding, withSeen } from "../hand/holding.js";
import type { Setup, Supply } from "../hand/setup.js";
import { isLeftOut, readObject, readWhole } from "../input/fields.js";
import { refuse, refuseRuleset } from "../input/scoring-error.js";
import type { TileIndex } from "../tiles/tile.js";
import type { Tile, Tiles } from "../types/hand.js";
import type { Ruleset } from "../types/ruleset.js";
import { type LineGroup, listGroups } from "./card/groups.js";
import { type Rack, roomBeside } from "./card/needs.js";
import { rankLines } from "./card/rank.js";
import { splitNeeds } from "./card/split.js";
import { checkFeeders, type HandInProgress, readInProgress } from "./in-progress.js";
import { readVisible } from "./waits.js";

/** Options of {@link closest}. */
export interface ClosestOptions {
  /** The most lines to list; 10 unless given. */
  limit?: number;
  /** The tiles that can be seen outside this hand. A hand is left out when they leave too few for its singles and pairs. */
  visible?: Tiles;
}

/** A line of a card, at the concrete hand of it that is nearest. */
export interface CloseLine {
  /** The line's id, such as `Runs #2`. */
  line: string;
  /** Its printed value. */
  value: number;
  /** How many tiles are lacking. */
  away: number;
  /** The tiles held that it uses, exposures and jokers included. One entry a tile, in tile order. */
  keep: Tile[];
  /** The rest of that hand, likewise. `J` is a place that only a joker can fill. */
  lacks: Tile[];
  /** The same for each group of the line, in the order printed. */
  groups: LineGroup[];
}

const OPTIONS: ReadonlySet<string> = new Set(["limit", "visible"]);
const USUAL_LIMIT = 10;

function checkSize({ size: have }: Holding, { handSize, melds }: Setup): void {
  if (have >= 1 && have <= handSize) return;
  const [, advice] = howToCount(melds);
  refuse("wrong-tile-count", `The hand has ${have} tiles and needs 1 to ${handSize}. ${advice}.`, {
    have,
    need: have === 0 ? 1 : handSize,
  });
}

function rackOf({ all, concealed, melds }: Holding, visible: readonly TileIndex[], supply: Supply): Rack {
  const room = roomBeside(melds, supply.copies);
  if (visible.length === 0) return { concealed, exposures: melds, room, reach: room };
  // Only to refuse tiles that cannot be there.
  withSeen(all, visible, "visible", supply);
  const reach = room.slice();
  for (const tile of visible) reach[supply.readAs[tile]]--;
  return { concealed, exposures: melds, room, reach };
}

/**
 * Lists the lines of a card that 1 to 14 tiles come nearest to: the fewest tiles away first, then the highest value,
 * then in the card's order.
 */
export function closest(hand: HandInProgress, card: Ruleset, options?: ClosestOptions): CloseLine[] {
  const rules = rulesOf(card);
  const { setup, supply, lines } = rules;
  if (!rules.card) {
    const message = "closest lists the lines of a card, and this ruleset has none. Use distance, or give a card.";
    return refuseRuleset([{ path: "card", message }]);
  }
  const written = readInProgress(hand, setup);
  const fields = readObject(options ?? {}, "options", OPTIONS);
  const limit = isLeftOut(fields.limit) ? USUAL_LIMIT : readWhole(fields.limit, "limit");
  const visible = readVisible(fields.visible, supply);
  const holding = checkHolding(written, setup);
  checkSize(holding, setup);
  const rack = rackOf(holding, visible, supply);
  checkFeeders(holding, setup);
  return rankLines(rack, rules.card, lines, limit).map(({ line, value, away, needs, pieces }) => {
    const { keep, lacks } = splitNeeds(needs, away, rack);
    return {
      line: lines[line].id,
      value,
      away,
      keep,
      lacks,
      groups: listGroups(pieces, rack.exposures, { keep, lacks }),
    };
  });
}
