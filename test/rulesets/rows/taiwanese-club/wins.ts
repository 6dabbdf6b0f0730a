import { heavenlyWithKong } from "../shared/heavenly.js";

// The hand of most cases here has an open wait, and its tiles are worth nothing.
export const WINS = `
## single-wait, two-pair-wait, false-single-wait | house={minimum:0} -chicken => base 5
[678s] [111s] [888p] [234p] 99m 456m => nothing
[678s] [111s] [888p] [234p] 99m 465m => single-wait 2
[678s] [111s] [888p] [234p] 99m 123m => single-wait 2
[678s] [111s] [888p] [234p] 11m 987m => single-wait 2
[678s] [111s] [888p] [234p] 99m 444m => two-pair-wait 2
[345s] [345s] [888p] [999m] 33s 444m => single-wait 2, two-identical-chows 5, four-in-three 10
[678s] [111s] [888p] [234p] 33456m => nothing
[678s] [111s] [888p] 99p 123453m => nothing
[678s] [111s] [888p] [234p] 45633m => false-single-wait 2
[678s] [111s] [888p] [234p] 11123m => false-single-wait 2
[678s] [111s] [888p] 99p 234561m => false-single-wait 2

## concealed, concealed-self-draw, fully-exposed, fully-exposed-self-draw, self-draw | house={minimum:0} -chicken => base 5
678s [1111s] 789p 234p 44z 456m => concealed 5
678s [1111s] 789p 234p 44z 456m | self => concealed-self-draw 10, self-draw 1
678s [111s] 789p 234p 44z 456m => nothing
678s [111s] 789p 234p 44z 456m | self => self-draw 1
[678s] [111s] [888p] [234p] [456m] 99m | self => fully-exposed-self-draw 10, self-draw 1, single-wait 2
[678s] (1111s) [888p] [234p] [456m] 99m => single-wait 2
[678s] (1111s) [888p] [234p] [456m] 99m | self => single-wait 2, self-draw 1

## flower, seat-flower, declared-ready, replacement-win, double-kong, robbing-kong, last-tile | house={minimum:0} -chicken => base 5
[678s] [111s] [888p] [234p] 99m 456m | bonus=1256f => flower 4, seat-flower 2
[678s] [111s] [888p] [234p] 99m 456m | bonus=12345678f => flower 8, seat-flower 2
[678s] [111s] [888p] [234p] 99m 456m | bonus=1a => tile-not-in-set
[678s] [111s] [888p] [234p] 99m 456m | declared-ready round=west => declared-ready 5
[678s] [111s] [888p] [234p] 99m 456m | declared-ready round=north => declared-ready 5
[678s] [111s] [888p] [234p] 99m 456m | declared-ready round=south => nothing
[678s] [111s] [888p] [234p] 99m 456m | round=west => nothing
[678s] [1111s] [888p] [234p] 99m 456m | self kong-replacement last-tile => replacement-win 5
[678s] [111s] [888p] [234p] 99m 456m | self flower-replacement bonus=1f => replacement-win 5, flower 1
[678s] [1111s] [8888p] [234p] 99m 456m | self double-kong => double-kong 30, replacement-win 5, two-concealed-pungs 5
[678s] [111s] [888p] [234p] 99m 456m | robbing-kong => robbing-kong 10
[678s] [111s] [888p] [234p] 99m 456m | self last-tile => last-tile 10, self-draw 1
[678s] [111s] [888p] [234p] 99m 456m | last-tile => nothing

## within-four, within-seven, within-ten | house={minimum:0} => base 5
678s 111s 789p 234p 44z 456m | self tilesPlayed=0 => within-four 80, concealed-self-draw 10, self-draw 1
678s 111s 789p 234p 44z 456m | tilesPlayed=4 => within-four 80, concealed 5
678s 111s 789p 234p 44z 456m | tilesPlayed=5 => within-seven 20, concealed 5
678s 111s 789p 234p 44z 456m | tilesPlayed=7 => within-seven 20, concealed 5
678s 111s 789p 234p 44z 456m | tilesPlayed=8 => within-ten 10, concealed 5
678s 111s 789p 234p 44z 456m | tilesPlayed=10 => within-ten 10, concealed 5
678s 111s 789p 234p 44z 456m | tilesPlayed=11 => concealed 5

## earthly | first-turn from=east => base 5, earthly 90, dealer-discard 1
678s 111s 789p 234p 44z 456m | tilesPlayed=1 => nothing
678s 111s 789p 234p 44z 456m | tilesPlayed=5 => nothing
678s 111s 789p 234p 44z 456m | tilesPlayed=8 => nothing

## heavenly | first-turn seat=east self => base 5, heavenly 100, dealer 1
678s 111s 789p 234p 44z 465m | tilesPlayed=0 => nothing
678s 111s 789p 234p 44z 444m | tilesPlayed=5 => two-concealed-pungs 5
678s 111s 789p 234p 45633m | tilesPlayed=8 => nothing

## heavenly
${heavenlyWithKong("678s (1111s) 789p 234p 44z 456m")} => history.0.results.0.total=106
678s (1111s) 789p 234p 44z 456m | first-turn seat=east self house={minimum:0} => base 5, concealed-self-draw 10, self-draw 1, dealer 1

## earthly, heavenly, dealer, dealer-discard, dealer-streak | house={minimum:0} => base 5
678s 111s 789p 234p 44z 456m | first-turn => concealed 5
678s 111s 789p 234p 44z 456m | first-turn self => concealed-self-draw 10, self-draw 1
678s 111s 789p 234p 44z 456m | seat=east self => concealed-self-draw 10, self-draw 1, dealer 1
678s 111s 789p 234p 44z 456m | from=east => concealed 5, dealer-discard 1
678s 111s 789p 234p 44z 456m | from=east dealerStreak=1 => concealed 5, dealer-streak 3
678s 111s 789p 234p 44z 456m | seat=east dealerStreak=3 => concealed 5, dealer-streak 7
678s 111s 789p 234p 44z 456m | dealerStreak=3 => concealed 5

## minimum => base 5, concealed 5
678s 111s 789p 234p 44z 456m | seat=east => dealer 1 | below-minimum have=10 need=20
678s 111s 789p 234p 44z 456m | from=east round=south => dealer-discard 1 | below-minimum have=10 need=22
678s 111s 789p 234p 44z 456m | from=east dealerStreak=9 round=west => dealer-streak 19 | below-minimum have=10 need=24
678s 111s 789p 234p 44z 456m | round=north => nothing | below-minimum have=10 need=26

## chicken
[678s] [111s] [888p] [234p] 99m 456m => chicken 20
[678s] [111s] [888p] [234p] 99m 456m | bonus=1f round=south seat=west from=east => chicken 22, dealer-discard 1
[678s] [111s] [888p] [234p] 99m 456m | self round=west seat=east => chicken 24, dealer 1
[678s] [111s] [888p] [234p] 99m 456m | round=north from=east dealerStreak=2 => chicken 26, dealer-streak 5
[678s] [111s] [888p] [234p] 99m 456m | house={minimum:40} => chicken 20
[678s] [111s] [888p] [234p] 99m 456m | bonus=13f => base 5, flower 2 | below-minimum have=7
// Read as chows the hand would be a chicken here, but its most valuable reading is the one that is judged.
222333444m [678p] [999s] 44z | house={patterns:{single-wait:false, three-identical-chows:false, three-consecutive-pungs:1, three-concealed-pungs:1}} => base 5, three-consecutive-pungs 1, three-concealed-pungs 1 | below-minimum

// No row names these two conditions, but house rules may.
## valued-pair, closed | house={minimum:0, add:[{id:eyes, value:2, when:valued-pair}, {id:shut, value:2, when:closed}]} => base 5
[678s] [111s] [888p] [234p] 55z 456m => eyes 2
[678s] [111s] [888p] [234p] 22z 456m => eyes 2
[678s] [111s] [888p] [234p] 11z 456m => eyes 2
[678s] [111s] [555z] [234s] 44z 456m => dragon-pung 2
678s 111s 789p 234p 44z 456m => shut 2, concealed 5

## rate, shares, instant, falseWin
settle {total:300, seat:south, from:east} => net=[-300,300,0,0]
settle {total:30, seat:south, from:wall} => net=[-30,90,-30,-30]
falseWin {seat:south, from:west} => net=[25,-75,25,25]
instantPayments {seat:south, tiles:"(2222m) [3333p] [4444s]"} => net=[-5,15,-5,-5] payments.0.kind=concealed-kong
instantPayments {seat:south, bonus:12345678f} => net=[-20,60,-20,-20] payments.0.kind=flower-set
instantPayments {seat:south, bonus:123567f} => net=[0,0,0,0]
instantPayments {seat:south, bonus:234678f} => net=[0,0,0,0]

## kitty
settle {total:30, seat:south, from:west, deposits:8} => net=[0,30,-30,0] pot=none
settle {total:30, seat:south, from:west, deposits:8} | +kitty => net=[0,70,-30,0,-40] pot=[[south,40,deposit]]

## deal-moves-on-after-draw | +deal-moves-on-after-draw
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[]} => dealerMoves=true
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[east]} => dealerMoves=false

## play
resolveWinners {from:west, claimants:[south,east]} => result=[east,south]
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[south,east]} => dealerMoves=false
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[]} => dealerMoves=false
`;
