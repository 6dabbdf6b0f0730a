// From a written hand to one that could be on the table in this game.

import { refuse } from "../errors/scoring-error.js";
import { countOf, hasFourAlike } from "../tiles/counts.js";
import { NO_TILE, type Tile, tileId } from "../tiles/tile.js";
import { nameTile } from "../tiles/vocabulary.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";
import { checkSeats, checkWin } from "./context.js";
import type { Equipment } from "./equipment.js";
import { CARD_EVENTS } from "./events.js";
import { checkHolding, type Holding, winsOnFlower } from "./holding.js";
import type { Table, WrittenHand } from "./read.js";
import { traitsOf } from "./traits.js";

export interface CheckedHand {
  holding: Holding;
  winningTile: Tile;
  flowerWin: boolean;
  from: Seat;
  table: Table;
  /** The bits of `traits.ts`, among them the events that the ruleset heeds. */
  traits: number;
  /** Found when a pattern first asks, and then kept for the hand's other readings. */
  waits: readonly Tile[] | undefined;
}

/** The number of tiles that this hand should have. */
export function tilesNeeded(hand: WrittenHand, equipment: Equipment): number {
  return equipment.handSize - (hand.winningTile === NO_TILE || winsOnFlower(hand, equipment) ? 1 : 0);
}

function countAdvice(hand: WrittenHand, { size, concealed }: Holding, equipment: Equipment): string {
  const { handSize, fromCard } = equipment;
  if (hand.winningTile === NO_TILE) return "A waiting hand is one tile short of a win";
  if (winsOnFlower(hand, equipment)) return "A hand that wins on a flower is one tile short";
  if (size === handSize - 1) return "Note that tiles includes the winning tile";
  if (fromCard) return "Count flowers, jokers and every exposed tile";
  if (size > handSize && hasFourAlike(concealed))
    return "Four alike are a kong only if declared, as (7777z) or [7777z]";
  return "A kong counts as three, and bonus tiles do not count";
}

/** The checks of the tiles alone: that they exist, that the melds are melds, and that there are enough. */
export function checkTiles(hand: WrittenHand, equipment: Equipment): Holding {
  const holding = checkHolding(hand, equipment);
  const have = holding.size;
  const need = tilesNeeded(hand, equipment);
  if (have !== need) {
    const message = `The hand has ${have} ${have === 1 ? "tile" : "tiles"} and needs ${need}. ${countAdvice(hand, holding, equipment)}.`;
    refuse("wrong-tile-count", message, { have, need });
  }
  return holding;
}

export function checkHand(hand: WrittenHand, equipment: Equipment): CheckedHand {
  const { from, table, locked } = hand;
  const { readAs, fromCard } = equipment;
  const holding = checkTiles(hand, equipment);
  const winningTile = readAs[hand.winningTile];
  const flowerWin = winsOnFlower(hand, equipment);
  if (!flowerWin && countOf(holding.concealed, winningTile) === 0) {
    const message = `The winning tile, the ${nameTile(winningTile)}, is not among the concealed tiles. List it in tiles, and put no brackets round the group that it completes.`;
    refuse("winning-tile-not-in-hand", message, { tile: tileId(winningTile) });
  }
  const events = table.events & (fromCard ? CARD_EVENTS : ~CARD_EVENTS);
  checkSeats(hand, holding, equipment);
  checkWin(hand, holding, events, equipment);
  for (const tile of locked) {
    if (from === NO_SEAT || readAs[tile] !== winningTile) continue;
    const message = `The ${nameTile(winningTile)} is locked: this player may not claim it now, and can win on it only by drawing it.`;
    refuse("tile-locked", message, { tile: tileId(winningTile) });
  }
  return {
    holding,
    winningTile,
    flowerWin,
    from,
    table,
    traits: traitsOf(holding, table, from) | events,
    waits: undefined,
  };
}
