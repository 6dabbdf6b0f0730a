// The way to the Hand page and back. That page knows seats and the sheet knows names, so this turns one into the other.

import { type Hand, WINDS } from "mahjong-scoring";
import { draftOf, FRESH } from "../../state/draft.js";
import { replacedAt, toggled } from "../../state/lists.js";
import type { Store } from "../../state/store.js";
import { nameAt, seatingOf, seatOf } from "../model/books.js";
import { writeTiles } from "../model/hands.js";
import { NOBODY, WALL } from "../model/sheet.js";
import { circumstancesOf } from "./circumstances.js";
import { type Form, NO_WINNER, type Scene, TILE_TEXTS } from "./form.js";
import { byTiles } from "./from-entry.js";
import { fedParts, winningTileOf } from "./to-entry.js";
import { readWinning } from "./typed.js";

/** Shows a winner's hand there, as it stands in the form. That page's Undo brings back the hand that it had. */
export function editOnHandPage(store: Store, form: Form, place: number, scene: Scene): void {
  const { table, books, soFar } = scene;
  const winner = form.winners[place];
  const { hand } = winner;
  const seating = seatingOf(books, form.east);
  const parts = readWinning(hand, table).value;
  const { seat = FRESH.seat, from = FRESH.from, dealer = FRESH.dealer } = circumstancesOf(winner, form, scene) ?? {};
  const winningTile = parts && winningTileOf(hand, parts);
  const tiles =
    parts && winningTile
      ? draftOf({ ...writeTiles(fedParts(winner, parts, seating), table.ruleset), winningTile, seat, from })
      : { ...FRESH, tiles: hand.tiles, bonus: hand.bonus };
  const isReady = soFar.ready.includes(winner.player) && !form.agreed;
  const { readyDeposit } = table.about;
  // Of several winners only one collects these, and that page knows nothing of the others.
  const isAlone = form.winners.length === 1;
  store.pickTable(table.id);
  store.edit({
    ...tiles,
    ...Object.fromEntries(TILE_TEXTS.map((field) => [field, hand[field]])),
    ...{ seat, from, dealer, round: books.round, dealerStreak: String(books.dealerStreak || "") },
    events: isReady ? toggled(hand.events, "declared-ready", true) : hand.events,
    counters: String((isAlone && books.counters) || ""),
    deposits: String((isAlone && readyDeposit && Math.floor(books.table / readyDeposit)) || ""),
    out: books.out.flatMap((name) => seatOf(seating, name) ?? []),
    ...{ announced: hand.announced, voidSuit: hand.voidSuit, tilesPlayed: hand.tilesPlayed },
    liable: winner.liable === NOBODY ? NOBODY : (seatOf(seating, winner.liable) ?? ""),
  });
  store.show("hand");
}

function seatingFor({ dealer = "east" }: Hand, { books }: Scene): string[] {
  return seatingOf(books, seatingOf(books).at(-WINDS.indexOf(dealer)));
}

/** Who won a hand from that page, and from whom, by where the players now sit. */
export function partiesOf(hand: Hand, scene: Scene): { player: string; from: string } {
  const seating = seatingFor(hand, scene);
  return {
    player: nameAt(seating, hand.seat) ?? "",
    from: hand.from === WALL ? WALL : (nameAt(seating, hand.from) ?? ""),
  };
}

/**
 * Whether only the player can say who won from whom. A cleared hand is east's, from the wall, so that may be meant or
 * not. And another source of the tile would be the other winners' too.
 */
export function arePartiesInDoubt(form: Form, place: number, hand: Hand, scene: Scene): boolean {
  const { player, from } = partiesOf(hand, scene);
  const isOtherWinner = !["", player].includes(form.winners[place]?.player ?? "");
  const isOtherSource = !["", from].includes(form.from);
  const mayBeUnsaid = hand.seat === FRESH.seat && hand.from === FRESH.from;
  return mayBeUnsaid ? isOtherWinner || isOtherSource : isOtherSource && form.winners.some((_, at) => at !== place);
}

/** The form with a hand from that page as the winner at this place, which may be one past the last. */
export function withHand(form: Form, place: number, hand: Hand, scene: Scene, keepsParties: boolean): Form {
  const seating = seatingFor(hand, scene);
  const last = form.winners[place] ?? NO_WINNER;
  const { player, from } = keepsParties ? { player: last.player, from: form.from } : partiesOf(hand, scene);
  const worth = byTiles(hand, seating);
  // The sheet adds a declaration itself, so the hand does not keep it for another winner or after that row is removed.
  const isAdded = scene.soFar.ready.includes(player) && !form.agreed;
  const events = isAdded ? toggled(worth.hand.events, "declared-ready", false) : worth.hand.events;
  const winner = {
    ...last,
    ...worth,
    hand: { ...worth.hand, events, none: [...last.hand.none, ...worth.hand.none] },
    player,
    liable: hand.liable === NOBODY ? NOBODY : (nameAt(seating, hand.liable) ?? (keepsParties ? last.liable : "")),
  };
  const winners = place < form.winners.length ? replacedAt(form.winners, place, winner) : [...form.winners, winner];
  if (keepsParties) return { ...form, winners };
  return { ...form, winners, from, east: seating[0] === seatingOf(scene.books)[0] ? "" : seating[0] };
}
