import type { Table } from "../table.js";
import { rates } from "./shared/rates.js";

export default {
  cases: `
## thirteen-orphans
19m 19p 19s 12345677z | bonus=1a => thirteen-orphans 5 | unit=tai
19m 19p 19s 12345677z | house={patterns:{thirteen-orphans:{alone:false}}} => thirteen-orphans 5
19m 19p 18s 12345677z => not-a-winning-hand

## big-four-winds, small-four-winds
222z 333z 444z [111z] 55m => big-four-winds 5
123m 222z 333z [111z] 44z => small-four-winds 2, half-flush 2, seat-wind 1, round-wind 1 | total=5 uncapped=6
123m 222z 333z [111z] 55z => half-flush 2, seat-wind 1, round-wind 1
123m 222z 555z [111z] 44z => half-flush 2, seat-wind 1, round-wind 1, dragon-pung 1

## big-three-dragons, small-three-dragons
123m 555z 666z [777z] 99p => big-three-dragons 5
123m 456p 555z [666z] 77z => small-three-dragons 3
123m 456p 555z [666z] 33z => dragon-pung 2
123m 456p 333z [666z] 77z => dragon-pung 1

## four-kongs
[2222m] [3333p] (4444s) [6666s] 88p => four-kongs 5
[2222m] [3333p] (4444s) [666s] 88p => all-pungs 2

## all-honours, all-terminals, mixed-terminals
333z 444z 555z [666z] 11z => all-honours 5
111m 999m 111p [999s] 99p => all-terminals 5
111m 999p 999s [111s] 77z => all-pungs 2, mixed-terminals 2
1199m 1199p 11s 3355z | +seven-pairs => seven-pairs 2, mixed-terminals 2
111m 999p 333z [222s] 44z => all-pungs 2
333z 444z 555z [666z] 11z | -all-honours => all-pungs 2, dragon-pung 2
111m 999m 111p [999s] 99p | -all-terminals => all-pungs 2

## nine-gates
1112345678999m 5m => nine-gates 5
1112345678999p 1p => nine-gates 5
1112345678999s 9s => nine-gates 5
23455678999m [111m] => full-flush 4
11234567678999m => full-flush 4
11234567678999p => full-flush 4
11234567678999s => full-flush 4
11123434567899m => full-flush 4
11123434567899p => full-flush 4
11123434567899s => full-flush 4

## four-concealed-pungs
222m 444p 666s 888s 33z | self => four-concealed-pungs 5
222m 444p 666s 888s 33z => all-pungs 2
222m 444p 666s [888s] 33z | self => all-pungs 2
222m 444p 555z 789s 33z | self => dragon-pung 1
// Read as chows this adds up to 6, and is capped at 5 too. On that tie the limit hand is chosen.
111222333m 777m 99m | self bonus=13a => four-concealed-pungs 5 | uncapped=5

## heavenly, earthly, humanly
123m 456p 789s 555z 99p | seat=east self first-turn => heavenly 5
123m 456p 789s 555z 99p | seat=east self => dragon-pung 1
123m 456p 789s 555z 99p | seat=east self first-turn -heavenly => dragon-pung 1
123m 456p 789s 555z 99p | self first-turn => earthly 5
123m 456p 789s 555z 99p | from=east first-turn => earthly 5
123m 456p 789s 555z 99p | from=east => dragon-pung 1
123m 456p 789s 555z 99p | first-turn => dragon-pung 1
123m 456p 789s 555z 99p | first-turn +humanly => humanly 5
123m 456p 789s 555z 99p | +humanly => dragon-pung 1
123m 456p 789s 555z 99p | self first-turn +humanly -earthly => dragon-pung 1
123m 456p 789s 555z 99p | from=east first-turn +humanly -earthly => dragon-pung 1

## all-flowers, eight-flowers
123m 456p 789s 555z 99p | bonus=12345678f => all-flowers 5
123m 456p 789s 555z 99p | bonus="1234567f 1a" => dragon-pung 1, seat-flower 2, flower-set 1, animal 1
123m 456p 789s 1234z | self bonus=1234567f win=8f => not-a-winning-hand
123m 456p 789s 1234z | self bonus="1234567f 1a" win=8f +eight-flowers => eight-flowers 5
123m 456p 789s 1234z | self bonus="123456f 1a" win=8f +eight-flowers => not-a-winning-hand

## all-chows, ping-hu, ping-hu-tiles, four-chows, valued-pair
123m 456m 123p 99s 456s => all-chows 4
123m 456m 123p 33z 456s => all-chows 4
123m 456m 123p 99s 465s => nothing | below-minimum have=0 need=1
123m 456m 123p 99s 465s | self => all-chows 4
99s [123m] [456m] [123p] [456s] | self => all-chows 4
123m 456m 111p 99s 456s => nothing | below-minimum
123m 456m 123p 99s 456s | bonus=1f => nothing | below-minimum
123m 456m 123p 99s 456s | bonus=1a => animal 1
123m 456m 123p 55z 456s => nothing | below-minimum
123m 456m 123p 22z 456s => nothing | below-minimum
123m 456m 123p 11z 456s => nothing | below-minimum

## chou-ping-hu | +chou-ping-hu
123m 456m 123p 99s 456s | bonus=1f => chou-ping-hu 1
123m 456m 123p 99s 456s | bonus=1a => chou-ping-hu 1, animal 1
123m 456m 123p 99s 456s => all-chows 4
123m 456m 123p 99s 465s | bonus=1f => nothing | below-minimum

## every-chow-hand-pays | +every-chow-hand-pays
123m 456m 123p 99s 465s => chou-ping-hu 1
123m 456m 123p 55z 456s => chou-ping-hu 1
123m 456m 123p 99s 456s => all-chows 4
123m 456m 111p 99s 456s => nothing | below-minimum

## no-exposed-ping-hu | self +no-exposed-ping-hu
99s 456s [123m] [456m] [123p] => all-chows 4
99s 444s 123m [456m] [123p] => nothing | below-minimum
99s [123m] [456m] [123p] [456s] => nothing | below-minimum
99s [123m] [456m] [123p] [456s] | +every-chow-hand-pays => nothing | below-minimum

## concealed-ping-hu | +concealed-ping-hu
123m 456m 123p 99s 456s => all-chows 4
123m 456m [123p] 99s 456s => nothing | below-minimum
123m 456m 111p 99s 456s => nothing | below-minimum
123m 456m [123p] 99s 456s | +every-chow-hand-pays => nothing | below-minimum
123m 456m 123p 99s 456s | +no-exposed-ping-hu => bad-ruleset

## two-sided-ping-hu | +two-sided-ping-hu
123m 456m 123p 99s 456s => all-chows 4
// 1112 waits on 2 and 3, but the 3 is an edge. 2345 waits on 2 and 5, but for the pair.
234m 678m 345p 11123s => nothing | below-minimum
234m 678m 345p 23455s => nothing | below-minimum
234m 678m 345p 11123s | self => all-chows 4
// Two-sided, but the hand holds every 6, so there is one wait.
66s 453s [678s] [678s] [123m] => nothing | below-minimum
123m 456m 123p 55z 456s => nothing | below-minimum
123m 456m 222p 99s 456s => nothing | below-minimum
123m 456m 123p 99s 456s | bonus=1f +chou-ping-hu => chou-ping-hu 1
234m 678m 345p 11123s | bonus=1f +chou-ping-hu => nothing | below-minimum
234m 678m 345p 11123s | +every-chow-hand-pays => chou-ping-hu 1
123m 456m [123p] 99s 456s | +concealed-ping-hu => nothing | below-minimum
123m 456m [123p] 99s 456s | +no-exposed-ping-hu => all-chows 4

## full-flush, half-flush, pure-green
123m 345m 777m [999m] 88m => full-flush 4
123m 345m 777m [999m] 77z => half-flush 2
123m 345m 777m [999p] 33z => nothing | below-minimum
123m 345m 777m [999p] 88m => nothing | below-minimum
234s 234s 666s [888s] 66z => half-flush 2
234s 234s 666s [888s] 66z | +pure-green => pure-green 4
234s 444s 666s [888s] 22s | +pure-green => pure-green 4
234s 345s 666s [888s] 66z | +pure-green => half-flush 2

## seven-pairs
1144m 2277p 3399s 55z => not-a-winning-hand
1144m 2277p 3399s 55z | +seven-pairs => seven-pairs 2
1111m 2277p 3399s 55z | +seven-pairs => not-a-winning-hand

## dragon-pung, seat-wind, round-wind
123m 456p 789s [222z] 99p => seat-wind 1
123m 456p 789s [111z] 99p => round-wind 1

## seat-flower, flower-set, animal, all-animals
123m 456p 789s [333z] 99p | bonus=12346f => seat-flower 2, flower-set 1
123m 456p 789s [333z] 99p | bonus=5678f => seat-flower 1, flower-set 1
123m 456p 789s [333z] 99p | bonus=123567f => seat-flower 2
123m 456p 789s [333z] 99p | bonus=234678f => seat-flower 2
123m 456p 789s [333z] 99p | bonus=1234a => animal 4, all-animals 1
123m 456p 789s [333z] 99p | bonus=123a => animal 3
123m 456p 789s [333z] 99p | bonus=234a => animal 3

## bonus-tiles-do-not-qualify | +bonus-tiles-do-not-qualify
123m 456p 789s [333z] 99p | bonus="1234f 1234a" => seat-flower 1, flower-set 1, animal 4, all-animals 1 | below-minimum have=0
123m 456p 789s [555z] 99p | bonus="1234f 1234a" house={minimum:2} => dragon-pung 1, seat-flower 1, flower-set 1, animal 4, all-animals 1 | below-minimum have=1

## without-animals | +without-animals
123m 456p 789s [333z] 99p | bonus=2f => seat-flower 1
123m 456p 789s [333z] 99p | bonus=1a => tile-not-in-set

## replacement-win, robbing-kong, last-tile
123m 456p 789s [3333z] 99p | self kong-replacement last-tile => replacement-win 1
123m 456p 789s [333z] 99p | self flower-replacement last-tile bonus=1f => replacement-win 1
123m 99p [333z] 789s 456p | robbing-kong => robbing-kong 1
123m 456p 789s [333z] 99p | self last-tile => last-tile 1
123m 456p 789s [333z] 99p | last-tile => nothing | below-minimum

## concealed-self-draw, closed | +concealed-self-draw
123m 456p 789s (3333z) 99p | self => concealed-self-draw 1
123m 456p 789s 333z 99p => nothing | below-minimum
123m 456p 789s [333z] 99p | self => nothing | below-minimum

## rate, shares, falseWin
${rates([1, 1, 2, 4, 8, 16, 16], [2, 1])}
settle {total:3, seat:south, from:wall} => net=[-8,24,-8,-8]
falseWin {seat:south, from:west} => net=[16,-64,32,16]
falseWin {seat:south, from:wall} => net=[32,-96,32,32]

## shooter, self-draw-bonus
${rates([1, 1, 2, 4, 8, 16], [4, 0], "+shooter")}
settle {total:3, seat:south, from:wall} | +self-draw-bonus => net=[-10,30,-10,-10]
settle {total:3, seat:south, from:west} | +self-draw-bonus => net=[-4,16,-8,-4]

## three-six | +three-six
settle {total:0, seat:south, from:west, agreed:true} => net=[-1,4,-2,-1]
settle {total:1, seat:south, from:west} => net=[-1,4,-2,-1]
settle {total:2, seat:south, from:west} => net=[-2,7,-3,-2]
settle {total:3, seat:south, from:west} => net=[-3,11,-5,-3]
settle {total:4, seat:south, from:west} => net=[-5,20,-10,-5]
settle {total:5, seat:south, from:west} => net=[-10,40,-20,-10]
settle {total:1, seat:south, from:wall} => net=[-2,6,-2,-2]
settle {total:2, seat:south, from:wall} => net=[-3,9,-3,-3]
settle {total:3, seat:south, from:wall} => net=[-5,15,-5,-5]
settle {total:4, seat:south, from:wall} => net=[-10,30,-10,-10]
settle {total:5, seat:south, from:wall} => net=[-20,60,-20,-20]
settle {total:2, seat:south, from:west} | +shooter => net=[0,7,-7,0]
settle {total:2, seat:south, from:west} | house={payout:{base:1, perPoint:1}} => bad-ruleset

## liability, dragons
123m 99p [555z] [666z] [777z@north] => big-three-dragons 5 | net=[0,64,0,-64] liable=north
123m 99p [555z] [666z] [777z@north] | self => big-three-dragons 5 | net=[0,96,0,-96] liable=north
123m 99p [555z] [666z] 777z => big-three-dragons 5 | liable=west
123m 555z 99p [666z] [777z@north] => big-three-dragons 5 | liable=none
123m 99p [555z] [333z] [777z@north] => dragon-pung 2 | liable=none
123m 99p (5555z) [666z] [777z@north] => big-three-dragons 5 | liable=none

## liability, winds
99p [111z] [222z] [333z] [444z@north] => big-four-winds 5 | liable=north
99p [111z] [222z] [333z] 444z => big-four-winds 5 | liable=west
111z 99p [222z] [333z] [444z@north] => big-four-winds 5 | liable=none
88p [111z] [222z] [333z] [555z@north] => all-pungs 2, half-flush 2, dragon-pung 1, seat-wind 1, round-wind 1 | liable=none
99p (1111z) [222z] [333z] [444z@north] => big-four-winds 5 | liable=none

## liability, one-suit
33z [123p] [345p] [777p] [888p@north] => half-flush 2 | liable=north
99p [123p] [345p] [777p] 888p => full-flush 4 | liable=west
123p 99p [345p] [777p] [888p@north] => full-flush 4 | liable=none
99p [222m] [333p] [777p] [888p@north] => all-pungs 2 | liable=none
99p [123p] [345p] (7777p) [888p@north] => full-flush 4 | liable=none

## concealed-kongs-are-shown | +concealed-kongs-are-shown
123m 99p (5555z) [666z] 777z => big-three-dragons 5 | liable=west
123m 99p (5555z) [333z] [777z@north] => dragon-pung 2 | liable=none
123m 555z 99p (6666z) [777z@north] => big-three-dragons 5 | liable=none
99p (1111z) [222z] [333z] 444z => big-four-winds 5 | liable=west
111z 99p (2222z) [333z] [444z@north] => big-four-winds 5 | liable=none
88p (1111z) [222z] [333z] [555z@north] => all-pungs 2, half-flush 2, dragon-pung 1, seat-wind 1, round-wind 1 | liable=none
99p [123p] [345p] (7777p) 888p => full-flush 4 | liable=west
123p 99p [345p] (7777p) [888p@north] => full-flush 4 | liable=none
99p (2222m) [333p] [777p] [888p@north] => all-pungs 2 | liable=none

## no-bao, liability-on-self-draw-only
123m 99p [555z] [666z] [777z@north] | +no-bao => big-three-dragons 5 | net=[-16,64,-32,-16]
123m 99p [555z] [666z] [777z@north] | self +no-bao => big-three-dragons 5 | net=[-32,96,-32,-32]
123m 99p [555z] [666z] [777z@north] | +liability-on-self-draw-only => big-three-dragons 5 | liable=none
123m 99p [555z] [666z] [777z@north] | self +liability-on-self-draw-only => big-three-dragons 5 | liable=north

## instant
instantPayments {seat:south, tiles:"[2222m] [333p+3p] [444s]"} => net=[-2,6,-2,-2] payments.0.kind=open-kong
instantPayments {seat:south, tiles:"(2222m)"} => net=[-2,6,-2,-2] payments.0.kind=concealed-kong
instantPayments {seat:south, bonus:12a, dealt:12a} => net=[-1,3,-1,-1] payments.0.kind=animal-pair
instantPayments {seat:south, bonus:34a} => net=[-1,3,-1,-1]
instantPayments {seat:south, bonus:13a} => net=[0,0,0,0]
instantPayments {seat:south, bonus:24a} => net=[0,0,0,0]
instantPayments {seat:south, bonus:123a} => net=[-1,3,-1,-1]
instantPayments {seat:south, bonus:234a} => net=[-1,3,-1,-1]
instantPayments {seat:south, bonus:1234a} => net=[-4,12,-4,-4]
instantPayments {seat:south, bonus:26f} => net=[-1,3,-1,-1] payments.0.kind=seat-flowers
instantPayments {seat:south, bonus:25f} => net=[0,0,0,0]
instantPayments {seat:south, bonus:1234f} => net=[-2,6,-2,-2] payments.0.kind=flower-set
instantPayments {seat:south, bonus:1234f} | +double-instant => net=[-4,12,-4,-4]

## dealt-pairs-double | +dealt-pairs-double
instantPayments {seat:south, bonus:12a, dealt:12a} => net=[-2,6,-2,-2]
instantPayments {seat:south, bonus:34a, dealt:3a} => net=[-1,3,-1,-1]
instantPayments {seat:south, bonus:13a, dealt:13a} => net=[0,0,0,0]
instantPayments {seat:south, bonus:24a, dealt:24a} => net=[0,0,0,0]
instantPayments {seat:south, bonus:26f, dealt:26f} => net=[-2,6,-2,-2]
instantPayments {seat:south, bonus:25f, dealt:25f} => net=[0,0,0,0]

## feeder-pays-kong | +feeder-pays-kong
instantPayments {seat:south, tiles:"[2222m@north] [444s@east]"} => net=[0,3,0,-3] payments=[[north,south,3,fed-kong]]
instantPayments {seat:south, tiles:"[333p+3p@north]"} => net=[-1,3,-1,-1] payments.0.kind=open-kong
instantPayments {seat:south, tiles:"(2222m)"} => net=[-2,6,-2,-2]
instantPayments {seat:south, tiles:"[2222m]"} => bad-input

## fei | +fei
123m 456p 789s 55z J 99p => dragon-pung 1
[123m] [456p] [333z] JJJJ 9p | round=south => seat-wind 1, round-wind 1
[123m] [456p] [333z] JJJJJ | self => too-many-copies
123m 456p 789s 555z 99p | bonus=J => tile-not-in-set

## instant-limit-hands | +instant-limit-hands
555z 666z [777z] 147m 2p 9s | self => big-three-dragons 5 | reading.shape=incomplete
147m 2p 9s 555z [666z] 777z => big-three-dragons 5 | liable=none
147m 2p 9s [555z] [666z] 777z => big-three-dragons 5 | liable=west
555z 666z [777z] 147m 2p 9s => not-a-winning-hand
555z 666z [777z] 147m 2p 7z => not-a-winning-hand
555z 666z [777z] 2p 9s 222m => not-a-winning-hand
555z 666z [777z] 2p 9s 333z => not-a-winning-hand
555z 666z [333z] 147m 2p 9s | self => not-a-winning-hand
555z 666z [777z] 123m 99p => big-three-dragons 5 | reading.shape=standard
555z 666z [333z] 123m 99p => dragon-pung 2
555z 666z 77z [333z] 123m | self => small-three-dragons 3, half-flush 2
111z 222z 333z [444z] 1m 9p | self => big-four-winds 5 | reading.shape=incomplete
1m 9p 111z 222z [333z] 444z => big-four-winds 5
111z 222z 333z [444z] 1m 9p => not-a-winning-hand
111z 222z 333z [444z] 1m 4z => not-a-winning-hand
[111z] [222z] [333z] 4z 147m 9p | self => not-a-winning-hand
111z 222z 333z [555z] 1m 9p | self => not-a-winning-hand
111z 222z 333z [444z] 55m => big-four-winds 5 | reading.shape=standard
111z 222z 333z [555z] 55m => all-pungs 2, half-flush 2, dragon-pung 1, seat-wind 1, round-wind 1

## thirteen-wonders-double | +thirteen-wonders-double
19m 19p 19s 12345677z => thirteen-orphans 5 | total=5 multiplier=2 net=[-32,128,-64,-32]
123m 555z 666z [777z] 99p => big-three-dragons 5 | multiplier=none net=[-16,64,-32,-16]

## play
resolveWinners {from:west, claimants:[south,east]} => result=[east]
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[east]} => dealerMoves=false
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[]} => dealerMoves=false
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[], kong:true} => dealerMoves=true
`,
  harmless: {
    "Only the standard shape has a pung, and with no chow it has four.": [
      "patterns/{small-four-winds,small-three-dragons,all-pungs}/appliesTo dropped",
      "patterns/all-pungs/when/all/{1,1/groups/kind} dropped",
    ],
    "On the first turn the dealer can win only from the wall.": ["patterns/heavenly/when/all/self-drawn dropped"],
    "No tile of another suit completes 1112345678999.": ["patterns/nine-gates/when/all/full-flush dropped"],
    "Among terminals and honours, a suit tile is a terminal.": [
      "patterns/mixed-terminals/when/all/1/tiles becomes suited",
    ],
    "Beside four chows, only the pair can hold an honour.": ["conditions/valued-pair/groups/kind dropped"],
    "Every set of honours is a pung.": ["*liability/{dragons,winds}/sets/kind dropped"],
    "No other row applies to a flower win.": ["patterns/eight-flowers/alone *"],
    "A meld that was not claimed is a kong.": ["payments/instant/concealed-kong/each/groups/kind *"],
    "A patch that gives part of an instant payment keeps the rest.": [
      "variants/dealt-pairs-double/patch/payments/instant/*/{amount,each} dropped",
    ],
    "A meld that was added to is a kong.": ["variants/feeder-pays-kong/*/open-kong/each/groups/kind *"],
    "Beside four wind pungs there is no other pung.": [
      "variants/instant-limit-hands/*/big-four-winds/when/all/1/any/2/groups/of *",
    ],
    "With no animal in the set, these rows cannot hold.": ["variants/without-animals/patch/patterns*"],
  },
} satisfies Table;
