// An entry as it is being filled in: plain data, with every text as it was typed. "" is a question not yet answered.

import type { Entry, FalseWinCause, Ledger, Suit, WinEvent } from "mahjong-scoring";
import { type Table, tableFor } from "../../state/table.js";
import { booksOf, holdersOf, upTo } from "../model/books.js";
import { type HandSoFar, handsSoFar } from "../model/hand-so-far.js";
import { lineUps, type Sheet } from "../model/sheet.js";

export type Kind = Entry["type"];

export const WAYS = ["patterns", "hand", "total"] as const;
export const INDICATORS = ["indicators", "hiddenIndicators"] as const;
export const TILE_TEXTS = [...INDICATORS, "lastKong", "discards", "locked"] as const;

export type Indicators = (typeof INDICATORS)[number];
export type TileText = (typeof TILE_TEXTS)[number];

export interface HandForm extends Record<TileText, string> {
  tiles: string;
  bonus: string;
  /** The last concealed tile, unless one is chosen. */
  winningTile: string;
  tilesPlayed: string;
  /** The indicators of which the player says that there are none. An empty field alone says nothing. */
  none: readonly Indicators[];
  events: readonly WinEvent[];
  announced: readonly string[];
  voidSuit: Suit | "";
}

export interface WinnerForm {
  player: string;
  liable: string;
  /** Only the fields of this way count. Those of the others are kept, for a player who turns back. */
  way: (typeof WAYS)[number];
  patterns: Readonly<Record<string, number>>;
  closed: "" | "closed" | "open";
  jokerless: boolean;
  total: string;
  fu: string;
  multiplier: string;
  liableTotal: string;
  hand: HandForm;
  /** Who fed each meld, by name. */
  feeders: readonly string[];
}

/** A hand when the wall ran out, where a ready one is paid by its worth. */
export interface WaitingForm {
  player: string;
  way: "" | "total" | "hand";
  total: string;
  tiles: string;
  voidSuit: Suit | "";
}

/** Each kind of entry reads the fields that the ledger's entry has. */
export interface Form {
  player: string;
  from: string;
  to: string;
  east: string;
  winners: readonly WinnerForm[];
  ready: readonly string[];
  terminalDiscards: readonly string[];
  hands: readonly WaitingForm[];
  kong: boolean;
  aborted: boolean;
  cause: FalseWinCause | "";
  /** The id of an instant payment. */
  instant: string;
  count: string;
  dealt: boolean;
  amount: string;
  /** Empty until a name is changed. */
  players: readonly string[];
  note: string;
  agreed: boolean;
}

export const NO_HAND: HandForm = {
  ...{ tiles: "", bonus: "", winningTile: "", tilesPlayed: "", none: [], events: [], announced: [], voidSuit: "" },
  ...{ indicators: "", hiddenIndicators: "", lastKong: "", discards: "", locked: "" },
};

export const NO_WINNER: WinnerForm = {
  ...{ player: "", liable: "", way: "patterns", patterns: {}, closed: "", jokerless: false },
  ...{ total: "", fu: "", multiplier: "", liableTotal: "", hand: NO_HAND, feeders: [] },
};

export const BLANK: Form = {
  ...{ player: "", from: "", to: "", east: "", winners: [NO_WINNER], ready: [], terminalDiscards: [], hands: [] },
  ...{ kong: false, aborted: false, cause: "", instant: "", count: "", dealt: false, amount: "", players: [] },
  ...{ note: "", agreed: false },
};

/** The table at the moment for which a form is filled in. */
export interface Scene {
  table: Table;
  books: Ledger;
  soFar: HandSoFar;
  /** This game's players. They keep this order as the deal moves, so each name stays under the same finger. */
  players: readonly string[];
  /** With those who have left, in the order of the balances. */
  everybody: readonly string[];
}

export function sceneAt(sheet: Sheet, place: number): Scene {
  const [table, earlier] = [tableFor(sheet.rules), upTo(sheet, place)];
  const books = booksOf(earlier);
  const isSeated = (names: readonly string[]): boolean => names.every((name) => Object.hasOwn(books.seats, name));
  const [players] = lineUps(earlier).reverse().filter(isSeated);
  return {
    table,
    books,
    soFar: handsSoFar(books.lines, table.ruleset)[books.lines.length],
    players,
    everybody: holdersOf(earlier),
  };
}

export interface FieldsProps {
  form: Form;
  scene: Scene;
  change(changes: Partial<Form>): void;
}
