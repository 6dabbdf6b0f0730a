import type { Table } from "../table.js";

export default {
  // East's flower scores nothing for South, and keeps No Flowers away.
  usual: "bonus=1f house={minimum:0}",
  cases: `
## thirteen-orphans
19p 1234567z JJJJ 1p => thirteen-orphans 10 | total=10 reading.shape=thirteen-orphans
19p 123456z JJJJ 77z | -four-jokers bonus=1a => thirteen-orphans 10
19p 1234567z JJJJ 2p => not-a-winning-hand
19p 1234567z JJJ 11p => not-a-winning-hand

## big-four-winds small-four-winds big-three-dragons
111z 222z 333z [444z] 55p => big-four-winds 10
111z 222z 333z [555z] 55p => all-pungs 2, half-flush 1, dragon-pung 1, seat-wind 1, east-wind 1
111z 222z 333z [555p] 66p => all-pungs 2, half-flush 1, seat-wind 1, east-wind 1
111z 222z [333z] 456p 44z => small-four-winds 10
111z 222z [333z] 456p 55z => half-flush 1, seat-wind 1, east-wind 1
111z 222z [555z] 456p 44z => half-flush 1, dragon-pung 1, seat-wind 1, east-wind 1
111z 222z [333p] 456p 44z => half-flush 1, seat-wind 1, east-wind 1
111z 222z 333z [444z] 55p | -big-four-winds => all-pungs 2, half-flush 1, seat-wind 1, east-wind 1, north-wind 1
555z 666z [777z] 456p 99p => big-three-dragons 10
555z 66z J [77zJ] 456p 99p => big-three-dragons 10
555z 666z [333z] 456p 99p => half-flush 1, dragon-pung 2
555z 666z [777z] 147p 89p | self => not-a-winning-hand

## four-kongs all-honours nine-gates four-concealed-pungs
[1111p] [2222p] (333pJ) [3333z] 66z => four-kongs 10
[1111p] [2222p] (333pJ) [333z] 66z => all-pungs 2, half-flush 1
111z 222z [555z] 666z 33z => all-honours 10
1112345678999p 5p => nine-gates 10
111234678999p J 5p => nine-gates 10
1123456789999p 1p => nine-gates 10
1122334567899p 9p => full-flush 3, all-chows 1
1112345677889p 9p => full-flush 3, all-chows 1
1113456778999p 9p => not-a-winning-hand
[111p] 2345678999p 5p => full-flush 3
(1111p) 2345678999p 5p => full-flush 3
111p 333456789p 99p => full-flush 3
111p 222p 456p 78999p => full-flush 3
111p 234p 678p 66p 999p => full-flush 3
111p 234p 55p 777p 999p => full-flush 3
222p 444p 666p 888p 33z | self => four-concealed-pungs 10
222p 444p 666p (8888p) 33z | self => four-concealed-pungs 10
222p 444p 666p 888p 33z => all-pungs 2, half-flush 1
222p 444p 666p [888p] 33z | self => all-pungs 2, half-flush 1
222p 444p 666p 789p 33z | self => half-flush 1

## heavenly earthly double-kong last-tile
123456789p 333z 44z | seat=east bonus=2f self first-turn => heavenly 10
123456789p 333z 44z | seat=east bonus=2f self => half-flush 1
123456789p 333z 44z | seat=east bonus=2f self first-turn -heavenly => half-flush 1
123456789p 333z 44z | self first-turn => earthly 10
123456789p 333z 44z | first-turn => earthly 10
123456789p 333z 44z | first-turn from=east => earthly 10
456789p (2222p) [3333p] 33z | self double-kong => double-kong 10
456789p (2222p) [3333p] 33z | self kong-replacement => half-flush 1, replacement-win 1
123456789p 333z 44z | self last-tile => last-tile 10
123456789p 333z 44z | self last-tile flower-replacement => last-tile 10
123456789p 333z 44z | last-tile => half-flush 1

## no-flowers four-jokers
123456789p 333z 44z | bonus=none => no-flowers 10
123456789p 33z J 44z | bonus=none => no-flowers 10
123456789p 333z 44z | bonus=5f => half-flush 1
123456789p 333z 44z | bonus=1a => half-flush 1, animal 1
123456789p 333z 44z | bonus=H => half-flush 1, face 1
123456789p 333z 44z | bonus=J => half-flush 1, spare-joker 1
123456p [78pJ] 33z J 44z | bonus=JJ => four-jokers 10 | reading.shape=standard
123456p [78pJ] 33z J 44z | bonus=JJ self => four-jokers 10 | reading.shape=standard
123456p [78pJ] 33z J 44z | bonus=J => half-flush 1, north-wind 1, spare-joker 1
159p 123456z JJJJ 7z | self => four-jokers 10 | reading.shape=incomplete
1144779p 1234567z | self bonus=JJJJ => four-jokers 10 | reading.shape=incomplete
159p 123456z JJJJ 7z => not-a-winning-hand
1159p 123456z JJJ 7z | self => not-a-winning-hand
159p 123456z JJJJ 7z | self bonus=J => too-many-copies

## full-flush small-three-dragons all-pungs half-flush all-chows seven-pairs
123456p [678p] [222p] 99p => full-flush 3
123456p [678p] [234p] 99p => full-flush 3, all-chows 1
123456p [678p] [234p] 33z => half-flush 1
555z [666z] 123456p 77z => small-three-dragons 3, half-flush 1 | replaced=[dragon-pung]
555z [666z] 123456p 33z => half-flush 1, dragon-pung 2
555z [333z] 123456p 77z => half-flush 1, dragon-pung 1
555z [999p] 123456p 77z => half-flush 1, dragon-pung 1
555z 666z [777z] 456p 99p | -big-three-dragons => half-flush 1, dragon-pung 3
222p 444p [666p] [999p] 11p => full-flush 3, all-pungs 2
111z 222z [555z] 666z 33z | -all-honours => all-pungs 2, dragon-pung 2, seat-wind 1, east-wind 1
2233557799p 1166z => not-a-winning-hand
2233557799p 1166z | +seven-pairs => seven-pairs 1, half-flush 1
2222557799p 1166z | +seven-pairs => not-a-winning-hand
22557799p 1z J 556z 6z | +seven-pairs => seven-pairs 1, half-flush 1

## dragon-pung seat-wind east-wind north-wind => half-flush 1
123456789p [777z] 33z => dragon-pung 1
123456789p [222z] 33z => seat-wind 1
123456789p [333z] 22z => nothing
123456789p [333z] 11z | round=west => nothing
123456789p [333z] 55z => nothing
123456789p [111z] 33z | round=south => east-wind 1
123456789p [111z] 33z | seat=east bonus=2f => seat-wind 1, east-wind 1
123456789p [444z] 33z => north-wind 1

## seat-flower north-flower flower-set animal all-animals face all-faces spare-joker => half-flush 1
123456789p 333z 44z | bonus=26f => seat-flower 2
123456789p 333z 44z | bonus=48f => north-flower 2
123456789p 333z 44z | bonus=1357f => nothing
123456789p 333z 44z | bonus=1234f => seat-flower 1, north-flower 1, flower-set 1
123456789p 333z 44z | bonus=12345678f => seat-flower 2, north-flower 2, flower-set 2
123456789p 333z 44z | bonus=123567f => seat-flower 2
123456789p 333z 44z | bonus=234678f => seat-flower 2, north-flower 2
123456789p 333z 44z | bonus=123a => animal 3
123456789p 333z 44z | bonus=234a => animal 3
123456789p 333z 44z | bonus=1234a => animal 4, all-animals 1
123456789p 333z 44z | bonus=HHH => face 3
123456789p 333z 44z | bonus=HHHH => face 4, all-faces 1
123456789p 333z 44z | bonus=JJJ => spare-joker 3

## replacement-win robbing-kong => half-flush 1
123456789p 333z 44z | self flower-replacement => replacement-win 1
123456789p 333z 44z | robbing-kong => robbing-kong 1

## the tiles, the minimum and the cap | house={minimum:null}
123m 456789p 333z 44z => tile-not-in-set
123s 456789p 333z 44z => tile-not-in-set
123456789p 333z 44z | from=north => impossible-context
123456789p 333z 44z | bonus=123a => half-flush 1, animal 3 | below-minimum have=4 need=5
123456789p 333z 44z | bonus=123aH => half-flush 1, animal 3, face 1 | total=5 net=[-5,15,-10,0]
123456789p 333z 44z | bonus=1234aHHHH => half-flush 1, animal 4, all-animals 1, face 4, all-faces 1 | total=10 uncapped=11
1358p 2479p 12345z | self bonus=1234567f win=8f => not-a-winning-hand

## payments
settle {total:0, seat:south, from:west} => net=[-1,3,-2,0]
settle {total:1, seat:south, from:west} => net=[-1,3,-2,0]
settle {total:2, seat:south, from:west} => net=[-2,6,-4,0]
settle {total:3, seat:south, from:west} => net=[-3,9,-6,0]
settle {total:4, seat:south, from:west} => net=[-4,12,-8,0]
settle {total:6, seat:south, from:west} => net=[-6,18,-12,0]
settle {total:7, seat:south, from:west} => net=[-7,21,-14,0]
settle {total:8, seat:south, from:west} => net=[-8,24,-16,0]
settle {total:9, seat:south, from:wall} => net=[-18,36,-18,0]
settle {total:10, seat:south, from:west} => net=[-20,60,-40,0]
settle {total:13, seat:south, from:west} | house={cap:13} => net=[-20,60,-40,0]
falseWin {seat:south, from:west} => net=[40,-80,40,0]

## liability
[555z@west] [666z@west] [777z@east] 456p 99p => big-three-dragons 10 | liable=east net=[-60,60,0,0]
[555z@west] [666z@west] [777z@east] 456p 99p | self => big-three-dragons 10 | liable=east net=[-80,80,0,0]
[555z@east] [666z@east] 456p 99p 777z => big-three-dragons 10 | liable=west net=[0,60,-60,0]
[555z@west] [777z@east] 666z 456p 99p => big-three-dragons 10 | net=[-20,60,-40,0]
(5555z) [666z@west] [777z@east] 456p 99p => big-three-dragons 10 | net=[-20,60,-40,0]
[555z@west] [666z@west] [333z@east] 456p 99p => half-flush 1, dragon-pung 2 | net=[-3,9,-6,0]
[111z@west] [222z@west] [333z@west] [444z@east] 99p => big-four-winds 10 | liable=east net=[-60,60,0,0]
[111z@west] [222z@west] [444z@east] 333z 99p => big-four-winds 10 | net=[-20,60,-40,0]
[111z@east] [222z@east] [333z@east] 99p 444z => big-four-winds 10 | liable=west net=[0,60,-60,0]
(1111z) [222z@west] [333z@west] [444z@east] 99p => big-four-winds 10 | net=[-20,60,-40,0]
[111z@west] [222z@west] [333z@west] [555z@east] 44z => small-four-winds 10 | net=[-20,60,-40,0]
[111p@west] [222p@west] [333p@west] [555p@east] 99p => full-flush 3, all-pungs 2 | net=[-5,15,-10,0]

## instant payments
instantPayments {seat:south, tiles:"[5555p@west]"} => payments=[[west,south,2,fed-kong]]
instantPayments {seat:south, tiles:"[5555p]"} => bad-input
instantPayments {seat:south, tiles:"[555p+5p@west]"} => payments=[[east,south,1,added-kong],[west,south,1,added-kong]]
instantPayments {seat:south, tiles:"(5555p)"} => payments=[[east,south,2,concealed-kong],[west,south,2,concealed-kong]]
instantPayments {seat:south, tiles:"[555p@west] [123p@east]", bonus:123567f123aHHH} => payments=[]
instantPayments {seat:south, bonus:234678f234a} => payments=[]
instantPayments {seat:south, bonus:12345678f1234aHHHH} => payments=[[east,south,4,bonus-set],[west,south,4,bonus-set]]
instantPayments {seat:south, bonus:1234aHHHH, dealt:123aHHHH} => net=[-3,6,-3,0]
instantPayments {seat:south, tiles:"J [55pJ@west]", bonus:J} => payments=[[east,south,3,joker],[west,south,3,joker]]

## play
resolveWinners {from:west, claimants:[south,east]} => result=[east]
nextHand {round:east, dealerNumber:3, dealerStreak:0} {winners:[south]} => round=south dealerNumber=1
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[], kong:true} => dealerMoves=false

## shooter | +shooter
settle {total:5, seat:south, from:west} => net=[0,15,-15,0]
settle {total:5, seat:south, from:wall} => net=[-10,20,-10,0]

## plain-limit | +plain-limit
settle {total:5, seat:south, from:west} => net=[-5,15,-10,0]
settle {total:10, seat:south, from:west} => net=[-10,30,-20,0]
settle {total:13, seat:south, from:west} | house={cap:13} => net=[-13,39,-26,0]

## four-jokers-on-the-deal | +four-jokers-on-the-deal -earthly
159p 123456z JJJJ 7z | self first-turn => four-jokers 10 | reading.shape=incomplete
159p 123456z JJJJ 7z | self => not-a-winning-hand
159p 123456z JJJJ 7z | first-turn => not-a-winning-hand
1159p 123456z JJJ 7z | self first-turn => not-a-winning-hand
123456789p 333z 44z | bonus=JJJJ first-turn => four-jokers 10
123456789p 333z 44z | bonus=JJJJ => half-flush 1, spare-joker 4

## without-faces | +without-faces
123456789p 333z 44z | bonus=H => tile-not-in-set
123456789p 333z 44z | bonus=2f1aJ => half-flush 1, seat-flower 1, animal 1, spare-joker 1
`,
  harmless: {
    "The set has one suit.": [
      "conditions/full-flush/all/{1,1/is} dropped",
      "patterns/half-flush/when/all/0/is dropped",
    ],
    "Of the complete shapes only the standard one has a pung, and with no chow it has four.": [
      "patterns/{small-four-winds,small-three-dragons,all-pungs}/appliesTo dropped",
      "patterns/all-pungs/when/all/{1,1/groups/kind} dropped",
    ],
    "No honour completes 1112345678999.": ["patterns/nine-gates/when/all/full-flush dropped"],
    "On the first turn the dealer can win only from the wall.": ["patterns/heavenly/when/all/self-drawn dropped"],
    "Every set of honours is a pung.": ["payments/liability/{dragons,winds}/sets/kind dropped"],
    "A meld that was added to, or was not claimed, is a kong.": [
      "payments/instant/{added-kong,concealed-kong}/each/groups/kind *",
    ],
    "With no face in the set, these rows cannot hold.": ["variants/without-faces/patch/patterns*"],
  },
} satisfies Table;
