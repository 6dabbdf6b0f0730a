import type { Table } from "../table.js";
import { heavenlyWithKong } from "./shared/heavenly.js";
import { HARMLESS, RATES_AND_SHARES, SHAPES_AND_PLAY } from "./shared/hong-kong.js";
import { rates } from "./shared/rates.js";

export default {
  // East's flower is worth nothing to South, and keeps No Flowers out of the way.
  usual: "bonus=1f",
  cases: `
## thirteen-orphans
19m 19p 19s 12345677z => thirteen-orphans 13 | unit=faan
19m 19p 19s 12345677z | +mixed-terminals => thirteen-orphans 13
19m 19p 18s 12345677z => not-a-winning-hand

## big-four-winds
222z 333z 444z [111z] 55m => big-four-winds 13, half-flush 3 | total=13 uncapped=16

## small-four-winds
123m 222z 333z [111z] 44z => small-four-winds 13, half-flush 3
123m 222z 333z [111z] 55z => half-flush 3, seat-wind 1, round-wind 1
123m 222z 555z [111z] 44z => half-flush 3, seat-wind 1, round-wind 1, dragon-pung 1

## big-three-dragons
123m 555z 666z [777z] 99p => big-three-dragons 13

## small-three-dragons
123m 456p 555z [666z] 77z => small-three-dragons 5
123m 456p 555z [666z] 33z => dragon-pung 2 | below-minimum have=2 need=3
123m 456p 333z [666z] 77z => dragon-pung 1 | below-minimum

## four-kongs
[2222m] [3333p] (4444s) [6666s] 88p => four-kongs 13
[2222m] [3333p] (4444s) [666s] 88p => all-pungs 3

## heavenly, earthly | bonus=2f seat=east
123m 456p 789s 333z 99p | self first-turn => heavenly 13
123m 456p 789s (3333z) 99p | self first-turn => concealed 1, self-draw 1 | below-minimum
${heavenlyWithKong("123m 456p 789s (3333z) 99p")} => history.0.results.0.total=13
123m 456p 789s 333z 99p | self => concealed 1, self-draw 1 | below-minimum have=0
123m 456p 789s 444z 99p | seat=west self first-turn => concealed 1, self-draw 1 | below-minimum
123m 456p 789s 444z 99p | seat=west from=east first-turn => earthly 13
123m 456p 789s 444z 99p | seat=west from=east => concealed 1 | below-minimum
123m 456p 789s 444z 99p | seat=west from=north first-turn => concealed 1 | below-minimum

## all-honours
333z 444z 555z [666z] 11z => all-honours 10, dragon-pung 2

## all-terminals
111m 999m 111p [999s] 99p => all-terminals 10
111m 999m 111p [999s] 99p | +mixed-terminals => all-terminals 10

## nine-gates
1112345678999m 5m => nine-gates 10
1112345678999p 1p => nine-gates 10
1112345678999s 9s => nine-gates 10
23455678999m [111m] => full-flush 7
11234567678999m => full-flush 7, concealed 1
11234567678999p => full-flush 7, concealed 1
11234567678999s => full-flush 7, concealed 1
11123434567899m => full-flush 7, concealed 1
11123434567899p => full-flush 7, concealed 1
11123434567899s => full-flush 7, concealed 1

## four-concealed-pungs
222m 444p 666s 888s 33z | self => four-concealed-pungs 10
222m 444p 666s 888s 33z => all-pungs 3, concealed 1
222m 444p 666s [888s] 33z | self => all-pungs 3, self-draw 1
222m 444p 666s 789s 33z | self => concealed 1, self-draw 1 | below-minimum

## full-flush, half-flush
123m 345m 777m [999m] 88m => full-flush 7
66667777888899m => full-flush 7, all-chows 1, concealed 1 // the best reading is not the first
123m 345m 777m [999m] 33z => half-flush 3
123m 345m 777m [999m] 77z => half-flush 3
123m 345m 777m [999p] 33z => nothing | below-minimum
123m 345m 777m [999p] 88m => nothing | below-minimum

## seven-pairs
1144m 2277p 3399s 55z => seven-pairs 4
11223344556677m => full-flush 7, seven-pairs 4
1111m 2277p 3399s 55z => not-a-winning-hand
1111m 2277p 3399s 55z | +four-alike-pairs => seven-pairs 4
1144m 2277p 3399s 55z | -seven-pairs => not-a-winning-hand

## all-pungs
222m 444p 666s [888s] 33z => all-pungs 3 | net=[-8,32,-16,-8]

## all-chows, valued-pair
123m 456p 789s [234s] 99p => all-chows 1 | below-minimum have=1
123m 456p 789s [234s] 33z => all-chows 1 | below-minimum
123m 456p 789s [234s] 55z => nothing | below-minimum
123m 456p 789s [234s] 22z => nothing | below-minimum
123m 456p 789s [234s] 11z => nothing | below-minimum
123m 456p 789s [234s] 55z | +any-pair-all-chows => all-chows 1 | below-minimum
123m 456p 789s [222s] 55z | +any-pair-all-chows => nothing | below-minimum

## dragon-pung, seat-wind, round-wind
123m 555z 222z [111z] 99p => dragon-pung 1, seat-wind 1, round-wind 1
123m 456p 789s [222z] 99p => seat-wind 1 | below-minimum
123m 456p 789s [222z] 99p | round=south => seat-wind 1, round-wind 1 | below-minimum

## mixed-terminals | +mixed-terminals
111m 999p 333z [111s] 44z => all-pungs 3, mixed-terminals 1
111m 999p 999s [111s] 77z => all-pungs 3, mixed-terminals 1
1199m 1199p 11s 3355z => seven-pairs 4, mixed-terminals 1
111m 999p 333z [222s] 44z => all-pungs 3
333z 444z 555z [666z] 11z => all-honours 10, dragon-pung 2

## concealed, self-draw, last-tile, replacement-win, robbing-kong, double-kong
// Beside a row above them these count toward the minimum.
123m 456p 789s 555z 99p | self => dragon-pung 1, concealed 1, self-draw 1
123m 456p 789s (5555z) 99p => dragon-pung 1, concealed 1 | below-minimum have=2
123m 456p 789s [555z] 99p | self last-tile => dragon-pung 1, self-draw 1, last-tile 1
123m 456p 789s [555z] 99p | last-tile => dragon-pung 1, last-tile 1 | below-minimum have=2
123m 456p 789s [5555z] 99p | self kong-replacement => dragon-pung 1, self-draw 1, replacement-win 1
123m 456p 789s [555z] 99p | self flower-replacement => dragon-pung 1, self-draw 1, replacement-win 1
123m 99p 555z 789s 456p | robbing-kong => dragon-pung 1, concealed 1, robbing-kong 1
123m 456p [7777s] [5555z] 99p | self double-kong => dragon-pung 1, self-draw 1, replacement-win 1
123m 456p [7777s] [5555z] 99p | self double-kong +double-kong => dragon-pung 1, self-draw 1, double-kong 8
123m 456p [7777s] [5555z] 99p | self kong-replacement +double-kong => dragon-pung 1, self-draw 1, replacement-win 1
// A chicken hand never wins.
123m 456p 789s 333z 99p | self last-tile flower-replacement => concealed 1, self-draw 1, last-tile 1, replacement-win 1 | below-minimum have=0
123m 99p 333z 789s 456p | robbing-kong => concealed 1, robbing-kong 1 | below-minimum have=0
123m 456p [7777s] [3333z] 99p | self double-kong +double-kong => self-draw 1, double-kong 8 | below-minimum have=0

## no-flowers, seat-flower, flower-set
123m 456p 789s [555z] 99p | bonus=none => dragon-pung 1, no-flowers 1 | below-minimum have=1
123m 456p 789s [555z] 99p | bonus=26f => dragon-pung 1, seat-flower 2 | below-minimum have=1
123m 456p 789s [555z] 99p | bonus=12346f => dragon-pung 1, seat-flower 1, flower-set 2 | below-minimum have=1
123m 456p 789s [555z] 99p | bonus=12345678f => dragon-pung 1, flower-set 4 | below-minimum have=1
123m 456p 789s [555z] 99p | bonus=123567f => dragon-pung 1, seat-flower 2 | below-minimum
123m 456p 789s [555z] 99p | bonus=234678f => dragon-pung 1, seat-flower 2 | below-minimum

## everything-counts | +everything-counts
123m 456p 789s 333z 99p | self last-tile flower-replacement => concealed 1, self-draw 1, last-tile 1, replacement-win 1
123m 456p 789s 333z 99p => concealed 1 | below-minimum have=1
123m 456p 789s [333z] 99p | self => self-draw 1 | below-minimum have=1
123m 456p 789s [333z] 99p | last-tile => last-tile 1 | below-minimum have=1
123m 456p 789s [333z] 99p | self flower-replacement -self-draw => replacement-win 1 | below-minimum have=1
123m 99p [333z] 789s 456p | robbing-kong => robbing-kong 1 | below-minimum have=1
123m 456p [7777s] [3333z] 99p | self double-kong +double-kong -self-draw -replacement-win => double-kong 8
123m 456p 789s [333z] 99p | bonus=none => no-flowers 1 | below-minimum have=1
123m 456p 789s [333z] 99p | bonus=2f => seat-flower 1 | below-minimum have=1
123m 456p 789s [333z] 99p | bonus=1234f -seat-flower => flower-set 2 | below-minimum have=2

## without-flowers | +without-flowers
222m 444p 666s [888s] 33z | bonus=none => all-pungs 3
222m 444p 666s [888s] 33z => tile-not-in-set

## rate, shares, falseWin
${rates([1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64, 64, 64, 64], [2, 1])}
settle {total:3, seat:south, from:wall} => net=[-16,48,-16,-16]
falseWin {seat:south, from:west} => net=[128,-384,128,128]
falseWin {seat:south, from:wall} | +full-spicy => net=[16384,-49152,16384,16384]

## liability, dragons
123m 99p [555z] [666z] [777z@north] => big-three-dragons 13 | net=[0,256,0,-256] liable=north
123m 99p [555z] [666z] [777z@north] | self => big-three-dragons 13, self-draw 1 | net=[0,384,0,-384] liable=north
123m 99p [555z] [666z] 777z => big-three-dragons 13 | net=[0,256,-256,0] liable=west
123m 99p 555z [666z] [777z@north] | win=9p => big-three-dragons 13 | liable=none
123m 99p [555z] [333z] [777z@north] | self => dragon-pung 2, self-draw 1 | liable=none
123m 99p (5555z) [666z] [777z@north] => big-three-dragons 13 | liable=none

## liability, winds
99p [111z] [222z] [333z] [444z@north] => big-four-winds 13, half-flush 3 | liable=north
99p [111z] [222z] [333z] 444z => big-four-winds 13, half-flush 3 | liable=west
111z 99p [222z] [333z] [444z@north] => big-four-winds 13, half-flush 3 | liable=none
99p [111z] [222z] [333z] [555z@north] => all-pungs 3, half-flush 3, dragon-pung 1, seat-wind 1, round-wind 1 | liable=none
99p (1111z) [222z] [333z] [444z@north] => big-four-winds 13, half-flush 3 | liable=none

## liability, one-suit
99p [123p] [345p] [777p] [888p@north] => full-flush 7 | liable=north
99p [123p] [345p] [777p] 888p => full-flush 7 | liable=west
123p 99p [345p] [777p] [888p@north] => full-flush 7 | liable=none
33z [123p] [345p] [777p] [888p@north] => half-flush 3 | liable=none
99p [123p] [345p] (7777p) [888p@north] => full-flush 7 | liable=none

## liability, kong | self
123m 456p 789s 99p [5555z@north] | kong-replacement => dragon-pung 1, self-draw 1, replacement-win 1 | net=[0,48,0,-48] liable=north
123m 456p 789s 99p [5555z@north] | flower-replacement => dragon-pung 1, self-draw 1, replacement-win 1 | liable=none
123m 456p 789s 99p [555z+5z@north] | kong-replacement => dragon-pung 1, self-draw 1, replacement-win 1 | liable=none
123m 456p 99p [5555z@north] (7777s) | kong-replacement => dragon-pung 1, self-draw 1, replacement-win 1 | liable=none
123m 456p 99p [5555z@north] [777s@east] | kong-replacement => dragon-pung 1, self-draw 1, replacement-win 1 | liable=none
123m 456p 99p [777s+7s] [5555z@north] | kong-replacement lastKong=7s => dragon-pung 1, self-draw 1, replacement-win 1 | liable=none

## concealed-kongs-are-shown | +concealed-kongs-are-shown
123m 99p (5555z) [666z] [777z@north] => big-three-dragons 13 | liable=north
123m 99p (5555z) [666z] 777z => big-three-dragons 13 | liable=west
123m 99p (5555z) [333z] [777z@north] | self => dragon-pung 2, self-draw 1 | liable=none
123m 555z 99p (6666z) [777z@north] => big-three-dragons 13 | liable=none
99p (1111z) [222z] [333z] 444z => big-four-winds 13, half-flush 3 | liable=west
111z 99p (2222z) [333z] [444z@north] => big-four-winds 13, half-flush 3 | liable=none
99p (1111z) [222z] [333z] [555z@north] => all-pungs 3, half-flush 3, dragon-pung 1, seat-wind 1, round-wind 1 | liable=none
99p [123p] [345p] (7777p) 888p => full-flush 7 | liable=west
123p 99p [345p] (7777p) [888p@north] => full-flush 7 | liable=none
33z [123p] [345p] (7777p) [888p@north] => half-flush 3 | liable=none

## shared-liability
// North fed the third dragon pung, and West the kong whose replacement wins.
99p [555z] [666z] [777z@north] [2222m@west] | self kong-replacement => big-three-dragons 13, all-pungs 3, self-draw 1, replacement-win 1 | net=[0,384,-384,0] liable=west
99p [555z] [666z] [777z@north] [2222m@west] | self kong-replacement +shared-liability => big-three-dragons 13, all-pungs 3, self-draw 1, replacement-win 1 | net=[0,384,-192,-192] liable=west

## liability-on-self-draw-only | +liability-on-self-draw-only
123m 99p [555z] [666z] [777z@north] => big-three-dragons 13 | net=[-64,256,-128,-64]
123m 99p [555z] [666z] [777z@north] | self => big-three-dragons 13, self-draw 1 | liable=north
${RATES_AND_SHARES}
${SHAPES_AND_PLAY}`,
  harmless: {
    ...HARMLESS,
    "The table has this already.": ["variants/{banded,shared-payment}/patch/{payout,payments,payments/shares} dropped"],
    "Beside four chows, only the pair can hold an honour.": ["conditions/valued-pair/groups/kind dropped"],
    "Every set of honours is a pung.": ["*liability/{dragons,winds}/sets/kind dropped"],
    "The sets of a full flush are of one suit.": ["*liability/one-suit/sameSuit *"],
  },
} satisfies Table;
