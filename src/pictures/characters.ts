// The tiles that bear writing. Each character is drawn in strokes, so that it needs no font.

import { BLACK, BLUE, GREEN, placed, RED, stroked } from "./ink.js";

/** One to nine, 100 wide and 66 high. */
const NUMERALS: readonly string[] = [
  "M6 40Q50 38 94 36",
  "M26 17 74 15M8 55Q50 51 92 53",
  "M24 9 77 7M30 34 71 32M7 61Q50 57 93 59",
  "M16 14 20 60M16 14 85 12 80 60M20 55H80M41 14Q41 34 31 42M59 13V34Q59 41 70 40",
  "M22 7 80 5M47 7 37 60M22 32 70 30 67 60M7 62Q50 59 93 61",
  "M46 2 54 12M10 27Q50 23 92 24M38 41Q30 55 16 63M62 41Q76 51 84 63",
  "M9 36 92 21M42 2V51Q42 62 55 62H74Q84 62 85 51",
  "M37 16Q34 47 10 62M48 6H59Q63 45 92 61",
  "M18 22 64 18Q58 45 61 55Q63 63 76 62Q92 63 92 49M43 1Q43 45 11 63",
];
/** 萬, 100 wide and high. */
const MYRIAD =
  "M9 11H91M34 2V19M66 2V19M24 30H76V56H24zM24 43H76M50 30V83M13 99V69H87V91Q87 99 77 98M29 86 67 82M63 79 71 88";

/** 東, 南, 西 and 北, and below them 發 and 中, 100 wide and 110 high. */
const WINDS: readonly string[] = [
  "M12 18H88M24 35H76V67H24zM24 51H76M50 2V107M47 69Q34 89 7 99M53 69Q66 89 93 99",
  "M13 19H87M50 2V38M14 105V39H86V96Q86 106 74 104M38 50 42 61M62 50 58 61M32 64H68M29 81H71M50 64V101",
  "M8 14H92M15 101V42H85V101M15 95H85M39 14V46Q39 66 29 73M61 14V63Q61 72 72 71",
  "M36 8V102M9 41H36M6 87 36 73M62 6V88Q62 100 74 100H83Q94 100 94 82M91 29Q79 44 62 51",
];
const FORTUNE =
  "M16 8H43Q33 32 3 45M14 21 24 28M54 2Q66 31 98 43M77 5 66 16M90 18 78 28" +
  "M19 50H41V65H20L17 80H42Q42 106 33 107L24 105M51 67Q60 61 60 47H77V59Q77 65 92 64M56 78H85Q77 99 51 108M60 87Q73 102 96 108";
const CENTRE = "M11 30 17 70M11 31H89L83 70M17 66H83M50-2V114";

/** Digits and letters, 4 wide and 6 high. */
const SMALL: Readonly<Record<string, string>> = {
  1: "M1 1.2 2.4 0V6",
  2: "M.2 1.4C.6-.6 3.8-.4 3.7 1.7 3.6 3 1.2 4.4.2 6H3.9",
  3: "M.3.8C1.4-.6 3.6 0 3.5 1.5Q3.4 2.8 1.7 2.8C4.6 2.8 4.3 6 1.9 6Q.7 6 .2 5.1",
  4: "M3 6V0L0 4.3H4.1",
  5: "M3.5 0H.8L.5 2.7C4.7 1.2 4.7 6 1.8 6Q.7 6 .2 5.2",
  6: "M3.2.2C1-.4.2 1.6.2 4.2a1.8 1.8 0 0 0 3.6 0 1.8 1.8 0 0 0-3.6 0",
  7: "M.2 0H3.8L1.4 6",
  8: "M2 2.8A1.5 1.4 0 0 1 2 0 1.5 1.4 0 0 1 2 2.8 1.8 1.6 0 0 0 2 6 1.8 1.6 0 0 0 2 2.8",
  9: "M.8 5.8C3 6.4 3.8 4.4 3.8 1.8a1.8 1.8 0 0 0-3.6 0 1.8 1.8 0 0 0 3.6 0",
  E: "M3.7 0H.4V6H3.7M.4 2.9H3.2",
  S: "M3.5.7C2.4-.6 0 .1.4 1.7.8 3.2 3.7 2.6 3.7 4.5 3.7 6.3 1.1 6.4.2 5.2",
  W: "M0 0 1.4 6 3 1 4.6 6 6 0",
  N: "M.3 6V0L4.2 6V0",
  J: "M3.2 0V4.3C3.2 6.5.5 6.5.2 4.7",
  O: "M2 0C4.7 0 4.7 6 2 6-.7 6-.7 0 2 0",
  K: "M.4 0V6M3.7 0 .4 3.6M1.6 2.5 3.9 6",
  R: "M.4 6V0H2C4.2 0 4.2 3.2 2 3.2H.4M2 3.2 3.8 6",
};

/** A digit or a letter for players who read no Chinese. */
export function corner(sign: string | number, colour: string): string {
  return placed(3.2, 3.4, stroked(colour, 1.15, SMALL[sign]), 0.85);
}

/** Five letters along the foot of a tile. */
export function caption(word: string, colour: string): string {
  return [...word]
    .map((letter, place) => placed(3.9 + place * 4.7, 30.5, stroked(colour, 1.3, SMALL[letter]), 0.8))
    .join("");
}

export function drawCharacters(number: number, isRed: boolean): string {
  const colour = isRed ? RED : BLACK;
  return (
    corner(number, isRed ? RED : BLUE) +
    placed(7.2, 5.6, stroked(colour, 10.5, NUMERALS[number - 1]), 0.17) +
    placed(7.2, 19.4, stroked(RED, 7.5, MYRIAD), 0.17)
  );
}

/** `number` is that of the tile's id: the four winds, then white, green and red. */
export function drawHonour(number: number): string {
  if (number === 5)
    return (
      stroked(BLUE, 2, "M6.5 7h17v25.5h-17z") + stroked(BLUE, 0.8, "M12 10.2h6l2.3 2.3V27L18 29.3h-6L9.7 27V12.5z")
    );
  if (number === 6) return placed(3.5, 7, stroked(GREEN, 7.5, FORTUNE), 0.23);
  if (number === 7) return placed(3.5, 7, stroked(RED, 12, CENTRE), 0.23);
  return corner("ESWN"[number - 1], BLUE) + placed(4.5, 10.5, stroked(BLACK, 8.5, WINDS[number - 1]), 0.215);
}
