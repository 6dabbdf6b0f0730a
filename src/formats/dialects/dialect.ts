// What a dialect is made of.

import { refuse } from "../../input/scoring-error.js";
import type { Form } from "../../tiles/notation/spellings.js";
import { nameTile } from "../../tiles/notation/vocabulary.js";
import type { TileWriter } from "../../tiles/notation/write-short.js";
import type { WrittenMeld } from "../../tiles/notation/written.js";
import { type TileIndex, tileId } from "../../tiles/tile.js";
import type { Sitting } from "./directions.js";

export interface Writer {
  writeTiles: TileWriter;
  /** Left out, melds go in brackets. `field` names the meld in a refusal. */
  writeMeld?: (meld: WrittenMeld, sitting: Sitting, field: string) => string;
  /** What stands between the concealed tiles and each meld; a space unless given. */
  between?: string;
  meldsFirst?: boolean;
  /** Its readers take the last concealed tile for the winning one. */
  winningTileLast?: boolean;
}

/** One text that is being read. */
export interface Source {
  text: string;
  sitting: Sitting;
  /** Only its tiles are asked for, so it does not matter which of them are melded. */
  tilesOnly: boolean;
}

export interface DialectRules extends Writer {
  /** The spellings that come before the common ones. */
  listForms: (source: Source) => readonly Form[];
  /** `R`, `G` and a bare `0` are dragons. */
  asOnCard?: boolean;
}

export function notInDialect(tile: TileIndex, dialect: string): never {
  const message = `The dialect "${dialect}" cannot write the ${nameTile(tile)}. Take the tile out, or leave dialect out.`;
  return refuse("bad-input", message, { field: "dialect", why: "not-in-dialect", tile: tileId(tile) });
}
