import type { Rules } from "../../compile/rules.js";
import { rulesOf } from "../../compile/rules-of.js";
import { type CheckedHand, checkTiles, withTile } from "../../hand/check.js";
import { withSeen } from "../../hand/holding.js";
import { listShown } from "../../hand/in-set.js";
import { checkContext } from "../../hand/possible.js";
import { notationOf, readWaitingHand, type WrittenHand } from "../../hand/read.js";
import { readFrom } from "../../hand/seat-fields.js";
import { readObject } from "../../input/fields.js";
import { throwReason } from "../../input/scoring-error.js";
import { checkAnnounced } from "../../scoring/road/check.js";
import { isLegal, refusalFor } from "../../scoring/road/road.js";
import { readOneTile } from "../../tiles/notation/fields.js";
import { FIRST_FLOWER, isBonus, JOKER, type TileIndex } from "../../tiles/tile.js";
import { NO_SEAT } from "../../tiles/wind.js";
import type { Hand, ParsedMeld, WinEvent } from "../../types/hand.js";
import type { Ruleset } from "../../types/ruleset.js";
import { finishedBy, type WaitingHand } from "../waits.js";
import { listExposures } from "./exposures.js";
import { listKongs } from "./kongs.js";
import { listSets } from "./sets.js";

/** A tile that a player could take. */
export interface Offer {
  /** The tile that was discarded or drawn. */
  tile: string;
  /** The discarder, or `"wall"` for the player's own draw. */
  from: Hand["from"];
}

/** What may be done with a tile. */
export interface Claims {
  /** `score` would accept the hand with it. */
  win: boolean;
  /** The melds that it lets the player declare, each with its `tiles` as a list in tile order. */
  melds: ParsedMeld[];
}

const FIELDS: ReadonlySet<string> = new Set(["tile", "from"]);

/** Most hands have no reading, and are spared the checks of a win. */
function wins(written: WrittenHand, hand: CheckedHand, tile: TileIndex, rules: Rules): boolean {
  if (!rules.shapes.some((shape) => shape.readings(hand).length > 0)) return false;
  try {
    return isLegal(finishedBy(written, tile, hand.from), rules);
  } catch (error) {
    const { reason } = refusalFor(error, rules.id);
    return reason.code === "bad-input" && throwReason(reason);
  }
}

function listMelds(written: WrittenHand, hand: CheckedHand, rules: Rules): Claims["melds"] {
  const { from, winningTile: tile, context } = hand;
  const has = (event: WinEvent): boolean => context.events.includes(event);
  const isReady = has("declared-ready") || has("first-turn-ready");
  // No tile is left to replace a kong, and no turn to discard in.
  if (has("last-tile") || has("robbing-kong")) return [];
  // A bonus tile must be replaced before anything is declared.
  if (from === NO_SEAT) return rules.card || isBonus(tile) ? [] : listKongs(written, hand, isReady, rules);
  if (isReady || tile === JOKER || context.locked.some((locked) => rules.supply.readAs[locked] === tile)) return [];
  if (rules.card) return listExposures(hand, rules.card);
  return tile < FIRST_FLOWER ? listSets(hand, rules) : [];
}

/** Says whether a hand that is one tile short may win on a tile, and which melds it may make with it. */
export function claims(hand: WaitingHand, ruleset: Ruleset, offer: Offer): Claims {
  const rules = rulesOf(ruleset);
  const { setup, supply } = rules;
  const written = readWaitingHand(hand, notationOf(supply));
  const fields = readObject(offer, "offer", FIELDS);
  const tile = readOneTile(fields.tile, "tile", notationOf(supply));
  written.from = readFrom(fields.from);
  checkAnnounced(written, rules);
  const holding = checkTiles(written, setup);
  checkContext(written, holding, setup);
  // Only to refuse a tile that cannot be there.
  withSeen(holding.taken, [tile, ...listShown(written, setup)], "tile", supply);
  const full = withTile(written, holding, tile, setup);
  return { win: wins(written, full, tile, rules), melds: listMelds(written, full, rules) };
}
