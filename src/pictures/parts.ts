// From a hand or a result to the runs of tiles that its picture shows.

import { HAND_FIELDS, readHandInPlay } from "../hand/read.js";
import { badField, type Fields, isLeftOut, mistyped, readList, readObject } from "../input/fields.js";
import { refuse } from "../input/scoring-error.js";
import { readOneTile, readTileList } from "../tiles/notation/fields.js";
import { nameTile } from "../tiles/notation/vocabulary.js";
import { writeMeld } from "../tiles/notation/write-short.js";
import type { WrittenMeld } from "../tiles/notation/written.js";
import { JOKER, type TileIndex, tileId, withoutRed } from "../tiles/tile.js";

/** Tiles that stand side by side. */
export interface Part {
  role: "held" | "claimed" | "declared" | "bonus";
  tiles: readonly TileIndex[];
  /** The place of the winning tile, or -1. */
  wonAt: number;
}

const NOWHERE = -1;
const EXPECTED = "tiles as text, a hand, or a result that has a reading";

function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The very tile if it is there, and else one that it may be written as: a five for a red five, or the reverse. */
function placeOf(winningTile: TileIndex, tiles: readonly TileIndex[]): number {
  const exact = tiles.lastIndexOf(winningTile);
  return exact >= 0 ? exact : tiles.map(withoutRed).lastIndexOf(withoutRed(winningTile));
}

function isFourAlike(tiles: readonly TileIndex[]): boolean {
  return tiles.length === 4 && new Set(tiles.filter((tile) => tile !== JOKER).map(withoutRed)).size === 1;
}

function partOfMeld(written: WrittenMeld): Part {
  const { tiles, concealed } = written;
  // Two of them would be drawn face down, and so be lost.
  if (concealed && !isFourAlike(tiles)) {
    const meld = writeMeld(written);
    refuse("bad-meld", `The meld ${meld} is no concealed kong, which is four alike.`, {
      meld,
      why: "no-concealed-kong",
    });
  }
  return { role: concealed ? "declared" : "claimed", tiles, wonAt: NOWHERE };
}

function partsOfHand(hand: Fields): Part[] {
  if (isLeftOut(hand.tiles)) mistyped("tiles", hand.tiles, EXPECTED);
  // The situation is not drawn, so any seat will do.
  const { loose, melds, bonus } = readHandInPlay({
    tiles: hand.tiles,
    melds: hand.melds,
    bonus: hand.bonus,
    seat: "east",
  });
  const held: Part = { role: "held", tiles: loose, wonAt: NOWHERE };
  const aside: Part = { role: "bonus", tiles: bonus, wonAt: NOWHERE };
  const rest = [...melds.map(partOfMeld), aside];
  if (isLeftOut(hand.winningTile)) return [held, ...rest];
  const winningTile = readOneTile(hand.winningTile, "winningTile");
  const place = placeOf(winningTile, loose);
  if (place >= 0) {
    const others = loose.filter((_, at) => at !== place);
    return [{ ...held, tiles: others }, { role: "held", tiles: [loose[place]], wonAt: 0 }, ...rest];
  }
  aside.wonAt = placeOf(winningTile, bonus);
  if (aside.wonAt < 0) {
    const message = `The winning tile, the ${nameTile(winningTile)}, is not among the concealed tiles. Put it in tiles too.`;
    refuse("winning-tile-not-in-hand", message, { tile: tileId(winningTile) });
  }
  return [held, ...rest];
}

function partsOfReading({ shape, groups, winningTile, bonus }: Fields): Part[] {
  const won = readOneTile(winningTile, "reading.winningTile");
  const parts: Part[] = [];
  let singles: Part | undefined;
  readList(groups, "reading.groups").forEach((group, place) => {
    const field = `reading.groups[${place}]`;
    if (!isRecord(group)) mistyped(field, group, "a group");
    const tiles = readTileList(group.tiles, `${field}.tiles`);
    const wonAt = group.winning ? placeOf(won, tiles) : NOWHERE;
    // Singles in a row stand together, or Thirteen Orphans would be all gaps.
    if (singles && group.kind === "single") {
      if (wonAt >= 0) singles.wonAt = singles.tiles.length + wonAt;
      singles.tiles = [...singles.tiles, ...tiles];
      return;
    }
    // On a card, four alike in the rack were never declared.
    const isDeclared = group.kind === "kong" && shape !== "card-line" && !group.winning && isFourAlike(tiles);
    const part: Part = { role: group.claimed ? "claimed" : isDeclared ? "declared" : "held", tiles, wonAt };
    singles = group.kind === "single" ? part : undefined;
    parts.push(part);
  });
  const aside = readTileList(bonus, "reading.bonus");
  const isWonAside = parts.every(({ wonAt }) => wonAt < 0);
  return [...parts, { role: "bonus", tiles: aside, wonAt: isWonAside ? placeOf(won, aside) : NOWHERE }];
}

function partsOfAnything(value: unknown): Part[] {
  if (typeof value === "string" || Array.isArray(value)) return partsOfHand({ tiles: value });
  if (!isRecord(value)) return mistyped("hand", value, EXPECTED);
  const reading = value.reading ?? (isRecord(value.score) ? value.score.reading : value);
  if (isRecord(reading) && "groups" in reading) return partsOfReading(reading);
  if ("valid" in value) badField("hand", "This result has no reading, and so no tiles. Draw the hand itself.");
  return partsOfHand(readObject(value, "hand", HAND_FIELDS));
}

export function readParts(value: unknown): Part[] {
  const parts = partsOfAnything(value).filter(({ tiles }) => tiles.length > 0);
  return parts.length > 0 ? parts : badField("tiles", "There is no tile to draw. Give at least one.");
}
