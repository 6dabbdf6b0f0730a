// From an entry back to a form, to mend it. Saving that form unchanged moves the same money.

import { type DrawEntry, type Entry, formatHand, type Winner, type WinnersHand } from "mahjong-scoring";
import { attempt } from "../../state/attempt.js";
import { textOf } from "../../state/draft.js";
import { nameAt, seatingOf } from "../model/books.js";
import { countsOf, type HandTiles, partsOf, withFeeders } from "../model/hands.js";
import {
  BLANK,
  type Form,
  INDICATORS,
  NO_HAND,
  NO_WINNER,
  type Scene,
  TILE_TEXTS,
  type WaitingForm,
  type WinnerForm,
} from "./form.js";
import { readTiles } from "./typed.js";

/** The feeders are left out, since a form has them by name. Tiles that cannot be read are shown as they are. */
function tilesText(hand: HandTiles): string {
  const written = attempt(() => formatHand(withFeeders(partsOf(hand), () => undefined))).value;
  return (
    written ??
    [hand.tiles, ...(hand.melds ?? []).map(({ tiles }) => `[${textOf(tiles)}]`), hand.bonus].map(textOf).join(" ")
  );
}

export function byTiles(hand: WinnersHand, seating: readonly string[]): Pick<WinnerForm, "way" | "hand" | "feeders"> {
  const { events = [], announced = [], voidSuit = "" } = hand;
  return {
    way: "hand",
    feeders: attempt(() => partsOf(hand)).value?.melds.map(({ from }) => nameAt(seating, from) ?? "") ?? [],
    hand: {
      ...NO_HAND,
      ...Object.fromEntries(TILE_TEXTS.map((field) => [field, textOf(hand[field])])),
      ...{ events, announced, voidSuit },
      tiles: tilesText({ tiles: hand.tiles, melds: hand.melds }),
      bonus: textOf(hand.bonus),
      winningTile: readTiles(hand.winningTile).value?.[0] ?? "",
      tilesPlayed: textOf(hand.tilesPlayed),
      none: INDICATORS.filter((field) => hand[field]?.length === 0),
    },
  };
}

function winnerForm(winner: Winner, seating: readonly string[]): WinnerForm {
  const who = { ...NO_WINNER, player: winner.player, liable: winner.liable ?? "" };
  if ("hand" in winner) return { ...who, ...byTiles(winner.hand, seating) };
  const typed = { ...who, fu: textOf(winner.fu), jokerless: winner.jokerless === true };
  if ("total" in winner) {
    const [total, multiplier, liableTotal] = [winner.total, winner.multiplier, winner.liableTotal].map(textOf);
    return { ...typed, way: "total", total, multiplier, liableTotal };
  }
  const closed = winner.closed === undefined ? "" : winner.closed ? "closed" : "open";
  return { ...typed, patterns: countsOf(winner.patterns), closed };
}

export function notWaiting(player: string): WaitingForm {
  return { player, way: "", total: "", tiles: "", voidSuit: "" };
}

function waitingForm(waiting: NonNullable<DrawEntry["hands"]>[number]): WaitingForm {
  const blank = notWaiting(waiting.player);
  if ("total" in waiting) return { ...blank, way: "total", total: textOf(waiting.total) };
  return { ...blank, way: "hand", tiles: tilesText(waiting.hand), voidSuit: waiting.hand.voidSuit ?? "" };
}

function fieldsOf(entry: Entry, { books }: Scene): Partial<Form> {
  switch (entry.type) {
    case "win": {
      const seating = seatingOf(books, entry.east);
      return {
        from: entry.from,
        east: entry.east ?? "",
        winners: entry.winners.map((winner) => winnerForm(winner, seating)),
      };
    }
    case "draw": {
      const { kong = false, aborted = false, ready = [], terminalDiscards = [], hands = [] } = entry;
      return { kong, aborted, ready, terminalDiscards, hands: hands.map(waitingForm) };
    }
    case "instant": {
      const { player, kind, count, from = "", dealt = false } = entry;
      return { player, instant: kind, count: textOf(count), from, dealt };
    }
    case "ready":
      return { player: entry.player };
    case "false-win":
      return { player: entry.player, from: entry.from, cause: entry.cause ?? "" };
    case "transfer":
    case "paid":
      return { from: entry.from, to: entry.to, amount: textOf(entry.amount) };
    case "new-game":
      return { players: entry.players ?? [] };
  }
}

export function formOf(entry: Entry, scene: Scene): Form {
  return { ...BLANK, ...fieldsOf(entry, scene), note: entry.note ?? "", agreed: entry.agreed === true };
}
