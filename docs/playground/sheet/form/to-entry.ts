// From a form to the entry that it says. Only what the form shows goes in.

import type { DrawEntry, Entry, InstantDescription, ParsedHand, Tile, Winner, WinnersHand } from "mahjong-scoring";
import { seatingOf, seatOf } from "../model/books.js";
import { withFeeders, writeTiles } from "../model/hands.js";
import {
  type Form,
  type HandForm,
  type Kind,
  type Scene,
  TILE_TEXTS,
  type WaitingForm,
  type WinnerForm,
} from "./form.js";
import { type Read, readHand, readName, readNumber, readTiles, readWinning } from "./typed.js";
import { say } from "./words.js";

/** What a form still needs, in the player's words. */
export class Unsaid extends Error {}

function needed<T>(value: T | "" | undefined, question: string): T {
  if (value === undefined || value === "") throw new Unsaid(question);
  return value;
}

function sound<T>({ value, fault }: Read<T>): T | undefined {
  if (fault) throw new Unsaid(say.mendField);
  return value;
}

const numberIn = (text: string): number | undefined => sound(readNumber(text));
const unlessEmpty = <T>(list: readonly T[]): readonly T[] | undefined => (list.length > 0 ? list : undefined);

export function winningTileOf({ winningTile }: HandForm, { tiles, bonus }: ParsedHand): Tile | undefined {
  return [...tiles, ...bonus].find((tile) => tile === winningTile) ?? tiles.at(-1);
}

/** A name that was chosen for a meld stands over a seat that was typed in it. */
export function fedParts({ feeders }: WinnerForm, parts: ParsedHand, seating: readonly string[]): ParsedHand {
  return withFeeders(parts, (typed, meld) =>
    parts.melds[meld].kong === "concealed" ? typed : (seatOf(seating, feeders[meld]) ?? typed),
  );
}

function handOf(winner: WinnerForm, seating: readonly string[], { table }: Scene): WinnersHand {
  const { hand } = winner;
  const parts = needed(sound(readWinning(hand, table)), say.askTiles);
  const none = hand.none.map((field) => [field, []]);
  const typed = TILE_TEXTS.filter((field) => sound(readTiles(hand[field]))).map((field) => [field, hand[field]]);
  return {
    ...writeTiles(fedParts(winner, parts, seating), table.ruleset),
    winningTile: needed(winningTileOf(hand, parts), say.askTiles),
    ...Object.fromEntries([...none, ...typed]),
    events: unlessEmpty(hand.events),
    announced: unlessEmpty(hand.announced),
    tilesPlayed: numberIn(hand.tilesPlayed),
    voidSuit: hand.voidSuit || undefined,
  };
}

export function closedOf({ closed }: WinnerForm): boolean | undefined {
  return closed ? closed === "closed" : undefined;
}

export function mayBePartLiable({ liable }: WinnerForm, { table, players }: Scene): boolean {
  return table.ruleset.payments.partialLiability === true && players.includes(liable);
}

function winnerOf(winner: WinnerForm, seating: readonly string[], scene: Scene): Winner {
  const who = { player: winner.player, liable: winner.liable || undefined };
  if (winner.way === "hand") return { ...who, hand: handOf(winner, seating, scene) };
  const extras = { fu: numberIn(winner.fu), jokerless: winner.jokerless || undefined };
  if (winner.way === "patterns") return { ...who, patterns: winner.patterns, closed: closedOf(winner), ...extras };
  return {
    ...who,
    total: needed(numberIn(winner.total), say.askTotal),
    multiplier: numberIn(winner.multiplier),
    liableTotal: mayBePartLiable(winner, scene) ? numberIn(winner.liableTotal) : undefined,
    ...extras,
  };
}

function waitingOf(
  { player, way, total, tiles, voidSuit }: WaitingForm,
  { table }: Scene,
): NonNullable<DrawEntry["hands"]>[number] {
  const question = say.askWaiting({ who: player });
  if (way === "total") return { player, total: needed(numberIn(total), question) };
  const parts = needed(sound(readHand(tiles, table)), question);
  return { player, hand: { ...writeTiles(parts, table.ruleset), voidSuit: voidSuit || undefined } };
}

function drawOf(form: Form, scene: Scene): DrawEntry {
  if (form.aborted) return { type: "draw", aborted: true };
  return {
    type: "draw",
    kong: form.kong || undefined,
    ready: unlessEmpty(form.ready),
    terminalDiscards: unlessEmpty(form.terminalDiscards),
    hands: unlessEmpty(form.hands.filter(({ way }) => way).map((hand) => waitingOf(hand, scene))),
  };
}

export function instantOf({ instant }: Form, { table }: Scene): InstantDescription | undefined {
  return table.about.instantPayments.find(({ id }) => id === instant);
}

function eventOf(type: Kind, form: Form, scene: Scene): Entry {
  switch (type) {
    case "win": {
      for (const { player } of form.winners) needed(player, say.askWinner);
      const [from, east] = [needed(form.from, say.askSource), form.east || undefined];
      const seating = seatingOf(scene.books, east);
      return { type, from, east, winners: form.winners.map((winner) => winnerOf(winner, seating, scene)) };
    }
    case "draw":
      return drawOf(form, scene);
    case "instant": {
      const player = needed(form.player, say.askPlayer);
      const { id, paidBy, dealt } = needed(instantOf(form, scene), say.askInstant);
      const from = paidBy && needed(form.from, say.askFeeder);
      return { type, player, kind: id, count: numberIn(form.count), from, dealt: (dealt && form.dealt) || undefined };
    }
    case "ready":
      return { type, player: needed(form.player, say.askPlayer) };
    case "false-win":
      return {
        type,
        player: needed(form.player, say.askPlayer),
        from: needed(form.from, say.askSource),
        cause: form.cause || undefined,
      };
    case "transfer":
    case "paid": {
      const [from, to] = [form.from, form.to].map((party) => needed(party, say.askParties));
      return { type, from, to, amount: needed(numberIn(form.amount) || undefined, say.askAmount) };
    }
    case "new-game":
      return { type, players: unlessEmpty(form.players.map((name) => needed(readName(name), say.askNames))) };
  }
}

export function entryOf(kind: Kind, form: Form, scene: Scene): Entry | Unsaid {
  try {
    return { ...eventOf(kind, form, scene), note: form.note.trim() || undefined, agreed: form.agreed || undefined };
  } catch (error) {
    if (error instanceof Unsaid) return error;
    throw error;
  }
}
