import type { RiichiPattern, RiichiVariant } from "../riichi/ids.js";

/** The rows of {@link riichiThreePlayer}. */
export type RiichiThreePlayerPattern = Exclude<RiichiPattern, "three-suit-chows" | "open-pinfu"> | "north-dora";

/** The variants of {@link riichiThreePlayer}. `mahjong-soul` is a preset. */
export type RiichiThreePlayerVariant =
  Exclude<RiichiVariant, "three-winners" | "m-league" | "wrc-2025" | "ema-2016" | "ema-2025"> | "split-missing-share";
