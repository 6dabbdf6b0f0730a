// The situations that cannot happen at a table.

import { refuse } from "../errors/scoring-error.js";
import { countOf } from "../tiles/counts.js";
import { JOKER, NO_TILE, type Tile } from "../tiles/tile.js";
import { BONUS_BITS } from "../tiles/tile-set.js";
import { EAST, leftOf, NO_SEAT, type Seat, WINDS } from "../tiles/wind.js";
import type { Equipment } from "./equipment.js";
import {
  DECLARED_READY,
  DOUBLE_KONG,
  EVENTS,
  FIRST_TURN,
  FLOWER_REPLACEMENT,
  JOKER_EXCHANGE,
  KONG_REPLACEMENT,
  LAST_TILE,
  MISNAMED_DISCARD,
  ROBBING_KONG,
} from "./events.js";
import { CHOW, CLAIMED, KONG } from "./group.js";
import { type Holding, winsOnFlower } from "./holding.js";
import type { Table, WrittenHand } from "./read.js";

export function impossible(field: string, message: string): never {
  return refuse("impossible-context", message, { field });
}

export function checkDealer(dealer: Seat, { anyDealer }: Equipment): void {
  if (dealer !== EAST && !anyDealer) {
    impossible(
      "dealer",
      "Under these rules the dealer always sits east. Leave dealer out, and give this hand's seat winds.",
    );
  }
}

export function checkOtherSeat(other: Seat | undefined, seat: Seat, field: string): void {
  if (other === seat) impossible(field, `${field} names ${WINDS[seat]}, the player's own seat. Name another seat.`);
}

/** The checks that do not depend on the winning tile. */
export function checkSeats({ table, from }: WrittenHand, { melds }: Holding, equipment: Equipment): void {
  const { seat, tilesPlayed } = table;
  checkOtherSeat(from, seat, "from");
  checkOtherSeat(table.liable, seat, "liable");
  checkDealer(table.dealer, equipment);
  let melded = 0;
  for (const { feeder, traits, size } of melds) {
    melded += size;
    checkOtherSeat(feeder, seat, "melds");
    if (traits & CHOW && feeder !== NO_SEAT && feeder !== leftOf(seat)) {
      const left = WINDS[leftOf(seat)];
      impossible(
        "melds",
        `A chow is claimed only from the player on the left, who is ${left}, not ${WINDS[feeder]}. Check its feeder.`,
      );
    }
  }
  const { lastKong } = table;
  if (
    lastKong !== NO_TILE &&
    !equipment.fromCard &&
    !melds.some(({ tile, traits }) => tile === lastKong && traits & KONG)
  ) {
    impossible("lastKong", "lastKong is no kong of this hand. Name the tile of a declared kong, or leave it out.");
  }
  if (tilesPlayed !== undefined && tilesPlayed < melded) {
    impossible(
      "tilesPlayed",
      `tilesPlayed is ${tilesPlayed}, but this hand's melds alone hold ${melded} tiles. Count them too.`,
    );
  }
}

/** What each event needs, and whether this hand has it. */
function eventNeeds(
  hand: WrittenHand,
  holding: Holding,
  winningTile: Tile,
  events: number,
): [number, boolean, string][] {
  const { seat, dealer }: Table = hand.table;
  const selfDrawn = hand.from === NO_SEAT;
  const kongs = holding.melds.filter(({ traits }) => traits & KONG).length;
  const hasBonus = hand.bonusSetAside || (holding.other & BONUS_BITS) !== 0;
  const onlyCopy = countOf(holding.held, winningTile) === 1 && countOf(holding.concealed, winningTile) === 1;
  return [
    [DOUBLE_KONG, kongs >= 2, "two declared kongs"],
    [KONG_REPLACEMENT, kongs >= 1, "a declared kong"],
    [DOUBLE_KONG | KONG_REPLACEMENT | FLOWER_REPLACEMENT | JOKER_EXCHANGE, selfDrawn, 'from to be "wall"'],
    [FLOWER_REPLACEMENT, hasBonus, "a bonus tile"],
    [ROBBING_KONG | MISNAMED_DISCARD, !selfDrawn, "from to be a seat"],
    [ROBBING_KONG, onlyCopy, "the winning tile to be the hand's only copy, as the other three are in the pung"],
    [FIRST_TURN, !holding.melds.some(({ traits }) => traits & CLAIMED), "a hand with no claimed meld"],
    [
      FIRST_TURN,
      !(events & (LAST_TILE | ROBBING_KONG | DECLARED_READY)),
      "no last-tile, robbing-kong or declared-ready",
    ],
    [FIRST_TURN, seat !== dealer || selfDrawn, "the dealer, who plays first, to win from the wall"],
    [JOKER_EXCHANGE, winningTile === JOKER, "the winning tile to be J"],
  ];
}

/** `events` holds only those that the ruleset heeds. */
export function checkWin(hand: WrittenHand, holding: Holding, events: number, equipment: Equipment): void {
  const winningTile = equipment.readAs[hand.winningTile];
  if (hand.from !== NO_SEAT) {
    if (winningTile === JOKER)
      impossible("winningTile", "A discarded joker can never be claimed. Check winningTile and from.");
    if (winsOnFlower(hand, equipment) && !equipment.flowerCanBeRobbed) {
      impossible("from", 'Under these rules a winning flower is drawn. Give "wall" as from.');
    }
  }
  if (events === 0) return;
  for (const [needers, met, need] of eventNeeds(hand, holding, winningTile, events)) {
    if (met || !(events & needers)) continue;
    const event = EVENTS[31 - Math.clz32(events & needers)];
    impossible("events", `The event ${event} needs ${need}. Correct the hand, or leave the event out.`);
  }
}
