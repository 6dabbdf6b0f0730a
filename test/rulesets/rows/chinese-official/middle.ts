export const middle = `
## pure-straight
123789p 567s 55z [456p] | win=9p => pure-straight 16, one-voided-suit 1

## three-suited-terminal-chows
55m 123789p 123789s => three-suited-terminal-chows 16, concealed 2
123789p 123s 11z [789s] => outside-hand 4, mixed-double-chow 2, two-terminal-chows 1, one-voided-suit 1, single-wait 1 // a tie
123789m 11p 123789s | win=7s robbing-kong => robbing-kong 8, outside-hand 4, concealed 2, all-chows 2, mixed-double-chow 2, two-terminal-chows 1, edge-wait 1 // a tie
123789m 123789p 55s | win=9p self => three-suited-terminal-chows 16, fully-concealed 4
12355789m 123789p | win=9m self => fully-concealed 4, all-chows 2, mixed-double-chow 2, two-terminal-chows 1, one-voided-suit 1 // a tie
55m [123p] [789s] [123s] [789s] => melded-hand 6, all-chows 2, pure-double-chow 1, mixed-double-chow 1, two-terminal-chows 1
55m 123789p 123789s | -all-chows => three-suited-terminal-chows 16, concealed 2

## pure-shifted-chows
55566777889m [444m] | win=5m => full-flush 24, pure-shifted-chows 16
234m 678p 456s 44z [345m] | win=2m => chicken-hand 8
88m 234456678p 789s => pure-shifted-chows 16, concealed 2, all-chows 2

## all-fives
345m 45556p [345s] [567s] => all-fives 16, mixed-shifted-chows 6, all-chows 2, mixed-double-chow 1
567m 555666777p 55s => pure-triple-chow 24, all-fives 16, concealed 2, all-chows 2, mixed-double-chow 1, single-wait 1
55s [567s] [555m] [456s] [567p] | -all-simples => all-fives 16, melded-hand 6, tile-hog 2, mixed-double-chow 1
5555m 5555p 55s 1122z => seven-pairs 24, tile-hog 4

## triple-pung
22244m 222666p 222s | win=4m => four-concealed-pungs 64, all-even-pungs 24, triple-pung 16

## three-concealed-pungs
111999m 111999p 99s | win=1p => all-terminals 64, three-concealed-pungs 16, concealed 2
33444555666p [123p] | win=3p => full-flush 24, pure-shifted-pungs 24, three-concealed-pungs 16
22555777788889m | win=8m => full-flush 24, three-concealed-pungs 16, concealed 2, tile-hog 4

## lesser-honours-and-knitted
14m 369p 258s 234567z | win=9p => lesser-honours-and-knitted 12
258m 69p 147s 134567z | win=4z => lesser-honours-and-knitted 12

## knitted-straight
258m 369p 147s 55z [123p] | win=7s => knitted-straight 12
258m 369p 147s 12457z | win=4s => lesser-honours-and-knitted 12, knitted-straight 12

## upper-four
99m 789p [777s] [888s] [678m] | win=7p => upper-four 12, edge-wait 1
667799m 8899p 6699s | win=6m => seven-pairs 24, upper-four 12

## lower-four
123p 11333s [234m] [222s] => lower-four 12
112244m 223344p 11s | win=4p => seven-pairs 24, lower-four 12
44m 234s [444p] [123m] [234m] => lower-four 12, mixed-double-chow 1

## big-three-winds
33366z (4444z) [111m] (1111z) | win=3z => mixed-terminals 32, big-three-winds 12, half-flush 6, two-concealed-kongs 6, round-wind 2
333p 11s 111444z (3333z) | win=1s self => four-concealed-pungs 64, big-three-winds 12, round-wind 2, concealed-kong 2, one-voided-suit 1, single-wait 1, self-draw 1
77z (2222z) [5555z] (4444z) (3333z) => four-kongs 88, all-honours 64, three-concealed-pungs 16, big-three-winds 12, dragon-pung 2, seat-wind 2

## mixed-straight
456m 122334p 789s 33z | win=6m => mixed-straight 8, concealed 2
123m 234p 456s 44z [789m] | win=1m => two-terminal-chows 1 | below-minimum
22s [789p] [456p] [123m] [456s] | self => mixed-straight 8, all-chows 2, mixed-double-chow 1, single-wait 1, self-draw 1 // a tie

## reversible-tiles
456s 55z [222s] [345p] [123p] | win=4s => reversible-tiles 8

## mixed-triple-chow
789m 678p 678s 44z [678m] | win=6s => mixed-triple-chow 8
445566m 445566p 55s | win=4m => seven-pairs 24, middle-tiles 24

## mixed-shifted-pungs
789m 666p 888s 44z [777m] | win=8s => mixed-shifted-pungs 8, tile-hog 2
88899s [999p] [666p] [777m] => upper-four 12, mixed-shifted-pungs 8, all-pungs 6, terminal-pung 1

## chicken-hand
234m 123p 567s 44z [678m] | win=7s => chicken-hand 8
555m 678p 345s 44z [234m] | win=7p => closed-wait 1 | below-minimum
234m 678p 345s 44z [888m] | win=2m bonus=12f => chicken-hand 8, flower 2
234m 678p 345s 44z [888m] | win=2m bonus=12f house={minimum:9} => chicken-hand 8, flower 2 | below-minimum have=8

## last-tile-draw
888m 123p 567s 44z [456m] | win=8m self last-tile => last-tile-draw 8

## last-tile-claim
234m 789p 222s 44z [123m] | win=9p last-tile => last-tile-claim 8

## replacement-win
77p (3333z) [2222s] [9999m] [8888p] | self kong-replacement => four-kongs 88, replacement-win 8, terminal-pung 2
14777m 369p 258s [6666m] | win=1m self kong-replacement flower-replacement bonus=1f => knitted-straight 12, melded-kong 1, no-honours 1, self-draw 1, flower 1

## robbing-kong
28m 147p 36s 1234567z | win=8m robbing-kong => greater-honours-and-knitted 24, robbing-kong 8
19m 19p 19s 12345667z | win=1p robbing-kong last-copy => thirteen-orphans 88, robbing-kong 8

## all-pungs
888m 888p 11z [222s] [777s] | win=8m => all-pungs 6, double-pung 2
345m 234p 666s 44z [789m] | win=5m => chicken-hand 8

## half-flush
112233778899s 55z | win=1s => seven-pairs 24, half-flush 6

## mixed-shifted-chows
789p 88s [567s] [456s] [678m] | win=9p => mixed-shifted-chows 6, all-chows 2
567m 345p 456s 44z [234m] => mixed-shifted-chows 6, short-straight 1, single-wait 1

## all-types
44m 3366p 77s 223366z | win=7s => seven-pairs 24, all-types 6
11m 4488p 116699s 66z | win=6s => seven-pairs 24
99p 223377s 225577z | win=3s => seven-pairs 24, one-voided-suit 1

## melded-hand
22p [123s] [678s] [789m] [234s] => melded-hand 6, all-chows 2
55m [123p] [789p] [789s] [123s] | self => three-suited-terminal-chows 16, single-wait 1, self-draw 1

## two-concealed-kongs
99s (3333s) [678s] (2222s) [456s] => full-flush 24, two-concealed-kongs 6, single-wait 1
666p 66s (6666m) (4444s) [555s] | win=6p => middle-tiles 24, all-pungs 6, two-concealed-kongs 6, double-pung 2

## two-dragon-pungs
11z [222p] [555z] [666z] [789s] => melded-hand 6, two-dragon-pungs 6, one-voided-suit 1
147m 258p 69s 123467z | win=2p => lesser-honours-and-knitted 12
22666777z [333z] [111m] => mixed-terminals 32, half-flush 6, two-dragon-pungs 6
`;
