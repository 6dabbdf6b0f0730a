import type { Table } from "../table.js";
import { heavenlyWithKong } from "./shared/heavenly.js";
import { HARMLESS, RATES_AND_SHARES, SHAPES_AND_PLAY } from "./shared/hong-kong.js";
import { rates } from "./shared/rates.js";

export default {
  // East's flower is worth nothing to South, and keeps No Flowers out of the way.
  usual: "bonus=1f",
  cases: `
## thirteen-orphans
19m 19p 19s 12345677z => not-a-winning-hand
19m 19p 19s 12345677z | self +thirteen-orphans +mixed-terminals => thirteen-orphans 13 | unit=faan
19m 19p 19s 12345677z | +mixed-terminals house={patterns:{thirteen-orphans:{off:false, alone:false}}} => thirteen-orphans 13

## big-four-winds, small-four-winds
222z 333z 444z [111z] 55m => big-four-winds 13
111z 222z 333z [444z] 55z | self => big-four-winds 13 // of two limit hands, the first listed
123m 222z 333z [111z] 44z => small-four-winds 6, half-flush 3
123m 222z 333z [111z] 55z => half-flush 3, seat-wind 1, round-wind 1
123m 222z 555z [111z] 44z => half-flush 3, seat-wind 1, round-wind 1, dragon-pung 1

## big-three-dragons, small-three-dragons
123m 555z 666z [777z] 99p => big-three-dragons 8
123m 456p 555z [666z] 77z => small-three-dragons 5
123m 456p 555z [666z] 33z => dragon-pung 2
123m 456p 333z [666z] 77z => dragon-pung 1

## four-kongs
[2222m] [3333p] (4444s) [6666s] 88p | self => four-kongs 13
[2222m] [3333p] (4444s) [666s] 88p => all-pungs 3

## heavenly, earthly
123m 456p 789s 555z 99p | seat=east self first-turn => heavenly 13
123m 456p 789s (5555z) 99p | seat=east self first-turn => dragon-pung 1, seat-flower 1, concealed 1, self-draw 1
${heavenlyWithKong("123m 456p 789s (5555z) 99p")} => history.0.results.0.total=13
123m 456p 789s 555z 99p | seat=east self => dragon-pung 1, seat-flower 1, concealed 1, self-draw 1
123m 456p 789s 555z 99p | self first-turn => dragon-pung 1, concealed 1, self-draw 1
123m 456p 789s 555z 99p | from=east first-turn => earthly 13
123m 456p 789s 555z 99p | from=east => dragon-pung 1, concealed 1
123m 456p 789s 555z 99p | first-turn => dragon-pung 1, concealed 1

## all-honours, all-terminals
333z 444z 555z [666z] 11z => all-honours 13
111m 999m 111p [999s] 99p | self => all-terminals 13

## nine-gates
1112345678999m 5m | self => nine-gates 13
1112345678999p 1p => nine-gates 13
1112345678999s 9s => nine-gates 13
23455678999m [111m] => full-flush 7
11234567678999m => full-flush 7, concealed 1
11234567678999p => full-flush 7, concealed 1
11234567678999s => full-flush 7, concealed 1
11123434567899m => full-flush 7, concealed 1
11123434567899p => full-flush 7, concealed 1
11123434567899s => full-flush 7, concealed 1

## four-concealed-pungs
222m 444p 666s 555z 33z | self => four-concealed-pungs 13
222m 444p 666s 888s 33z => all-pungs 3, concealed 1
222m 444p 666s [888s] 33z | self => all-pungs 3, self-draw 1
222m 444p 666s 789s 33z | self => concealed 1, self-draw 1
// Read as chows this adds up to 14, and is capped at 13 too. On that tie the limit hand is chosen.
111222333m 777m 99m | self last-tile bonus=12345678f => four-concealed-pungs 13 | uncapped=13

## full-flush, half-flush
123m 345m 777m [999m] 88m => full-flush 7
123m 345m 777m [999m] 77z => half-flush 3
123m 345m 777m [999p] 33z => nothing | total=0 net=[0,24,-24,0]
123m 345m 777m [999p] 88m => nothing

## seven-pairs
1144m 2277p 3399s 55z => not-a-winning-hand
1144m 2277p 3399s 55z | +seven-pairs => seven-pairs 4
1111m 2277p 3399s 55z | +seven-pairs => not-a-winning-hand
1111m 2277p 3399s 55z | +seven-pairs +four-alike-pairs => seven-pairs 4

## all-chows
123m 456p 789s [234s] 55z => all-chows 1
123m 456p 789s [222s] 55z => nothing
123m 456p 789s [234s] 55z | +any-pair-all-chows => all-chows 1
123m 456p 789s [222s] 55z | +any-pair-all-chows => nothing

## valued-pair | house={add:[{id:eyes, value:1, when:valued-pair}]}
123m 456p 789s [222s] 55z => eyes 1
123m 456p 789s [222s] 22z => eyes 1
123m 456p 789s [222s] 11z => eyes 1
123m 456p 789s [555z] 44z => dragon-pung 1

## dragon-pung, seat-wind, round-wind
123m 456p 789s [222z] 99p => seat-wind 1
123m 456p 789s [111z] 99p => round-wind 1
123m 456p 789s [222s] 22z => nothing
123m 456p 789s [222s] 11z => nothing

## mixed-terminals | +mixed-terminals
111m 999p 999s [111s] 77z => all-pungs 3, mixed-terminals 1
1199m 1199p 11s 3355z | +seven-pairs => seven-pairs 4, mixed-terminals 1
111m 999p 333z [222s] 44z => all-pungs 3
333z 444z 555z [666z] 11z | -all-honours => all-pungs 3, dragon-pung 2
111m 999m 111p [999s] 99p | -all-terminals => all-pungs 3

## mixed-terminals
111m 999p 999s [111s] 77z => all-pungs 3

## concealed, self-draw, last-tile, replacement-win, robbing-kong, double-kong
123m 456p 789s (3333z) 99p => concealed 1
123m 456p 789s [333z] 99p | last-tile => last-tile 1
123m 456p 789s [3333z] 99p | self kong-replacement => self-draw 1, replacement-win 1
123m 456p 789s [333z] 99p | self flower-replacement => self-draw 1, replacement-win 1
123m 99p [333z] 789s 456p | robbing-kong => robbing-kong 1
123m 456p [7777s] [3333z] 99p | self double-kong => self-draw 1, replacement-win 1
123m 456p [7777s] [3333z] 99p | self double-kong +double-kong => self-draw 1, double-kong 8
123m 456p [7777s] [3333z] 99p | self kong-replacement +double-kong => self-draw 1, replacement-win 1

## no-flowers, seat-flower, flower-set
123m 456p 789s [333z] 99p | bonus=none => no-flowers 1
123m 456p 789s [333z] 99p | bonus=12346f => seat-flower 1, flower-set 2
123m 456p 789s [333z] 99p | bonus=12345678f => flower-set 4
123m 456p 789s [333z] 99p | bonus=123567f => seat-flower 2
123m 456p 789s [333z] 99p | bonus=234678f => seat-flower 2

## minimum
123m 456p 789s 333z 99p | self bonus=2f house={minimum:3} => concealed 1, self-draw 1, seat-flower 1
123m 456p 789s 333z 99p | self house={minimum:3} => concealed 1, self-draw 1 | below-minimum have=2

## everything-counts | +everything-counts house={minimum:1}
123m 456p 789s 333z 99p => concealed 1
123m 456p 789s [333z] 99p | self => self-draw 1
123m 456p 789s [333z] 99p | last-tile => last-tile 1
123m 456p 789s [333z] 99p | self flower-replacement -self-draw => replacement-win 1
123m 99p [333z] 789s 456p | robbing-kong => robbing-kong 1
123m 456p [7777s] [3333z] 99p | self double-kong +double-kong -self-draw -replacement-win => double-kong 8
123m 456p 789s [333z] 99p | bonus=none => no-flowers 1
123m 456p 789s [333z] 99p | bonus=2f => seat-flower 1
123m 456p 789s [333z] 99p | bonus=1234f -seat-flower => flower-set 2

## without-flowers | +without-flowers
222m 444p 666s [888s] 33z | bonus=none => all-pungs 3
222m 444p 666s [888s] 33z => tile-not-in-set

## rate, shares, falseWin
${rates([8, 16, 32, 64, 128], [3, 0])}
settle {total:14, seat:south, from:wall} => net=[-65536,196608,-65536,-65536]
falseWin {seat:south, from:west} => net=[65536,-196608,65536,65536]

## liability, liability-on-self-draw-only
123m 99p [555z] [666z] [777z@north] => big-three-dragons 8 | liable=none
33z [222m] [444p] [666s] [888s@north] | +twelve-tile-liability +liability-on-self-draw-only => all-pungs 3 | liable=none
33z [222m] [444p] [666s] [888s@north] | self +twelve-tile-liability +liability-on-self-draw-only => all-pungs 3, self-draw 1 | liable=north

// The table has one liability rule at most, so sharing takes a second from house rules.
## shared-liability | +twelve-tile-liability house={payments:{liability:{dragons:{fed:set, sets:{of:dragon}, shown:2}}}}
99p [555z] [666z] [777z@north] [222m@east] => big-three-dragons 8, all-pungs 3 | net=[-49152,49152,0,0] liable=east
99p [555z] [666z] [777z@north] [222m@east] | +shared-liability => big-three-dragons 8, all-pungs 3 | net=[-24576,49152,0,-24576] liable=east
${RATES_AND_SHARES}
${SHAPES_AND_PLAY}`,
  harmless: {
    ...HARMLESS,
    "The table has this already.": [
      "minimum dropped",
      "variants/everything-counts/patch/patterns* dropped",
      "variants/any-pair-all-chows/patch/patterns{,/all-chows,/all-chows/when} dropped",
    ],
    "A limit hand is the whole score, whatever it replaces.": [
      "patterns/{big-four-winds,four-kongs,heavenly,earthly,all-honours,all-terminals,nine-gates,four-concealed-pungs}/replaces*",
    ],
  },
} satisfies Table;
