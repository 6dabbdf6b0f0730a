import type { TileIndex } from "../../tiles/tile.js";
import { BCD } from "./bcd.js";
import { BOTZONE } from "./botzone.js";
import type { DialectRules } from "./dialect.js";
import { GUOBIAO } from "./guobiao.js";
import { MJAI } from "./mjai.js";
import { readCounts, readIds } from "./numbers.js";
import { SUIT_FIRST } from "./suit-first.js";

/** A dialect that is text, and so can be written as well as read. This list may grow. */
export type TextDialect = "bcd" | "suit-first" | "mjai" | "guobiao" | "botzone";

/** Another program's notation, which would be misread unless it is named. This list may grow. */
export type Dialect = TextDialect | "ids-136" | "counts-34";

export const TEXT_DIALECTS: Readonly<Record<TextDialect, DialectRules>> = {
  bcd: BCD,
  "suit-first": SUIT_FIRST,
  mjai: MJAI,
  guobiao: GUOBIAO,
  botzone: BOTZONE,
};

export const NUMBER_DIALECTS: Readonly<Record<Exclude<Dialect, TextDialect>, (value: unknown) => TileIndex[]>> = {
  "ids-136": readIds,
  "counts-34": readCounts,
};

export const TEXT_DIALECT_NAMES = Object.keys(TEXT_DIALECTS) as readonly TextDialect[];
export const DIALECT_NAMES = [...TEXT_DIALECT_NAMES, ...Object.keys(NUMBER_DIALECTS)] as readonly Dialect[];

export function isText(dialect: Dialect): dialect is TextDialect {
  return dialect in TEXT_DIALECTS;
}
