import { TWO_WINNERS } from "./money.js";

const PRESETS = ["mahjong-soul", "m-league", "wrc-2025", "ema-2016", "ema-2025"];

const LIABLE = "[555z@east] [666z@east] [777z@north]";

/** For each variant: the presets that include it (`-` where it cannot show), a case that shows it, and the outcome with it and without. */
const VARIANTS = {
  "no-red-fives": ["..xxx", "067p 789s 123s 33z 234m |", "pinfu 1", "pinfu 1, red-five 1"],
  "two-fu-double-wind": [
    ".xx.x",
    "567p 789s 999p 22z 234m | round=south declared-ready",
    "riichi 1 | fu=40",
    "riichi 1 | fu=50",
  ],
  "rounded-mangan": [".xx.x", "settle {total:4, fu:30, seat:south, from:west} |", "tier=mangan", "tier=none"],
  "no-counted-yakuman": [
    ".x.xx",
    "234678m [999m] 111m 55m | indicators=888m",
    "full-flush 5, dora 9 | total=12",
    "full-flush 5, dora 9 | total=13",
  ],
  "double-yakuman": ["x....", "222z 333z 444z [111z] 55m |", "big-four-winds 26", "big-four-winds 13"],
  "single-yakuman": [
    "...xx",
    "555z 666z [777z] 111z 22z |",
    "big-three-dragons 13",
    "big-three-dragons 13, all-honours 13",
  ],
  "blessing-of-man": ["..xxx", "567p 789s 123s 33z 234m | first-turn", "humanly 5", "pinfu 1"],
  // Every preset has one of these two.
  "head-bump or three-winners": [
    ".xx..",
    "resolveWinners {from:west, claimants:[south,east,north]} |",
    "result=[north]",
    "result=[north,east,south]",
  ],
  "four-kongs-liability": [
    ".xx..",
    "[2222m@east] [3333p@east] (4444s) [6666s@north] 88p |",
    "four-kongs 13 | liable=north",
    "four-kongs 13 | liable=none",
  ],
  "partial-liability": [
    "xxx..",
    `${LIABLE} 111z 22z |`,
    "big-three-dragons 13, all-honours 13 | net.north=-16000 net.west=-48000",
    "big-three-dragons 13 | net.north=-16000 net.west=-16000",
  ],
  "discarder-pays-counters": [
    "...xx",
    `${LIABLE} 123m 99p | counters=1`,
    "big-three-dragons 13 | net.west=-16300",
    "big-three-dragons 13 | net.west=-16000",
  ],
  // Under head bump there is never a second winner.
  "counters-to-every-winner": [".--xx", `${TWO_WINNERS} |`, "history.3.net.c=9300", "history.3.net.c=8000"],
  "no-terminal-discards": [
    ".xxxx",
    "drawnHand {ready:[], terminalDiscards:[south]} |",
    "net.south=0",
    "net.south=8000",
  ],
  "no-false-win-payment": [".xxxx", "falseWin {seat:south, from:west} |", "net.south=0", "net.south=-8000"],
};

export const presets = PRESETS.map(
  (preset, column) => `
## ${preset}
falseWin {seat:south, from:west} | +${preset} +${PRESETS[(column + 1) % PRESETS.length]} => bad-ruleset
${Object.values(VARIANTS)
  .filter(([marks]) => marks[column] !== "-")
  .map(([marks, given, on, off]) => `${given} +${preset} => ${marks[column] === "x" ? on : off}`)
  .join("\n")}`,
).join("");
