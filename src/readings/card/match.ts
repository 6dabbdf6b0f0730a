import type { CheckedHand } from "../../hand/check.js";
import { alike, asWinning, CLAIMED, CONCEALED, type TileGroup } from "../../hand/group.js";
import type { Holding } from "../../hand/holding.js";
import { addTo, countOf } from "../../tiles/counts.js";
import { JOKER, type Tile } from "../../tiles/tile.js";
import { JOKER_BIT, lowestBit } from "../../tiles/tile-set.js";
import { NO_SEAT } from "../../tiles/wind.js";
import { type Layout, makeLayout } from "../layout.js";
import { CARD_LINE, type Card, type Target } from "./card.js";
import { isSetPiece, pieceSize, pieceTile } from "./expand.js";

/** How near a holding comes to one concrete hand. */
export interface Fit {
  /** One for each piece, in the order printed. They are the hand's groups only if nothing is lacking or stray. */
  groups: TileGroup[];
  /** The tiles lacking from singles and pairs. */
  lacksNatural: Tile[];
  /** The tiles lacking from sets once the jokers have run out. */
  lacksInSets: Tile[];
  spareJokers: number;
  /** The exposures that are none of the hand's sets. Their tiles are counted as if they were concealed. */
  strays: TileGroup[];
}

/**
 * Removes the exposures, serves singles and pairs from the naturals, and lets jokers fill the sets. No choice is ever
 * undone: only a natural can serve a pair, and any set of a tile is as good a place for it as another.
 */
export function fit({ concealed, melds }: Holding, { pieces }: Target): Fit {
  const result: Fit = {
    groups: new Array(pieces.length),
    lacksNatural: [],
    lacksInSets: [],
    spareJokers: 0,
    strays: [],
  };
  const { groups } = result;
  const left = concealed.slice();
  for (const meld of melds) {
    const place = pieces.findIndex(
      (piece, at) => !groups[at] && pieceTile(piece) === meld.tile && pieceSize(piece) === meld.size,
    );
    if (place >= 0) {
      groups[place] = meld;
    } else {
      result.strays.push(meld);
      addTo(left, meld.tile, meld.size - meld.jokers);
      addTo(left, JOKER, meld.jokers);
    }
  }
  for (const sets of [false, true]) {
    for (let place = 0; place < pieces.length; place++) {
      const piece = pieces[place];
      if (groups[place] || isSetPiece(piece) !== sets) continue;
      const tile = pieceTile(piece);
      const size = pieceSize(piece);
      const naturals = Math.min(size, countOf(left, tile));
      const jokers = sets ? Math.min(size - naturals, countOf(left, JOKER)) : 0;
      addTo(left, tile, -naturals);
      addTo(left, JOKER, -jokers);
      for (let have = naturals + jokers; have < size; have++)
        (sets ? result.lacksInSets : result.lacksNatural).push(tile);
      groups[place] = alike(tile, size, CONCEALED, NO_SEAT, jokers);
    }
  }
  result.spareJokers = countOf(left, JOKER);
  return result;
}

export function countLacking({ lacksNatural, lacksInSets }: Fit): number {
  return lacksNatural.length + lacksInSets.length;
}

/** A match uses every natural tile, so only the targets that have every kind held can match. */
function listCandidates({ targets, targetsWith }: Card, { suited, other }: Holding): Target[] {
  let shortest = targets;
  for (let rest = suited; rest !== 0; rest &= rest - 1) {
    const withTile = targetsWith[lowestBit(rest)];
    if (withTile.length < shortest.length) shortest = withTile;
  }
  return shortest.filter((target) => ((suited & ~target.suited) | (other & ~target.other & ~JOKER_BIT)) === 0);
}

/** How the holding fits the target, if its exposures allow that hand at all. */
function fitIfAllowed(holding: Holding, target: Target): Fit | undefined {
  if (target.concealed && holding.melds.length > 0) return undefined;
  const result = fit(holding, target);
  return result.strays.length === 0 ? result : undefined;
}

/** One reading for each concrete hand that the hand is. */
export function matchCard(hand: CheckedHand, card: Card): Layout[] {
  const { holding, winningTile } = hand;
  const takesTile = ({ tile, size, traits, jokers }: TileGroup): boolean =>
    !(traits & CLAIMED) && (winningTile === JOKER ? jokers > 0 : tile === winningTile && jokers < size);
  const layouts: Layout[] = [];
  for (const target of listCandidates(card, holding)) {
    const result = fitIfAllowed(holding, target);
    if (!result || countLacking(result) > 0) continue;
    const { groups } = result;
    const winning = groups.findIndex(takesTile);
    groups[winning] = asWinning(groups[winning], hand.from);
    layouts.push(makeLayout(hand, CARD_LINE, groups, target.line));
  }
  return layouts;
}

/** The tiles, a joker among them, that would make a holding one tile short into a hand on the card. */
export function findCardWaits(holding: Holding, card: Card, copies: readonly number[]): Tile[] {
  const waits = new Set<Tile>();
  for (const target of listCandidates(card, holding)) {
    const result = fitIfAllowed(holding, target);
    if (!result || countLacking(result) !== 1) continue;
    const { groups, lacksNatural, lacksInSets } = result;
    waits.add(lacksNatural[0] ?? lacksInSets[0]);
    if (lacksInSets.length === 0) continue;
    // A set is short, so a joker will do, and so will any tile that frees a concealed joker.
    waits.add(JOKER);
    for (const { tile, traits, jokers } of groups) if (jokers > 0 && !(traits & CLAIMED)) waits.add(tile);
  }
  return [...waits].filter((tile) => countOf(holding.held, tile) < copies[tile]).sort((a, b) => a - b);
}
