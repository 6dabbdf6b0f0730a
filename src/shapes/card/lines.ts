// A card's lines as a shape.

import type { CheckedHand } from "../../hand/check.js";
import { alike, lastPlaces, type TileGroup } from "../../hand/group.js";
import type { Holding } from "../../hand/holding.js";
import { JOKER, type TileIndex } from "../../tiles/tile.js";
import { type HandReading, makeReading } from "../reading.js";
import type { CompiledShape } from "../shape.js";
import type { Card, Target } from "./card.js";
import { type Piece, pieceSize, pieceTile } from "./expand.js";
import { countLacking, type Fit, fit, isBarred } from "./fit.js";
import { whyNoLine } from "./nearest.js";

export const CARD_LINE = "card-line";

/** The targets that the exposures allow, and that lack just so many tiles. */
function listFits({ targets, targetsWith }: Card, holding: Holding, lacking: number): [Target, Fit][] {
  // Such a target uses every natural tile, so it has every kind held.
  let shortest = targets;
  for (let tile = 0; tile < JOKER; tile++) {
    if (holding.kinds.has(tile) && targetsWith[tile].length < shortest.length) shortest = targetsWith[tile];
  }
  const fits: [Target, Fit][] = [];
  for (const target of shortest) {
    if (!holding.kinds.isWithin(target.kinds)) continue;
    const result = fit(holding, target);
    if (countLacking(result) === lacking && !isBarred(holding, target, result)) fits.push([target, result]);
  }
  return fits;
}

function concealedGroup(piece: Piece, jokers: number): TileGroup {
  return alike(pieceTile(piece), pieceSize(piece)).withJokers(lastPlaces(pieceSize(piece), jokers), true);
}

/** One reading for each concrete hand that the hand is. */
function listReadings(hand: CheckedHand, card: Card, shape: CompiledShape): HandReading[] {
  const { holding, winningTile } = hand;
  const takesTile = ({ tile, size, claimed, jokers }: TileGroup): boolean =>
    !claimed && (winningTile === JOKER ? jokers.length > 0 : tile === winningTile && jokers.length < size);
  return listFits(card, holding, 0).map(([{ pieces, line }, { filledBy }]) => {
    const groups = filledBy.map((filler, place) =>
      typeof filler === "number" ? concealedGroup(pieces[place], filler) : filler,
    );
    const winning = groups.findIndex(takesTile);
    groups[winning] = groups[winning].wonFrom(hand.from);
    return makeReading(hand, shape, groups, holding.melds, winningTile, line);
  });
}

function listWaits(holding: Holding, card: Card): TileIndex[] {
  return listFits(card, holding, 1).flatMap(([{ pieces }, { filledBy, lacksNatural, lacksInSets }]) => {
    if (lacksInSets.length === 0) return lacksNatural;
    // A set is short, so a joker will do, and so will any tile that frees a concealed joker.
    const freeing = pieces.filter((_, place) => typeof filledBy[place] === "number" && filledBy[place] !== 0);
    return [...lacksInSets, JOKER, ...freeing.map(pieceTile)];
  });
}

export function compileLines(card: Card): CompiledShape {
  const shape: CompiledShape = {
    id: CARD_LINE,
    role: "complete",
    standsAlone: false,
    feeds: false,
    readings: (hand) => listReadings(hand, card, shape),
    // No test may ask for the waits of a finished hand on a card, so the holding is itself one tile short.
    waits: (holding) => listWaits(holding, card),
    whyNot: ({ holding }) => whyNoLine(holding, card),
  };
  return shape;
}
