import type { Table } from "../table.js";

// 345m 678s 44z [111p] 456p is a chicken hand.

const eachNineGates = [..."mps"].map((suit) =>
  `
1112345678999x 2x => nine-gates 480 | total=480
1112345678999x 9x => nine-gates 480
1113455678999x 2x => full-flush 80, concealed 5, two-concealed-pungs 5
1122345678999x 1x => full-flush 80, concealed 5
1112345678899x 9x => full-flush 80, concealed 5
[111x] 2345678999x 2x => full-flush 80`.replace(/(?<=\d)x/g, suit),
);

/** Each limit row is the whole score, even beside a later row that is worth as much and would otherwise add to it. */
const LIMITS = {
  "nine-gates 480": "1112345678999p 2p",
  "small-four-winds 320": "345m [111z] 222z [333z] 44z",
  "big-four-winds 400": "[111z] 222z [333z] [444z] 55m",
  "all-honours 320": "[111z] 222z [555z] [666z] 44z",
  "four-kongs 480": "[2222m] (4444p) [6666s] [9999s] 44z",
  "four-identical-chows 480": "[345p] [345p] 345p 44z 345p",
  "all-terminals 400": "[111m] [999m] 111p [999s] 99p",
};

const eachLimit = Object.entries(LIMITS).map(([row, hand]) => {
  const [id, points] = row.split(" ");
  return `
## ${id}
${hand} => ${row} | total=${points}
${hand} | house={add:[{id:another,value:320,displaces:true}]} => ${row}
${hand} | house={cap:100} => ${row} | total=${points}`;
});

/** A table that makes a limit row an ordinary one still does not add the lower rows of its number. */
const ordinary = (id) => `house={patterns:{${id}:{value:200,alone:false,displaces:false}}}`;

export default {
  cases: `
## chicken, five-point-minimum, tiles
345m 678s 44z [111p] 456p => chicken 1 | unit=points net=[-1,3,-1,-1] liable=west
345m 678s 44z [111p] 456p | self => chicken 1
345m 678s 44z [111z] 456p => chicken 1 // there is no round wind
345m 678s 44z [111p] 456p | house={add:[{id:small,value:1}]} => small 1
345m 678s 44z [111p] 456p | bonus=1f => tile-not-in-set
345m 678s 44z [111p] 456p | +five-point-minimum => below-minimum need=5
345m 678s 44z [123p] 456p | +five-point-minimum => all-chows 5

## all-chows, concealed, all-simples
345m 678s 44z [123p] 456p => all-chows 5
345m 678s 55z 123p 456p | self => all-chows 5, concealed 5
345m 678s 44z 111p 456p => concealed 5
345m 678s 44z (1111p) 456p => concealed 5, one-kong 5
345m 678s 22s [888p] 456p => all-simples 5
345m 789s 22s [888p] 456p => chicken 1

## half-flush, full-flush
345p 678p 44z [111p] 456p => half-flush 40
345p 678p 99p [111p] 456p => full-flush 80
345p 678p 55z [111p] 456p => half-flush 40
345p 678p 99p [111p] 456p | -full-flush => chicken 1
345p 678s 99p [111p] 456p => chicken 1
345p 678s 44z [111p] 456p => chicken 1

## nine-gates${eachNineGates.join("")}
${eachLimit.join("")}

## small-four-winds, big-four-winds, four-kongs, four-identical-chows, all-terminals
345m [111z] 222z [333z] 44z | ${ordinary("small-four-winds")} => small-four-winds 200, half-flush 40, seat-wind 10
345m [111z] 222z [333z] 44z | ${ordinary("small-four-winds")} -big-three-winds => small-four-winds 200, half-flush 40, seat-wind 10
[111z] 222z [333z] [444z] 55m | ${ordinary("big-four-winds")} => big-four-winds 200, half-flush 40, all-pungs 30, seat-wind 10
[2222m] (4444p) [6666s] [9999s] 44z | ${ordinary("four-kongs")} => four-kongs 200, all-pungs 30
[2222m] (4444p) [6666s] [9999s] 44z | ${ordinary("four-kongs")} -three-kongs -two-kongs => four-kongs 200, all-pungs 30
[2222m] (4444p) [6666s] [9999s] 44z | ${ordinary("four-kongs")} -three-kongs => four-kongs 200, all-pungs 30
[345p] [345p] [345p] [345p] 99s | ${ordinary("four-identical-chows")} -three-identical-chows -twice-identical-chows => four-identical-chows 200, all-chows 5
[345p] [345p] [345p] [345p] 99s | ${ordinary("four-identical-chows")} -three-identical-chows => four-identical-chows 200, all-chows 5
[345p] [345p] [345p] [345p] 99s | ${ordinary("four-identical-chows")} => four-identical-chows 200, all-chows 5
[111m] [999m] 111p [999s] 99p | ${ordinary("all-terminals")} => all-terminals 200, all-pungs 30, small-three-suit-pungs 30

## dragon-pung, seat-wind, small-three-dragons, big-three-dragons
345m 678s 44z [555z] 456p => dragon-pung 10
345m 678s 55z [222z] 456p => seat-wind 10
345m 678s 22z [111p] 456p => chicken 1
345m [666z] 44z [555z] 456p => dragon-pung 20
345m [444z] 77z [555z] 456p => dragon-pung 10
345m [666z] 77z [555z] 456p => small-three-dragons 40, dragon-pung 20
[777z] [666z] 99s [555z] 456p => big-three-dragons 130, dragon-pung 30

## small-three-winds, big-three-winds, small-four-winds, big-four-winds, all-honours
345m [111z] 44z [333z] 456p => small-three-winds 30
345m [111z] 55z [333z] 456p => chicken 1
345m [111z] 44z [555z] 456p => dragon-pung 10
[444z] [111z] 99s [333z] 456p => big-three-winds 120
[444z] [111z] 55z [333z] 456p => big-three-winds 120, half-flush 40
[444z] [111z] 22z [333z] 456p | -small-four-winds => big-three-winds 120, half-flush 40
[444z] [111z] 22z [333z] 456p | -small-four-winds -big-three-winds => small-three-winds 30, half-flush 40
[444z] [111z] [222z] [333z] 55p | -big-four-winds => big-three-winds 120, half-flush 40, all-pungs 30, seat-wind 10
[444z] [111z] [222z] [333z] 55z => big-four-winds 400
[444z] [111z] [555z] [333z] 22z => small-four-winds 320
11223344556677z => all-honours 320

## all-pungs, two-concealed-pungs, three-concealed-pungs, four-concealed-pungs
[333m] [777s] 44z [111p] 555p => all-pungs 30
333m 777s 44z [111p] 456p => two-concealed-pungs 5
333m 456p 44z [111p] 777s => chicken 1
333m 456p 44z [111p] 777s | self => two-concealed-pungs 5
333m 777s 111p 44z [456p] => three-concealed-pungs 30
333m 777s 111p 555p 44z => four-concealed-pungs 125, all-pungs 30, concealed 5
333m 777s 111p 44z 555p => three-concealed-pungs 30, all-pungs 30, concealed 5
333m 777s 111p 555p 44z | -four-concealed-pungs => three-concealed-pungs 30, all-pungs 30, concealed 5
scorePatterns {patterns:[concealed,all-pungs,two-concealed-pungs], seat:south, from:west} => impossible-context

## one-kong, two-kongs, three-kongs, four-kongs
345m 678s 44z [1111p] 456p => one-kong 5
345m [777s+7s] 44z (1111p) 456p => two-kongs 20
345m [7777s] 44z [1111p] 456p | -two-kongs => one-kong 5
[3333m] [7777s] 44z [1111p] 456p => three-kongs 120
[3333m] [7777s] 44z [1111p] 456p | -two-kongs => three-kongs 120
[3333m] [7777s] 44z [1111p] 456p | -three-kongs => two-kongs 20
[3333m] [7777s] [1111p] [5555p] 44z | -four-kongs => three-kongs 120, all-pungs 30

## two-identical-chows, twice-identical-chows, three-identical-chows, four-identical-chows
345m [345m] 44z [111p] 678s => two-identical-chows 10
345m 33m [111p] 456p 678s => chicken 1
345m [345m] 44z [678s] 678s => twice-identical-chows 60, all-chows 5
345m [345m] 66s [111p] 678s => two-identical-chows 10
345m [345m] 33m [111p] 678s => two-identical-chows 10
345m [345m] [345m] 44z 678s => three-identical-chows 120, all-chows 5
345m [345m] [345m] 44z 678s | -three-identical-chows => two-identical-chows 10, all-chows 5
[345m] [345m] [345m] [345m] 99s | -four-identical-chows => three-identical-chows 120, all-chows 5
[345m] [345m] [345m] [345m] 99s | -four-identical-chows -three-identical-chows => twice-identical-chows 60, all-chows 5

## three-suit-chows, small-three-suit-pungs, three-suit-pungs
345m 345s 44z [111p] 345p => three-suit-chows 35
345m 345s 44z [111p] 456p => chicken 1
345m 345s 44z [333p] 789p => chicken 1
[333m] [333s] 33p 789m 789s => small-three-suit-pungs 30
[333m] [333s] 44p 789m 789s => chicken 1
[333m] 345s 33p 789m 789s => chicken 1
[333m] [333s] [333p] 44z 789s => three-suit-pungs 120
[333m] [333s] [444p] 44z 789s => chicken 1

## pure-straight, three-consecutive-pungs, four-consecutive-pungs
123m 456m 44z [111p] 789m => pure-straight 40
123m 456s 44z [111p] 789m => chicken 1
123m 456m 44z [111p] 678m => chicken 1
[111m] 456m 44z [111p] 789m => chicken 1
[333m] [444m] [555m] 44z 789s => three-consecutive-pungs 100
[333m] [444m] [555p] 44z 789s => chicken 1
[333m] [444m] 55m 123p 789s => chicken 1
[333m] [444m] [555m] 66m 789s => three-consecutive-pungs 100
[333m] [444m] [555m] [666m] 99s => four-consecutive-pungs 200, all-pungs 30
[333m] [444m] [555m] [666m] 99s | -four-consecutive-pungs => three-consecutive-pungs 100, all-pungs 30

## mixed-outside-hand, pure-outside-hand, mixed-terminals, all-terminals
123m 789s 44z [111p] 789p => mixed-outside-hand 40
123m 789s 55z [111p] 789p => mixed-outside-hand 40
123m 789s 44z [222p] 789p => chicken 1
123m 789s 99m [111p] 789p => pure-outside-hand 50
scorePatterns {patterns:[mixed-outside-hand,full-flush], seat:south, from:west} => impossible-context
123m 789s 88m [111p] 789p => chicken 1
[111m] [999s] [111p] 44z 999p => mixed-terminals 100, all-pungs 30
[111m] [999s] [111p] 55z 999p => mixed-terminals 100, all-pungs 30
[111m] [999s] [111p] [999m] 99p | -all-terminals => pure-outside-hand 50, all-pungs 30, small-three-suit-pungs 30
11223344556677z | -all-honours => seven-pairs 30

## last-tile, last-discard, replacement-win, robbing-kong
345m 678s 44z [111p] 456p | self last-tile => last-tile 10
345m 678s 44z [111p] 456p | last-tile => last-discard 10
345m 678s 44z [111p] 456p | last-tile robbing-kong => robbing-kong 10
345m 678s 44z [1111p] 456p | self kong-replacement => replacement-win 10, one-kong 5
345m 678s 44z [1111p] 456p | self kong-replacement last-tile => replacement-win 10, last-tile 10, one-kong 5

## heavenly, earthly => concealed 5
345m 678s 44z 111p 456p | self seat=east first-turn => heavenly 155
345m 678s 44z 111p 456p | self seat=east => nothing
345m 678s 44z 111p 456p | self first-turn => nothing
345m 678s 44z (1111p) 456p | self seat=east first-turn => one-kong 5
345m 678s 44z 111p 456p | from=east first-turn => earthly 155
345m 678s 44z 111p 456p | from=east => nothing
345m 678s 44z 111p 456p | seat=west from=south first-turn => nothing
345m 678s 44z (1111p) 456p | from=east first-turn => one-kong 5

## thirteen-orphans, seven-pairs
19m 19p 19s 12345677z => thirteen-orphans 160
19m 19p 19s 12345677z | last-tile => thirteen-orphans 160, last-discard 10
19m 19p 18s 12345677z => not-a-winning-hand
3377m 3388p 33s 1166z => seven-pairs 30
3333m 2288p 55s 1166z => seven-pairs 30
3377m 2288p 445566s => seven-pairs 30, all-simples 5
113377p 11335566z => seven-pairs 30, half-flush 40
1199m 1199p 11s 3355z => seven-pairs 30, mixed-terminals 100
11119999m 1199p 11s => all-terminals 400
1199m 1199p 11s 2255p => seven-pairs 30
1199m 11p 11z 225588s => seven-pairs 30

## cap
[333m] [444m] [555m] [666m] 88m | self last-tile => four-consecutive-pungs 200, full-flush 80, all-pungs 30, last-tile 10, all-simples 5 | total=320 uncapped=325
settle {total:330, seat:south, from:wall} => net=[-320,960,-320,-320]
settle {total:400, seat:south, from:wall} => net=[-400,1200,-400,-400]

## payments, par, uniform-payoff
settle {total:25, seat:south, from:west} => net=[-25,75,-25,-25] liable=west
settle {total:30, seat:south, from:west} => net=[-25,90,-40,-25] liable=west
settle {total:70, seat:east, from:west} => net=[210,-25,-160,-25] liable=west
settle {total:70, seat:south, from:west, liable:north} => net=[-25,210,-25,-160] liable=north
settle {total:70, seat:south, from:west, liable:nobody} => net=[-70,210,-70,-70]
settle {total:70, seat:south, from:wall} => net=[-70,210,-70,-70]
settle {total:70, seat:south, from:west} | house={stake:2} => net=[-50,420,-320,-50] liable=west
settle {total:70, seat:south, from:west} | +uniform-payoff => net=[-70,210,-70,-70]
falseWin {seat:south, from:west} => net=[0,0,0,0]

## play
resolveWinners {from:west, claimants:[south,east]} => result=[east]
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[east]} => dealerMoves=true
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[]} => dealerMoves=true

## flowers, flower-set | +flowers
345m 678s 44z [111p] 456p => chicken 1
345m 678s 44z [111p] 456p | bonus=1f => flower 2
345m 678s 44z [111p] 456p | bonus=1a => tile-not-in-set
345m 678s 44z [123p] 456p | bonus=26f => all-chows 5, flower 4, seat-flower 4
345m 678s 44z [111p] 456p | bonus=234567f => flower 12, seat-flower 4
345m 678s 44z [111p] 456p | bonus=123678f => flower 12, seat-flower 4
345m 678s 44z [111p] 456p | bonus=12345678f => flower 16, seat-flower 4, flower-set 20
345m 678s 44z [111p] 456p | bonus=12345678f +five-point-minimum => flower 16, seat-flower 4, flower-set 20 | below-minimum have=0
345m 678s 44z [123p] 456p | bonus=1234f house={minimum:6} => all-chows 5, flower 8, seat-flower 2, flower-set 10 | below-minimum have=5
[111z] 222z [555z] [666z] 44z | bonus=2f => all-honours 320
`,
  harmless: {
    "Sets with no chow are pungs, and only the standard shape has a set.": [
      "patterns/all-pungs/{appliesTo,when/all/1,when/all/1/groups/kind} dropped",
    ],
    "On the first turn the dealer can win only from the wall.": ["patterns/heavenly/when/all/self-drawn dropped"],
    "No hand has both rows.": [
      "patterns/{full-flush,big-three-dragons,three-concealed-pungs,pure-outside-hand}/replaces*",
      "patterns/four-concealed-pungs/replaces/two-concealed-pungs dropped",
      "patterns/big-four-winds/replaces/small-{three,four}-winds dropped",
      "patterns/mixed-terminals/replaces/pure-outside-hand dropped",
      "patterns/all-terminals/replaces/mixed-{outside-hand,terminals} dropped",
    ],
    "No tile of another suit completes 1112345678999.": ["patterns/nine-gates/when/all/full-flush dropped"],
    "Only the standard shape has a pung.": ["patterns/small-{three-dragons,four-winds}/appliesTo dropped"],
    "A tile has four copies, so four groups that start on it are chows.": [
      "patterns/{twice-identical-chows/when/any/1,four-identical-chows/when}/linked/kind dropped",
    ],
    "Among terminals and honours, a suit tile is a terminal.": [
      "patterns/mixed-terminals/when/all/1/tiles becomes suited",
    ],
    "The only bonus tiles are flowers.": ["variants/flowers/patch/add/flower/each/tiles becomes bonus"],
  },
} satisfies Table;
