import type { Table } from "../table.js";

// 345p 678s 111m 33z 234s, won on 4s, has no yaku of its own.

const LIABLE = "[555z@east] [666z@east] [777z@west] 123s 99p";

export default {
  shares: {
    with: "riichi",
    except: [
      "patterns/replacement-win",
      "patterns/three-suit-chows",
      "fu/patterns/open-pinfu",
      "payments/agreedDropsMissingShare",
      "payments/notReady",
      "game/points",
      "game/goal",
      "game/places",
      "game/returnPoints",
      "variants/three-winners",
      "variants/mahjong-soul",
      "variants/m-league",
      "variants/wrc-2025",
      "variants/ema-2016",
      "variants/ema-2025",
    ],
  },
  cases: `
## tiles
345p 678s 111m 33z 234s => nothing | below-minimum
345p 678s 222m 33z 234s => tile-not-in-set
345p 678s 888m 33z 234s => tile-not-in-set
345p 678s 111m 33z 234s | declared-ready indicators=5m => tile-not-in-set
345p 678s 111m 33z 234s | declared-ready bonus=3z => tile-not-in-set
345p 678s 111m 33z 234s | declared-ready bonus=1f => tile-not-in-set
340p 067s 111m 33z 234s | declared-ready => riichi 1, red-five 2
345p 678s 111m 33z 234s | declared-ready indicators=9m => riichi 1, dora 3
345p 678s 999m 33z 234s | declared-ready indicators=1m => riichi 1, dora 3
345p 678s 111m 33z 234s | declared-ready from=north => impossible-context

## north-dora
345p 678s 111m 33z 234s | declared-ready bonus=44z => riichi 1, north-dora 2
345p 678s 111m 33z 234s | bonus=4z => north-dora 1 | below-minimum have=0
345p 678s 111m 33z 234s | declared-ready bonus=4z house={minimum:2} => riichi 1, north-dora 1 | below-minimum have=1
345p 678s 111m 22z 234s | declared-ready bonus=44z indicators=3z hiddenIndicators=3z => riichi 1, dora 2, ura-dora 2, north-dora 2
345p 678s 345s 22p 234s | bonus=4z => pinfu 1, all-simples 1, north-dora 1 | fu=30
345p 678s 111m 44z 234s | declared-ready => riichi 1
345p 678s 111m 33z 234s | declared-ready bonus=4444z => riichi 1, north-dora 4
345p 678s [444z] 33z 234s | bonus=4z => north-dora 1 | below-minimum
345p 678s [444z] 33z 234s | bonus=44z => too-many-copies
555z 666z [777z] 123s 99p | bonus=4z => big-three-dragons 13

## replacement-win | self
345p 678s [111m] 33z 234s | flower-replacement bonus=4z => replacement-win 1, north-dora 1
345p 678s [1111m] 33z 234s | kong-replacement => replacement-win 1
345p 678s [111m] 33z 234s | flower-replacement => impossible-context
345p 678s [111m] 33z 234s | bonus=4z => north-dora 1 | below-minimum

## impossible, claimed-chow, one-shot-after-north, last-tile-after-north, first-turn-after-north
[345p] 678s 555z 33z 234s => impossible-context field=melds
345p 678s [555z] 33z 234s => dragon-pung 1
345p 678s 111m 33z 234s | self declared-ready one-shot flower-replacement bonus=4z => impossible-context
345p 678s 111m 33z 234s | declared-ready one-shot bonus=4z => riichi 1, one-shot 1, north-dora 1
345p 678s 111m 33z 234s | self last-tile flower-replacement bonus=4z => impossible-context
345p 678s 111m 33z 234s | last-tile bonus=4z => last-discard 1, north-dora 1
345p 678s 111m 33z 234s | self first-turn bonus=4z => impossible-context
345p 678s 111m 33z 234s | self first-turn => earthly 13
345p 678s 111m 33z 234s | first-turn-ready one-shot bonus=4z => impossible-context
345p 678s 111m 33z 234s | first-turn-ready one-shot => double-riichi 2, one-shot 1
345p 678s 111m 33z 234s | first-turn-ready bonus=4z => double-riichi 2, north-dora 1

## payments
settle {total:5, seat:south, from:west} => net=[0,8000,-8000,0]
settle {total:5, seat:south, from:west, agreed:true} => net=[0,8000,-8000,0]
settle {total:5, seat:east, from:west} => net=[12000,0,-12000,0]
settle {total:5, seat:south, from:wall} => net=[-4000,6000,-2000,0]
settle {total:5, seat:east, from:wall} => net=[8000,-4000,-4000,0]
settle {total:1, fu:30, seat:south, from:west, counters:1} => net=[0,1200,-1200,0]
settle {total:1, fu:30, seat:south, from:wall, counters:1} => net=[-600,1000,-400,0]
drawnHand {ready:[south]} => net=[-1000,2000,-1000,0]
drawnHand {ready:[south,west]} => net=[-2000,1000,1000,0]
drawnHand {ready:[], terminalDiscards:[south]} => net=[-4000,6000,-2000,0]
falseWin {seat:south, from:west} => net=[4000,-6000,2000,0]
${LIABLE} | self counters=1 => big-three-dragons 13 | net=[0,24200,-24200,0] liable=west

## split-missing-share | +split-missing-share
settle {total:3, fu:40, seat:south, from:wall} => net=[-3300,5300,-2000,0]
settle {total:5, seat:east, from:wall, counters:1} => net=[12200,-6100,-6100,0]
settle {total:5, seat:south, from:west} => net=[0,8000,-8000,0]
falseWin {seat:south, from:west} => net=[5000,-8000,3000,0]
${LIABLE} | self => big-three-dragons 13 | net=[0,32000,-32000,0] liable=west

## play
resolveWinners {from:west, claimants:[south,east]} => result=[east,south]
resolveWinners {from:west, claimants:[south,east]} | +head-bump => result=[east]
nextHand {round:east, dealerNumber:3, dealerStreak:0} {winners:[south]} => round=south dealerNumber=1

## game
game abc: c pays a 3000; c pays b 1000 => standings=[[a,1,38000,33000],[b,2,36000,-4000],[c,3,31000,-29000]]
game abc: c pays a 3400; c pays b 1500 | +rounded-result => standings=[[a,1,38400,33000],[b,2,36500,-3000],[c,3,30100,-30000]]
game abc: b pays a 5000; draw ×5 => finished=false
game abc: b pays a 5000; draw ×6 => ending=last-round
game abc: b pays a 4999; draw ×6 => finished=false round=west
game abc: a pays c 3000; draw ×5; draw ready=[c] => ending=dealer-stops
game abc: a pays b 35001; draw => ending=below-zero

## mahjong-soul | +mahjong-soul
game abc: c pays a 3000; c pays b 1000 => standings=[[a,1,38000,18000],[b,2,36000,1000],[c,3,31000,-19000]]
game abc: b pays a 4999; draw ×6 => finished=false
222z 333z 444z [111z] 55p => big-four-winds 26
[555z@east] [666z@east] [777z@west] 111z 22z | self => big-three-dragons 13, all-honours 13 | net=[-16000,48000,-32000,0] liable=west
`,
  harmless: {
    "Only melds are tested, and a melded chow is claimed.": ["impossible/claimed-chow/when/groups/claimed dropped"],
    "It is the only rule book for three.": ["variants/mahjong-soul/decides *"],
  },
} satisfies Table;
