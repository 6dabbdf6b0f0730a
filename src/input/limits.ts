export const MOST_CHARACTERS = 2000;
export const MOST_ENTRIES = 200;
export const MOST_STREAK = 999;
export const MOST_PATTERNS = 2000;
export const MOST_CONCRETE_HANDS = 200_000;
export const MOST_DEPTH = 32;
export const MOST_FILE_BYTES = 5_000_000;
export const MOST_LINE_BYTES = 64_000;
/** Of a batch, what cannot be read a line at a time. */
export const MOST_HELD_BYTES = 100_000_000;
/** Of one ticked pattern, or one instant payment. */
export const MOST_TIMES = 99;
export const MOST_NAME_CHARACTERS = 100;
export const MOST_GAME_ENTRIES = 100_000;
