// The situations that cannot happen at any table.

import { refuse } from "../input/scoring-error.js";
import { countOf } from "../tiles/counts.js";
import { JOKER, NO_TILE, type TileIndex } from "../tiles/tile.js";
import { BONUS_TILES } from "../tiles/tile-set.js";
import { leftOf, NO_SEAT, WINDS } from "../tiles/wind.js";
import type { Context } from "./context.js";
import { EVENT_NAMES, EVENT_NEEDS, EVENT_RULES, type EventNeed } from "./events.js";
import { type Circumstances, ofEvent } from "./features/circumstances.js";
import { type Holding, winsOnFlower } from "./holding.js";
import type { WrittenHand } from "./read.js";
import { checkOtherSeat, checkParties, impossible } from "./seats.js";
import type { Setup } from "./setup.js";

/** One is turned at the start, and one for each of the four kongs that a hand of play can have. */
export const MOST_INDICATORS = 5;

function checkIndicators({ indicators, hiddenIndicators }: Context): void {
  const [shown, hidden] = [indicators.length, hiddenIndicators.length];
  if (shown > MOST_INDICATORS || hidden > MOST_INDICATORS) {
    const field = shown > MOST_INDICATORS ? "indicators" : "hiddenIndicators";
    impossible(
      field,
      "too-many-indicators",
      `${field} has more than ${MOST_INDICATORS} tiles. Give the indicators as they lie.`,
    );
  }
  if (shown > 0 && hidden > 0 && shown !== hidden) {
    impossible(
      "hiddenIndicators",
      "uneven-indicators",
      `There are ${shown} indicators and ${hidden} hiddenIndicators. Give the one beneath each.`,
    );
  }
}

/** The checks that do not depend on the winning tile. */
export function checkContext({ context, from }: WrittenHand, { melds }: Holding, setup: Setup): void {
  const { seat, tilesPlayed, lastKong } = context;
  const { seats } = setup;
  checkParties(context, from, seats);
  let melded = 0;
  for (const { feeder, kind, size } of melds) {
    melded += size;
    checkOtherSeat(feeder, seat, "melds", seats);
    const left = leftOf(seat, seats.players);
    if (kind === "chow" && feeder !== NO_SEAT && feeder !== left && !context.out.includes(left)) {
      impossible(
        "melds",
        "chow-from-left",
        `A chow is claimed only from the player on the left, who is ${WINDS[left]}, not ${WINDS[feeder]}. Check its feeder.`,
      );
    }
  }
  if (
    lastKong !== NO_TILE &&
    setup.melds.hasKongs &&
    !melds.some(({ tile, kind }) => tile === lastKong && kind === "kong")
  ) {
    impossible(
      "lastKong",
      "no-such-kong",
      "lastKong is no kong of this hand. Name the tile of a declared kong, or leave it out.",
    );
  }
  if (tilesPlayed !== undefined && tilesPlayed < melded) {
    impossible(
      "tilesPlayed",
      "too-few-played",
      `tilesPlayed is ${tilesPlayed}, but this hand's melds alone hold ${melded} tiles. Count them too.`,
    );
  }
  if (setup.supply.indicators) checkIndicators(context);
}

function listMet(
  hand: WrittenHand,
  holding: Holding,
  winningTile: TileIndex,
  events: Circumstances,
  setup: Setup,
): Record<EventNeed, boolean> {
  const selfDrawn = hand.from === NO_SEAT;
  const kongs = holding.melds.filter(({ kind }) => kind === "kong").length;
  const onlyConcealed = countOf(holding.concealed, winningTile) === 1;
  return {
    wall: selfDrawn,
    seat: !selfDrawn,
    kong: kongs >= 1,
    "two-kongs": kongs >= 2,
    "bonus-tile": hand.bonusSetAside || holding.kinds.overlaps(BONUS_TILES),
    // Where there are jokers, the robbed pung may hold two, and leave all but one natural for the winner.
    "only-copy":
      setup.supply.copies[JOKER] > 0
        ? countOf(holding.concealed, winningTile) > 0 && (countOf(holding.all, winningTile) < 4 || hand.context.agreed)
        : onlyConcealed && countOf(holding.taken, winningTile) === 1,
    "only-concealed-copy": onlyConcealed,
    "closed-hand": !holding.isOpen,
    "early-game": !(events & (ofEvent("last-tile") | ofEvent("robbing-kong") | ofEvent("declared-ready"))),
    "later-discard": !(events & (ofEvent("robbing-kong") | ofEvent("first-turn"))),
    "dealer-from-wall": hand.context.seat !== hand.context.dealer || selfDrawn,
    joker: winningTile === JOKER,
  };
}

/** The events that the ruleset heeds, with those that they imply. */
export function heededEvents({ events }: Context, setup: Setup): Circumstances {
  let heeded = 0;
  for (const event of events) {
    if (!(ofEvent(event) & setup.events)) continue;
    heeded |= ofEvent(event) | ofEvent(EVENT_RULES[event].implies ?? event);
  }
  return heeded;
}

export function checkWin(hand: WrittenHand, holding: Holding, events: Circumstances, setup: Setup): void {
  const winningTile = setup.supply.readAs[hand.winningTile];
  if (hand.from !== NO_SEAT) {
    if (winningTile === JOKER)
      impossible(
        "winningTile",
        "discarded-joker",
        "A discarded joker can never be claimed. Check winningTile and from.",
      );
    if (winsOnFlower(hand, setup.supply) && !setup.flowerCanBeRobbed) {
      impossible("from", "robbed-flower", 'Under these rules a winning flower is drawn. Give "wall" as from.');
    }
  }
  if (events === 0) return;
  const met = listMet(hand, holding, winningTile, events, setup);
  // From the last, so that an event is blamed before one that it implies.
  for (let place = EVENT_NAMES.length - 1; place >= 0; place--) {
    const event = EVENT_NAMES[place];
    const need = events & ofEvent(event) && EVENT_RULES[event].needs.find((each) => !met[each]);
    if (!need) continue;
    const message = `The event ${event} needs ${EVENT_NEEDS[need]}. Correct the hand, or leave the event out.`;
    refuse("impossible-context", message, { field: "events", why: `needs-${need}`, event });
  }
}
