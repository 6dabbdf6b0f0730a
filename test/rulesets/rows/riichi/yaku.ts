// 567p 789s 999p 33z 234m, won on 4m, has no yaku of its own.

export const yaku = `
## riichi, double-riichi, one-shot
567p 789s 999p 33z 234m => nothing | below-minimum have=0 need=1 words.id=minimum unit=han
567p 789s 999p 33z 234m | declared-ready => riichi 1 | assumed=[indicators,hiddenIndicators]
567p 789s (9999p) 33z 234m | declared-ready indicators=11z hiddenIndicators=11z => riichi 1 | assumed=[]
567p 789s 999p 33z 234m | first-turn-ready round=east indicators=1z => double-riichi 2 | replaced=[riichi] assumed=[hiddenIndicators]
567p 789s 999p 33z 234m | first-turn-ready -double-riichi => riichi 1
567p 789s 999p 33z 234m | declared-ready one-shot => riichi 1, one-shot 1
567p 789s 999p 33z 234m | first-turn-ready one-shot => double-riichi 2, one-shot 1
567p 789s 999p 33z 234m | declared-ready one-shot robbing-kong => riichi 1, one-shot 1, robbing-kong 1
567p 789s (9999p) 33z 234m | declared-ready one-shot last-tile => riichi 1, one-shot 1, last-discard 1
567p 789s (9999p) 33z 234m | first-turn-ready last-tile => double-riichi 2, last-discard 1
// Where the refusal is lifted, the rows still need a closed hand.
567p 789s [999p] 33z 234m | first-turn-ready one-shot house={impossible:{open-riichi:{when:double-kong,message:no},late-first-turn-one-shot:{when:double-kong,message:no}}} => nothing | below-minimum replaced=[]

## concealed-self-draw, replacement-win, robbing-kong, last-tile, last-discard
567p 789s 999p 33z 234m | self => concealed-self-draw 1
567p 789s [999p] 33z 234m | self => below-minimum
567p 789s (9999p) 33z 234m | self kong-replacement => concealed-self-draw 1, replacement-win 1
567p [7777s] [9999p] 33z 234m | self double-kong => replacement-win 1
567p 789s [999p] 33z 234m | robbing-kong => robbing-kong 1
567p 789s [999p] 33z 234m | self last-tile => last-tile 1
567p 789s [999p] 33z 234m | last-tile => last-discard 1

## pinfu
567p 789s 123s 33z 234m | self seat=east => pinfu 1, concealed-self-draw 1
567p 789s 123s 33z 234m => pinfu 1 | fu=30
567p 789s 123s 33z 234m | self => pinfu 1, concealed-self-draw 1 | fu=20
567p 789s 123s 33z 234m | win=2m => pinfu 1
567p 789s 123s 33z 234m | win=1s => pinfu 1
567p 789s 123s 33z 234m | win=9s => pinfu 1
567p 789s 123s 33z 234m | win=3s => below-minimum
567p 789s 123s 33z 234m | win=7s => below-minimum
567p 789s 123s 33z 234m | win=3m => below-minimum
567p 789s 123s 33z 234m | win=3z => below-minimum
567p 789s [123s] 33z 234m => below-minimum
567p 789s 123s 11z 234m => below-minimum
567p 789s 123s 22z 234m => below-minimum
567p 789s 123s 55z 234m => below-minimum
// The 3 could also finish 123, on an edge wait.
567p 789s 33z 12345m 3m => pinfu 1

## all-simples, closed-all-simples
567p 678s 222p 33s 234m => all-simples 1
567p 678s [222p] 33s 234m => all-simples 1
567p 789s [222p] 33s 234m => below-minimum
567p 678s [222p] 33z 234m => below-minimum
2277m 3388p 225566s => seven-pairs 2, all-simples 1
567p 678s 222p 33s 234m | +closed-all-simples => all-simples 1
567p 678s [222p] 33s 234m | +closed-all-simples => below-minimum

## two-identical-chows, twice-identical-chows
789s 999p 33z 223344m => two-identical-chows 1
789s [999p] 33z 223344m => below-minimum
789s 55z 222333444m | win=3m -three-concealed-pungs -dragon-pair => two-identical-chows 1
778899s 33z 223344m | win=3m => twice-identical-chows 3 | replaced=[two-identical-chows] fu=40
33p 222233334444m | win=3m => twice-identical-chows 3, all-simples 1 | replaced=[two-identical-chows]
// A pair is not one more copy of the chows that start on its tile.
789s 999p 22m 223344m => two-identical-chows 1
778899s 22m 223344m | win=3m => twice-identical-chows 3
[789s] 789s 33z 223344m => below-minimum

## seat-wind, round-wind, dragon-pung
567p 789s [222z] 33z 234m => seat-wind 1
567p 789s [111z] 33z 234m => round-wind 1
567p 789s [222z] 33z 234m | round=south => seat-wind 1, round-wind 1
567p 789s [444z] 33z 234m => below-minimum
567p [555z] [666z] 33z 234m => dragon-pung 2
567p (7777z) [999p] 33z 234m => dragon-pung 1

## seven-pairs
2277m 3399p 55s 1166z => seven-pairs 2 | fuPatterns={seven-pairs-fu:25} fu=25 net=[0,1600,-1600,0]
2277m 3399p 55s 1166z | self => seven-pairs 2, concealed-self-draw 1 | fu=25
2222m 3399p 55s 1166z => not-a-winning-hand

## three-suit-chows, three-suit-pungs, pure-straight
234p 234s 999p 33z 234m => three-suit-chows 2
234p [234s] 999p 33z 234m => three-suit-chows 1
234p 345s 999p 33z 234m => below-minimum
999p [999s] 999m 33z 234m => three-suit-pungs 2
999p [888s] 999m 33z 234m => below-minimum
123456789m 999p 33z => pure-straight 2
123456m [789m] 999p 33z => pure-straight 1
123456m 789s 999p 33z => below-minimum
123789m 456s 999p 33z => below-minimum
123m 456789s 999p 33z => below-minimum
123m 456p 789s 999p 33z => below-minimum
123456678m 999p 33z => below-minimum
111m [444m] 777m 789s 33z => below-minimum
111m 456789m 789s 33z => below-minimum
[222m] 234p 234s 999p 33z => below-minimum

## mixed-outside-hand, pure-outside-hand, mixed-terminals
123p 789s 999p 33z 123m => mixed-outside-hand 2
123p [789s] 999p 55z 123m => mixed-outside-hand 1
123p 789s 999p 11s 123m => pure-outside-hand 3
123p [789s] 999p 11s 123m => pure-outside-hand 2
123p 789s 999p 22s 123m => below-minimum
111m [999p] [999s] 444z 33z => mixed-terminals 2, all-pungs 2
111m [999p] [999s] 111s 55z => mixed-terminals 2, all-pungs 2
1199m 1199p 11s 3355z => mixed-terminals 2, seven-pairs 2
111m [999p] [888s] 444z 33z => all-pungs 2
111m [999p] [999s] 111s 99m | -all-terminals => all-pungs 2
333z 444z [555z] [666z] 11z | -all-honours => all-pungs 2, dragon-pung 2

## all-pungs, three-concealed-pungs, three-kongs
222p 777s 999p 33z 234m => three-concealed-pungs 2
222p (7777s) 999p 33z [234m] => three-concealed-pungs 2
234m 222p 33z 777s 999p => below-minimum
234m 222p 33z 777s 999p | self => three-concealed-pungs 2, concealed-self-draw 1
222m 444p 33z 666s 888s => all-pungs 2, three-concealed-pungs 2
222m 444p 666s 888s 33z | -four-concealed-pungs -four-concealed-pungs-pair-wait => all-pungs 2, three-concealed-pungs 2
[2222p] [7777s] (9999p) 33z 234m => three-kongs 2
[2222p] [777s] (9999p) 33z 234m => below-minimum
[2222p] [7777s] (9999p) [3333m] 33z | -four-kongs => three-kongs 2, all-pungs 2

## small-three-dragons
567p 555z [666z] 77z 234m => small-three-dragons 2, dragon-pung 2
567p 555z [444z] 77z 234m => dragon-pung 1

## half-flush, full-flush
234678m 999m 444z 33z => half-flush 3
234678m [999m] 444z 33z => half-flush 2
234567m 999m 111m 55m | win=7m => full-flush 6
234678m [999m] 111m 55m => full-flush 5
234678m [999m] 111m 55p => below-minimum
224477m 11335566z => seven-pairs 2, half-flush 3

## humanly, blessing-of-man | first-turn
567p 789s 999p 33z 234m => below-minimum
567p 789s 999p 33z 234m | +blessing-of-man => humanly 5 | tier=mangan net=[0,8000,-8000,0]
567p 789s 123s 33z 234m | +blessing-of-man indicators=2z => humanly 5
567p 789s 123s 33z 234m | +blessing-of-man indicators=2z1m => humanly 5 | total=5
567p 789s 123s 33z 234m | +blessing-of-man indicators=2z12m => pinfu 1, dora 4
567p 789s 999p 33z 234m | +blessing-of-man indicators=88p => humanly 5
19m 19p 19s 12345677z | +blessing-of-man win=1m => thirteen-orphans 13
567p 789s 999p 33z 234m | +blessing-of-man self -earthly => concealed-self-draw 1
567p 789s 999p 33z 234m | +blessing-of-man house={minimum:6} => below-minimum
## humanly
567p 789s 999p 33z 234m | +blessing-of-man => below-minimum

## dora, ura-dora, red-five | declared-ready => riichi 1
567p 789s 999p 33z 234m | indicators=1m => dora 1
567p 789s 999p 33z 234m | indicators=11m2z => dora 4
567p 789s (9999p) 33z 234m | indicators=8p => dora 4
567p 123s 999p 11z 234m | indicators=9s4z => dora 3
567p 789s 999p 55z 234m | indicators=7z => dora 2
567p 789s 999p 55z 234m | indicators=4z => nothing
567p 789s 999p 33z 234m | indicators=0p => dora 1
567p 789s 999p 33z 234m | indicators=1z hiddenIndicators=8p => ura-dora 3
067p 789s 999p 33z 340m => red-five 2 | reading.winningTile=0m
067p 789s 999p 33z 340m | win=5m indicators=4p => red-five 2, dora 1
(5555p) 789s 999p 33z 234m => red-five 1
(0555p) 789s 999p 33z 234m => red-five 1
567p 789s 999p 33z 340m | indicators=4m +no-red-fives => dora 1 | reading.winningTile=5m
067p 789s 999p 33z 234m | indicators=0p +no-red-fives => dora 1
## dora, ura-dora, red-five
067p 789s 999p 33z 234m | indicators=8p => dora 3, red-five 1 | below-minimum have=0
067p 789s 999p 33z 234m | declared-ready indicators=8p hiddenIndicators=8p house={minimum:2} => riichi 1, dora 3, ura-dora 3, red-five 1 | below-minimum have=1
567p 789s 999p 33z 234m | declared-ready -riichi hiddenIndicators=8p => ura-dora 3 | below-minimum have=0

## cap, no-counted-yakuman | declared-ready self indicators=888m => riichi 1, concealed-self-draw 1, full-flush 6, dora 9
234567m 999m 111m 55m | win=7m => nothing | total=13 uncapped=17 tier=yakuman net=[-16000,32000,-8000,-8000]
234567m 999m 111m 55m | win=7m +no-counted-yakuman => nothing | total=12 tier=sanbaiman
`;
