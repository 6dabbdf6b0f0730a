// The way to the Hand page and back. That page knows seats and the sheet knows names, so this turns one into the other.

import { type Hand, WINDS } from "mahjong-scoring";
import { draftOf, FRESH } from "../../state/draft.js";
import { replacedAt } from "../../state/lists.js";
import type { Store } from "../../state/store.js";
import { nameAt, seatingOf, seatOf } from "../model/books.js";
import { writeTiles } from "../model/hands.js";
import { NOBODY, WALL } from "../model/sheet.js";
import { circumstancesOf } from "./circumstances.js";
import { type Form, NO_WINNER, type Scene, TILE_TEXTS } from "./form.js";
import { byTiles } from "./from-entry.js";
import { fedParts, winningTileOf } from "./to-entry.js";
import { readHand } from "./typed.js";

/** Shows a winner's hand there, as it stands in the form. That page's Undo brings back the hand that it had. */
export function editOnHandPage(store: Store, form: Form, place: number, scene: Scene): void {
  const { table, books } = scene;
  const winner = form.winners[place];
  const { hand } = winner;
  const seating = seatingOf(books, form.east);
  const parts = readHand(hand.tiles, table).value;
  const { seat = FRESH.seat, from = FRESH.from, dealer = FRESH.dealer } = circumstancesOf(winner, form, scene) ?? {};
  const winningTile = parts && winningTileOf(hand, parts);
  const tiles =
    parts && winningTile
      ? draftOf({ ...writeTiles(fedParts(winner, parts, seating), table.ruleset), winningTile, seat, from })
      : { ...FRESH, tiles: hand.tiles };
  store.pickTable(table.id);
  store.edit({
    ...tiles,
    ...Object.fromEntries(TILE_TEXTS.map((field) => [field, hand[field]])),
    ...{ seat, from, dealer, round: books.round, dealerStreak: String(books.dealerStreak || "") },
    ...{ events: hand.events, announced: hand.announced, voidSuit: hand.voidSuit, tilesPlayed: hand.tilesPlayed },
    liable: winner.liable === NOBODY ? NOBODY : (seatOf(seating, winner.liable) ?? ""),
  });
  store.show("hand");
}

/** The form with a hand from that page as the winner at this place, which may be one past the last. */
export function withHand(form: Form, place: number, hand: Hand, { books }: Scene): Form {
  const usual = seatingOf(books);
  const seating = seatingOf(books, usual.at(-WINDS.indexOf(hand.dealer ?? "east")));
  const last = form.winners[place] ?? NO_WINNER;
  const worth = byTiles(hand, seating);
  // A cleared hand is east's, from the wall. That is no answer, and does not stand over one that the form has.
  const keepsSeats = hand.seat === FRESH.seat && hand.from === FRESH.from && last.player !== "";
  const winner = {
    ...last,
    ...worth,
    hand: { ...worth.hand, none: [...last.hand.none, ...worth.hand.none] },
    player: keepsSeats ? last.player : (nameAt(seating, hand.seat) ?? ""),
    liable: hand.liable === NOBODY ? NOBODY : (nameAt(seating, hand.liable) ?? (keepsSeats ? last.liable : "")),
  };
  const winners = place < form.winners.length ? replacedAt(form.winners, place, winner) : [...form.winners, winner];
  if (keepsSeats) return { ...form, winners };
  const from = hand.from === WALL ? WALL : (nameAt(seating, hand.from) ?? "");
  return { ...form, winners, from, east: seating[0] === usual[0] ? "" : seating[0] };
}
