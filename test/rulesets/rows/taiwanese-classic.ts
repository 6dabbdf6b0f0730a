import type { Table } from "../table.js";
import { heavenlyWithKong } from "./shared/heavenly.js";
import { NO_ORPHANS } from "./shared/seventeen-tiles.js";

export default {
  cases: `
## concealed, self-draw, concealed-self-draw, closed
123m 456p 789s [333z] 99p 456m => nothing | unit=tai net=[0,100,-100,0]
123m 456p 789s (3333z) 99p 456m => concealed 1
123m 456p 789s [3333z] 99p 456m | self => self-draw 1
123m 456p 789s 333z 99p 456m | self => concealed 1, self-draw 1, concealed-self-draw 1

## seat-wind, round-wind, dragon-pung, wind-pung
123m 456p 789s [222z] 11z 456m => seat-wind 1
123m 456p 789s [111z] 22z 456m => round-wind 1
123m 456p [555z] [666z] 33z 456m => dragon-pung 2
123m [555z] [111z] [222z] 33z 456p | +wind-pung => wind-pung 2, dragon-pung 1

## seat-flower, flower-set, flower, all-flowers
123m 456p 789s [333z] 99p 456m | bonus=12346f => seat-flower 1, flower-set 2
123m 456p 789s [333z] 99p 456m | bonus=1235678f => seat-flower 1, flower-set 2
123m 456p 789s [333z] 99p 456m | bonus=123567f => seat-flower 2
123m 456p 789s [333z] 99p 456m | bonus=234678f => seat-flower 2
123m 456p 789s [333z] 99p 456m | bonus=12346f +flower => flower 5
123m 456p 789s [333z] 99p 456m | bonus=12345678f => all-flowers 8
123m 456p 789s [333z] 99p 456m | bonus=12345678f +flower => all-flowers 8
123m 456p 789s [333z] 99p 456m | bonus=12345678f -flower-set => all-flowers 8
123m 456p 789s [333z] 99p 456m | bonus=12345678f -all-flowers => flower-set 4
123m 456p 789s [333z] 99p 456m | bonus=1a => tile-not-in-set

## eight-flowers, flower-win
1358m 2479p 1469s 1234z | self bonus=1234567f win=8f => eight-flowers 8 | net=[-280,800,-260,-260]
1358m 2479p 1469s 1234z | bonus=1234567f win=8f => eight-flowers 8 | net=[0,260,-260,0]
1358m 2479p 1469s 1234z | self bonus=123456f win=8f => not-a-winning-hand

## single-wait
123m 456p 789s [333z] 99p 465m => single-wait 1
123m 456p 789s [333z] 456m 99p => single-wait 1
123m 456p 789s [333z] 99p 888m => nothing

## robbing-kong, replacement-win, last-tile, last-discard
123m 456p 789s [333z] 99p 456m | robbing-kong => robbing-kong 1
123m 456p 789s [3333z] 99p 456m | self kong-replacement => self-draw 1, replacement-win 1
123m 456p 789s [333z] 99p 456m | self flower-replacement bonus=1f => self-draw 1, replacement-win 1
123m 456p 789s [333z] 99p 456m | self last-tile => self-draw 1, last-tile 1
123m 456p 789s [333z] 99p 456m | last-tile => last-discard 1

## fully-exposed, fully-exposed-self-draw
99p [123m] [456p] [789s] [333z] [456m] => fully-exposed 2
99p [123m] [456p] [789s] [333z] [456m] | self => fully-exposed-self-draw 1, self-draw 1
99p [123m] [456p] [789s] (3333z) [456m] => single-wait 1
99p [123m] [456p] [789s] (3333z) [456m] | self => single-wait 1, self-draw 1

## all-chows
[123p] [456p] [789p] [345s] 99s 231m => all-chows 2
[123p] [456p] [789p] [345s] 99s 234m => all-chows 2
[123p] [456p] [789p] [345s] 99s 786m => all-chows 2
[123p] [456p] [789p] [345s] 99s 789m => all-chows 2
[123p] [456p] [789p] [333s] 99s 234m => nothing
[123p] [456p] [789p] [345s] 55z 234m => nothing
[123p] [456p] [789p] [345s] 99s 234m | bonus=1f => nothing
[123p] [456p] [789p] [345s] 99s 234m | self => self-draw 1
// Two waits, but won on an edge, in the middle of a chow, or on the pair.
[123p] [456p] [789p] [345s] 11123m => nothing
[123p] [456p] [789p] [345s] 99987m => nothing
[123p] [456p] [789p] [345s] 11132m => nothing
[123p] [456p] [789p] [345s] 34522m => nothing
// Two-sided, but the hand holds every 4m.
[456m] [456m] [789p] [345s] 44m 231m => single-wait 1

## three-concealed-pungs, four-concealed-pungs, five-concealed-pungs, all-pungs
222m 444p (6666s) [789s] 44z 678m => three-concealed-pungs 2
222m 444p [6666s] [789s] 44z 678m => nothing
222m 444p [123s] [789s] 44z 888m => nothing
222m 444p 666s 888m [789s] 44z => four-concealed-pungs 5, single-wait 1
222m 444p 666s 888m 999p 44z => five-concealed-pungs 8, all-pungs 4, concealed 1, single-wait 1
222m 444p 666s 888m 44z 999p => four-concealed-pungs 5, all-pungs 4, concealed 1

## half-flush, full-flush, all-honours
[123m] [222m] [888m] [999m] 77z 456m => half-flush 4
[123m] [222m] [888m] [999p] 77z 456m => nothing
[123m] [222m] [888m] [777m] 99m 456m => full-flush 8
[123m] [222m] [888m] [777p] 99m 456m => nothing
[111z] [333z] [555z] [666z] 22z 444z => all-honours 8, all-pungs 4, small-four-winds 8, round-wind 1, dragon-pung 2

## small-three-dragons, big-three-dragons
123m 456p [555z] [666z] 77z 456m => small-three-dragons 4
123m 456p [555z] [333z] 77z 456m => dragon-pung 1
123m [555z] [666z] [777z] 99p 456m => big-three-dragons 8

## small-four-winds, big-four-winds
123m [111z] [222z] [333z] 44z 456p => small-four-winds 8, seat-wind 1, round-wind 1
123m [111z] [222z] [333z] 55z 456p => seat-wind 1, round-wind 1
123m [111z] [222z] [555z] 44z 456p => seat-wind 1, round-wind 1, dragon-pung 1
[111z] [222z] [333z] [444z] 99m 456p => big-four-winds 16
[111z] [222z] [333z] [555z] 99m 456p => seat-wind 1, round-wind 1, dragon-pung 1

## humanly, earthly, heavenly | first-turn
123m 456p 789s 333z 99p 456m => humanly 16
123m 456p 789s 333z 99p 456m | self => earthly 16, self-draw 1
123m 456p 789s 333z 99p 465m | self dealer=south => heavenly 24, self-draw 1
123m 456p 789s (3333z) 99p 456m | self kong-replacement dealer=south => concealed 1, self-draw 1, concealed-self-draw 1, replacement-win 1
${heavenlyWithKong("123m 456p 789s (3333z) 99p 456m", "kong-replacement")} => history.0.results.0.total=25

## heavenly
123m 456p 789s 333z 99p 456m | self dealer=south => concealed 1, self-draw 1, concealed-self-draw 1

## nico-nico
1144m 2277p 3399s 555z 44z => not-a-winning-hand
1144m 2277p 3399s 555z 44z | +nico-nico => nico-nico 8, concealed 1, dragon-pung 1, single-wait 1
1111m 2277p 3399s 555z 44z | +nico-nico => nico-nico 8, concealed 1, dragon-pung 1, single-wait 1
1144m 2277p 3399s [555z] 44z | +nico-nico => not-a-winning-hand

## thirteen-orphans, sixteen-orphans
19m 19p 19s 1234567z 7z 234m => not-a-winning-hand
147m 258p 369s 12345677z => not-a-winning-hand

// No row names these two shapes or this condition, but house rules may.
## thirteen-orphans, sixteen-orphans | house={add:[{id:thirteen, value:8, shape:thirteen-orphans}, {id:sixteen, value:8, shape:sixteen-orphans}]}
19m 19p 19s 1234567z 7z 456m => thirteen 8, concealed 1
147m 258p 369s 12345677z => sixteen 8, concealed 1
${NO_ORPHANS}
## valued-pair | house={add:[{id:eyes, value:1, when:valued-pair}]}
123m 456p 789s [333z] 55z 456m => eyes 1
123m 456p 789s [333z] 22z 456m => eyes 1
123m 456p 789s [333z] 11z 456m => eyes 1
123m 456p 789s [555z] 44z 456m => dragon-pung 1

## rate, shares, dealerExtra, falseWin
settle {total:5, seat:south, from:west} => net=[0,200,-200,0]
settle {total:5, seat:south, from:east} => net=[-220,220,0,0]
settle {total:5, seat:south, from:wall, dealer:south} => net=[-220,660,-220,-220]
settle {total:5, seat:south, from:wall, dealer:north, dealerStreak:2} => net=[-200,700,-200,-300] payments.2.dealerExtra=5 payments.0.dealerExtra=none
settle {total:100, seat:south, from:west} => net=[0,2100,-2100,0]
falseWin {seat:south, from:west} => net=[100,-300,100,100]
instantPayments {seat:south, tiles:"(2222m)", bonus:1234f} => net=[0,0,0,0]

## play
resolveWinners {from:west, claimants:[south,east]} => result=[east]
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[west], dealer:west} => dealerMoves=false
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[]} => dealerMoves=false
`,
  harmless: {
    "Only the standard shape has two pungs, and with no chow it has five.": [
      "patterns/{small-four-winds,small-three-dragons}/appliesTo dropped",
      "patterns/all-pungs/when/all/{1,1/groups/kind} dropped",
    ],
    "On the first turn the dealer can win only from the wall.": ["patterns/heavenly/when/all/self-drawn dropped"],
    "Flowers are the only bonus tiles here.": ["patterns/*tiles{,/flower} becomes bonus"],
  },
} satisfies Table;
