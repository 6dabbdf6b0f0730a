// What every kind of shape answers: how much a hand lacks of it, and which tiles would make that less.

import { NO_TILES, type TileSet } from "../../tiles/tile-set.js";

export interface Gap {
  /** The fewest places that the concealed naturals leave open, in any one complete hand. */
  lacking: number;
  /** The kinds that belong in those places, in every complete hand that is so near. */
  wanted: TileSet;
}

export const OUT_OF_REACH: Gap = { lacking: Infinity, wanted: NO_TILES };

/** The gap to whichever of two goals is nearer. */
export function nearer(a: Gap, b: Gap): Gap {
  if (a.lacking !== b.lacking) return a.lacking < b.lacking ? a : b;
  return { lacking: a.lacking, wanted: a.wanted.union(b.wanted) };
}

/** The gap to two parts of one hand. */
export function together(a: Gap, b: Gap): Gap {
  return { lacking: a.lacking + b.lacking, wanted: a.wanted.union(b.wanted) };
}
