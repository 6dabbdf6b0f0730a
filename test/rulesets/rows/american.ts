import type { Table } from "../table.js";

// A line that may be exposed is shown with an exposure, and one with notes is shown slid and with another wind.
export default {
  cases: `
## Year
[222m] 555z 77p 2222s NN => Year #1 30 | unit=points
2m 5z 2m 7m [7777p] 222s 666z => Year #2 25
[FFFFF] 22m 555z 7777m => Year #3 25
[FFFFF] 22m 555z 7777p => Year #3 25
[EEE] 2p 5z 2p 7p 777p 555z J | self => Year #4 25
2m 5z 2p 7p [777s] 2222s WWW => Year #5 30
F 2m 5z 2m 7m 2p 5z 2p 7p 777s 77z => Year #6 45
F 2m 5z 2m 7m 2p 5z 2p 7p [777s] 77z => not-a-winning-hand
[333m] 555z 88p 3333s NN => not-a-winning-hand

## Evens
[2222m] 4m 666m 888m 777z => Evens #1 25
[FFF] 2m 4444p 6m 8888p 7z => Evens #2 30
[4444m] 888p 2s EEE 666z => Evens #3 25
[NNN] 2222m 46m 8888m S => Evens #4 30
[EEE] 2222m 46m 8888m W => Evens #4 30
[2222m] 6666m 2468p FF => Evens #5 30
[2222m] 5555m 2468p FF => not-a-winning-hand
22m 444p 6m 888p 22s 666z => Evens #6 35
22m [444p] 6m 888p 22s 666z => not-a-winning-hand

## Like Numbers
[5555m] 555p 5s FFF 666z => Like Numbers #1 25
[555m] 555p 555s WWWW F => Like Numbers #2 25
[5555m] 5555p 5s 777z 66z => Like Numbers #3 30
[555m] 5555p WWW 555z S => Like Numbers #4 25
55m 555p 55s 555z EEE F => Like Numbers #5 35
55m [555p] 55s 555z EEE F => not-a-winning-hand

## Addition
[FFF] 222m 3333m 5555m => Addition #1 25
[333m] 4444p 7777s 666z => Addition #2 25
[333m] 4444p 7777s 777z => Addition #2 25
FF [444m] 555m 9999p 66z => Addition #3 30
[FFF] 7777m 8888p 15s 6z => Addition #4 30
[2222m] 333p 444p 9m 777z => Addition #5 30

## Quints
[3333m J] 4m 5555m J 777z => Quints #1 45
FFF [5555m J] 555p 555s => Quints #2 40
[WWWW J] 345m 6666p J F => Quints #3 45
[7777z J] 111p 5555p J 9p => Quints #4 45
[2222m J] 5p 8888s J FFF => Quints #5 45
[4444m JJ] 55p 666s FFF => Quints #6 50

## Runs
[3333m] 444m 5m 666m 777m => Runs #1 25
[444m] 5555p 6666m 666z => Runs #2 25
[FFF] 34m 555p 6666p 77m => Runs #3 30
[3333m] 456p 7777m SSS => Runs #4 25
[222m] 34m 555p 67p 8888s => Runs #5 30
[FFFFF] 444m 555p 666s => Runs #6 25
33m 444m 5p 666s 77s FFF => Runs #7 35
33m [444m] 5p 666s 77s FFF => not-a-winning-hand

## Odds
[1111m] 3m 555m 7m 9999m F => Odds #1 30
[111m] 999m 357p 555z FF => Odds #2 30
[333m] 5555p 777s 19m FF => Odds #3 30
[FFF] 1111m 333p 5555m => Odds #4 25
[FFF] 5555m 777p 9999m => Odds #4 25
[3333m] 777p NNNN SSS => Odds #5 25
[3333m] 666p NNNN SSS => not-a-winning-hand
[2222m] 777p NNNN SSS => not-a-winning-hand
13m 555p 79m 555s 7777z => Odds #6 35
13m [555p] 79m 555s 7777z => not-a-winning-hand

## Winds and Dragons
[NNNN] E W SSSS 6666z => Winds and Dragons #1 25
[EEEE] N S WWWW 7777z => Winds and Dragons #1 25
[7777z] 666z 555z EEEE => Winds and Dragons #2 25
[EEE] SSS WWW 567p FF => Winds and Dragons #3 30
[FFF] SSS 1111m 9999m => Winds and Dragons #4 25
NEWS [777z] 666z 5555s => Winds and Dragons #5 25
NN EEE WW SSS 7z 6z 5z F => Winds and Dragons #6 40
NN [EEE] WW SSS 7z 6z 5z F => not-a-winning-hand

## 369
[3333m] 6m 9999m FFFFF => 369 #1 25
[999m] 3333p 6m SSSS 7z F => 369 #2 25
369m [3333p] 666p 9999p => 369 #3 25
33m [6666p] 99m 666z 777z => 369 #4 30
[6666m] 666p 369s SSSS => 369 #5 25
[5555m] 555p 369s SSSS => not-a-winning-hand
36m 999m 36p 999p 666z F => 369 #6 35
36m [999m] 36p 999p 666z F => not-a-winning-hand

## Singles and Pairs
FF 3344m 5p 6677s 8p WW => Singles and Pairs #1 50 | net=[-50,200,-100,-50] jokerless=false
1199m 1199p 55s 77z 66z => Singles and Pairs #2 50
2468m 2468p 55s NEWS => Singles and Pairs #3 55
144m 99p 38s EE S 77z 5z F => Singles and Pairs #4 55
123456789m 77z SS F => Singles and Pairs #5 50
2m 5z 2m 7m 2277p NEWS 66z => Singles and Pairs #6 75
119m J 1199p 55s 77z 66z => not-a-winning-hand

## payments, jokerless, liability
[FFF] 22m J 3333m 5555m => Addition #1 25 | net=[-25,100,-50,-25] jokerless=false
[FFF] 22m J 3333m 5555m | self => Addition #1 25 | net=[-50,150,-50,-50]
[FFF] 3333m 5555m 22m J | self joker-exchange => Addition #1 25 | net=[-50,150,-50,-50]
[FFF] 222m 3333m 5555m => Addition #1 25 | net=[-50,200,-100,-50] jokerless=true
[FFF] 22m J 3333m 5555m | misnamed-discard => Addition #1 25 | net=[0,100,-100,0] liable=west
[FFF] 3333m 5555m 22m J => impossible-context
falseWin {seat:south, from:west} => net=[0,0,0,0]
ledger {players:[a,b,c,d], entries:[{type:false-win, player:b, from:a, cause:below-minimum}, {type:win, from:a, winners:[{player:b, total:25}]}]} => impossible-context
// The double goes by the section, and not by whether a line has a set.
11m 22m 33m 44p 55p 66p EE | house={add:[{id:"Pairs #1", value:30, line:"112233a 445566b EE"}]} => Pairs #1 30 | jokerless=true

## card
[FFF] JJJ JJJJ J 555m => Quints #2 40 // of the lines that fit, the one that pays most
[FFF] JJJ JJJJ JJ 55m => too-many-copies
FFFFFFFF 123456m => not-a-winning-hand
FFFFFFFFF 12345m => too-many-copies
[FFF] 222m 3333m 5555m | bonus=1f => tile-not-in-set

## three-players | +three-players
[FFF] 22m J 3333m 5555m => Addition #1 25 | net=[-25,75,-50,0]
[FFF] 22m J 3333m 5555m | from=north => impossible-context
nextHand {round:east, dealerNumber:3, dealerStreak:0} {winners:[]} => round=south dealerNumber=1

## play
resolveWinners {from:west, claimants:[south,east]} => result=[east]
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[east]} => dealerMoves=true
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[]} => dealerMoves=true

## game
game abcd: draw ×16 => finished=false ending=none round=east
game abcd: draw ×20; b wins 25 from a => finished=false round=south standings=[[b,1,100,100],[c,2,-25,-25],[d,2,-25,-25],[a,4,-50,-50]]
`,
  harmless: {
    "A line may be exposed unless it says otherwise.": [
      "patterns/{Year,Evens,Odds,Winds and Dragons,369} #{1,2,3,4,5}/concealed dropped",
      "patterns/Like Numbers #{1,2,3,4}/concealed dropped",
      "patterns/{Addition,Quints,Runs} #{1,2,3,4,5,6}/concealed dropped",
    ],
    "A line with no set has nothing to expose.": ["patterns/Singles and Pairs #*/concealed *"],
    "With one suited group, its letter is any suit.": ["patterns/Winds and Dragons #1/line becomes * DDDDa"],
  },
} satisfies Table;
