import type { Table } from "../table.js";
import { rates } from "./shared/rates.js";

// 345m 789m 22s [111s] 456s has no fan.

export default {
  cases: `
## tiles, voidSuit, claimed-chow
345m 789m 22s [111s] 456s => nothing | total=0 unit=fan net=[0,1,-1,0]
345m 789m 22s [111s] 456s | voidSuit=dots => nothing
345m 789m 22s [111s] 456s | voidSuit=bamboo => not-a-winning-hand why=void-suit
345m 789m 22s [111p] 456s => not-a-winning-hand why=void-suit
345m 789m 11z [111s] 456s => tile-not-in-set
345m 789m 77z [111s] 456s => tile-not-in-set
345m 789m 22s [111s] 456s | bonus=1f => tile-not-in-set
[345m] 789m 22s 111s 456s => impossible-context field=melds

## kong, root
345m 789m 22s [1111s] 456s => kong 1
345m (9999m) 22s [111s+1s] 456s => kong 2
345m 789m 99s [111s] 123s => root 1
345m [555m] 99s [111s] 123s => root 2
123m 234m 33m [111s] 456s => root 1
123m 234m 345m 99s 345m => root 1

## all-pungs, golden-wait
333m 777m 22s [111s] 555s => all-pungs 1
[333m] [777m] [111s] 555s 22s => all-pungs 1
[333m] [777m] [111s] [555s] 22s => all-pungs 1, golden-wait 1
[333m] (7777m) [111s] [555s] 22s => all-pungs 1, golden-wait 1, kong 1

## full-flush, seven-pairs
345s 789s 22s [111s] 456s => full-flush 2
113377m 22446699s => seven-pairs 2
111177m 22446699s => seven-pairs 2, root 1
11335577m 11p 2244s => not-a-winning-hand why=void-suit

## replacement-win, kong-discard, robbing-kong, last-tile
345m 789m 22s [1111s] 456s | self kong-replacement => kong 1, replacement-win 1
345m 789m 22s [111s] 456s | kong-discard => kong-discard 1
345m 789m 22s [111s] 456s | robbing-kong => robbing-kong 1
345m 789m 22s [111s] 456s | last-tile => last-tile 1
345m 789m 22s [111s] 456s | self last-tile => last-tile 1

## cap, four-fan => full-flush 2, seven-pairs 2, root 1
11113344668899s => nothing | total=3 uncapped=5 net=[0,8,-8,0]
11113344668899s | +four-fan => nothing | total=4 net=[0,16,-16,0]

## self-draw, self-draw-fan
345m 789m 22s [111s] 456s | self => nothing | net=[-2,6,-2,-2]
345m 789m 22s [1111s] 456s | self => kong 1 | net=[-3,9,-3,-3]
345m 789m 22s [1111s] 456s | self +self-draw-fan => kong 1, self-draw 1 | net=[-4,12,-4,-4]
345m 789m 22s [111s] 456s | +self-draw-fan => nothing

## pure-outside-hand, two-five-eight, concealed, all-simples
123m 789m 99s 111s 789s => nothing
222m 888m 22s [555s] 888s => all-pungs 1
## pure-outside-hand, two-five-eight, concealed, all-simples, extra-hands | +extra-hands
123m 789m 11s [999s] 123s => pure-outside-hand 2
123m 789m 22s [999s] 123s => nothing
[111m] 999m 11s [999s] 123m => pure-outside-hand 2, root 1
11115599m 115599s => seven-pairs 2, root 1, concealed 1
11119999m 111199s => seven-pairs 2, root 3, concealed 1
222m 888m 22s [555s] 888s => two-five-eight 2, all-pungs 1, all-simples 1
222p 888p 55m [555p] 888m => two-five-eight 2, all-pungs 1, all-simples 1
222m 888m 33s [555s] 888s => all-pungs 1, all-simples 1
22225588m 225588s => seven-pairs 2, root 1, concealed 1, all-simples 1
345m 789m 22s 111s 456s => concealed 1
345m 789m 22s (1111s) 456s => concealed 1, kong 1
345m 678m 22s [888s] 456s => all-simples 1

## heavenly, earthly
345m 789m 22s 111s 456s | self first-turn => nothing
345m 789m 22s 111s 456s | self first-turn seat=east => nothing
## heavenly, earthly, heaven-and-earth | +heaven-and-earth
113377m 22446699s | self first-turn seat=east => heavenly 3 | net=[27,-9,-9,-9]
113377m 22446699s | self first-turn => earthly 3
113377m 22446699s | self first-turn seat=east +four-fan => heavenly 4
113377m 22446699s | self first-turn +four-fan => earthly 4
345m 789m 22s 111s 456s | self first-turn seat=east => heavenly 3
345m 789m 22s (1111s) 456s | self first-turn seat=east => kong 1
345m 789m 22s 111s 456s | first-turn from=east => nothing
345m 789m 22s 111s 456s | self => nothing
345m 789m 22s 111s 456s | self seat=east => nothing

## payments
${rates([1, 2, 4, 8], [1, 0])}
settle {total:2, seat:south, from:wall, out:[north]} => net=[-5,10,-5,0]
falseWin {seat:south, from:west} => net=[8,-24,8,8]
falseWin {seat:south, from:west, out:[east]} => net=[0,-16,8,8]

## instant, concealed-kong, added-kong, fed-kong
instantPayments {seat:south, tiles:"(1111s)"} => payments=[[east,south,2,concealed-kong],[west,south,2,concealed-kong],[north,south,2,concealed-kong]]
instantPayments {seat:south, tiles:"[111s+1s@west]", out:[north]} => payments=[[east,south,1,added-kong],[west,south,1,added-kong]]
instantPayments {seat:south, tiles:"[1111s@west]"} => payments=[[west,south,2,fed-kong]]
instantPayments {seat:south, tiles:"[111s@west] 222s"} => payments=[]

## notReady
drawnHand {hands:[{seat:south, total:2}, {seat:west, total:0}]} => net=[-5,8,2,-5]
drawnHand {hands:[{seat:south, total:5}], out:[north]} => net=[-8,16,-8,0]
// Of the waits, 3 of bamboo makes a root, and 6 nothing.
drawnHand {hands:[{seat:south, hand:{tiles:"345m 789m 99s 45s [333s]"}}]} => net=[-2,6,-2,-2]
game abcd: a earns concealed-kong; draw hands=[{player:b,total:1}] => balances={a:-2,b:6,c:-2,d:-2}

## play
resolveWinners {from:west, claimants:[south,east,north]} => result=[north,east,south]
game abcd: c wins 1 from a => out=[c] dealerNumber=1
game abcd: c wins 1 from a; b wins 0 from wall => out=[c,b] balances={a:-4,b:4,c:2,d:-2}
game abcd: c wins 1 from a; b wins 0 from wall; d wins 0 from a => out=[] dealerNumber=2 seats.c=east
game abcd: bc wins 1 from d; draw => seats.d=east
game abcd: draw => seats.a=east dealerNumber=2 dealerStreak=0
game abcd: b earns concealed-kong; b errs => out=[b] balances={a:8,b:-24,c:8,d:8}
game abcd: draw ×16 => ending=last-round
`,
  harmless: {
    "Only melds are tested, and a melded chow is claimed.": ["impossible/claimed-chow/when/groups/claimed dropped"],
    "Sets with no chow are pungs, and only the standard shape has a set.": [
      "patterns/all-pungs/{appliesTo,when/all/1,when/all/1/groups/kind} dropped",
    ],
    "On the first turn the dealer can win only from the wall.": ["patterns/heavenly/when/all/self-drawn dropped"],
    "The set has only suit tiles.": ["conditions/full-flush/all/0 dropped"],
    "A meld that is concealed, or was added to, is a kong.": [
      "payments/instant/{concealed,added}-kong/each/groups/kind *",
    ],
  },
} satisfies Table;
