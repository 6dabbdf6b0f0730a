export const high = `
## big-four-winds
22233344455z [111z] => big-four-winds 88, all-honours 64, three-concealed-pungs 16, single-wait 1
22233344455z [111z] | -all-honours => big-four-winds 88, three-concealed-pungs 16, outside-hand 4, single-wait 1

## big-three-dragons
11p (7777z) (2222p) [5555z] [6666z] => big-three-dragons 88, four-kongs 88, half-flush 6, two-concealed-pungs 2
33555666777z [4444z] | win=5z => big-three-dragons 88, all-honours 64, two-concealed-pungs 2, melded-kong 1

## all-green
223344s 66z [234s] [234s] | win=2s => all-green 88, quadruple-chow 48

## nine-gates
11123456778999m | win=7m => nine-gates 88, short-straight 1
11123455678999m | win=1m => full-flush 24, concealed 2, terminal-pung 2
11123445678999m => full-flush 24, concealed 2, short-straight 1, terminal-pung 1
11123456778999p | win=7p => nine-gates 88, short-straight 1
11123445678999p | win=1p self => full-flush 24, fully-concealed 4, short-straight 1, terminal-pung 1
11123455678999p => full-flush 24, concealed 2, terminal-pung 2
11123445678999s | win=4s => nine-gates 88, short-straight 1
11123455678999s | win=1s => full-flush 24, concealed 2, terminal-pung 2
11123455678999s => full-flush 24, concealed 2, terminal-pung 2
11123456778999m | win=7m -full-flush => nine-gates 88, short-straight 1
23455678999m [111m] | win=5m => full-flush 24, terminal-pung 2

## four-kongs
99p [9999m] [9999s] (1111m) [1111s] => four-kongs 88, all-terminals 64
11999s [999m] [111m] [111p] | self => all-terminals 64, self-draw 1
11m [5555m] [8888m] [2222m] (7777m) => four-kongs 88, full-flush 24

## seven-shifted-pairs
33445566778899p | win=6p => seven-shifted-pairs 88
33445566778899p | win=6p -seven-pairs => seven-shifted-pairs 88
33445566778899p | win=6p -full-flush => seven-shifted-pairs 88
22334455667788p | win=5p -seven-pairs => seven-shifted-pairs 88, all-simples 2

## thirteen-orphans
19m 19p 19s 12234567z | win=9s => thirteen-orphans 88

## all-terminals
99p [9999m] [9999s] (1111m) [1111s] => four-kongs 88, all-terminals 64

## small-four-winds
11122z [111m] [333z] [444z] | win=1z => small-four-winds 64, mixed-terminals 32, half-flush 6, round-wind 2
11122z (4444z) [3333z] (5555z) | win=1z => small-four-winds 64, all-honours 64, three-kongs 32, dragon-pung 2, round-wind 2, two-concealed-pungs 2
111s 33z [1111p] [1111m] [4444z] | win=1s => three-kongs 32, mixed-terminals 32, triple-pung 16
11122z [111m] [333z] [444z] | win=1z -mixed-terminals => small-four-winds 64, all-pungs 6, half-flush 6, outside-hand 4, round-wind 2

## small-three-dragons
55777z [333z] [666z] [444z] => small-three-dragons 64, all-honours 64
222s 66z [888p] [777z] [333m] | win=2s self => all-pungs 6, dragon-pung 2, self-draw 1
55777z [333z] [666z] [444z] | -two-dragon-pungs => small-three-dragons 64, all-honours 64

## all-honours
55777z [333z] [666z] [444z] => small-three-dragons 64, all-honours 64

## four-concealed-pungs
888m 44466p 222666s | win=6p => four-concealed-pungs 64, all-even-pungs 24
888m 666p 22244488s | win=8m self => four-concealed-pungs 64, all-even-pungs 24, self-draw 1
555666m 222p 11s 555z | win=1s => four-concealed-pungs 64, dragon-pung 2, single-wait 1

## pure-terminal-chows
11223355789m [789m] => pure-terminal-chows 64
11223355778899s | win=1s self => pure-terminal-chows 64, fully-concealed 4
112233778899p 55s | win=8p => seven-pairs 24, one-voided-suit 1, no-honours 1
11223355789m [789m] | -full-flush -all-chows => pure-terminal-chows 64

## quadruple-chow
223344s 66z [234s] [234s] | win=2s => all-green 88, quadruple-chow 48

## four-pure-shifted-pungs
11p (6666p) [3333p] [4444p] [5555p] => four-kongs 88, four-pure-shifted-pungs 48, full-flush 24
33355599m (2222m) [4444m] | win=5m => four-pure-shifted-pungs 48, full-flush 24, concealed-and-melded-kongs 5, two-concealed-pungs 2
444m 44777p 555666s | win=7p self => four-concealed-pungs 64, all-simples 2, self-draw 1

## four-pure-shifted-chows
344555667s 11z [678s] | win=4s => four-pure-shifted-chows 32, half-flush 6
123345567789m 55z | win=7m => four-pure-shifted-chows 32, half-flush 6, concealed 2
567m 123p 789s 44z [345m] | win=1p => chicken-hand 8

## three-kongs
45556m [5555p] [4444s] (6666p) | win=4m => three-kongs 32, middle-tiles 24
999m 99s (1111m) [9999p] [1111p] | win=9m => all-terminals 64, three-kongs 32

## mixed-terminals
11p 999s [111z] [111m] [3333z] => mixed-terminals 32, round-wind 2, melded-kong 1
11m 112233445577z | win=2z => mixed-terminals 32, seven-pairs 24, half-flush 6
99m 11p 9999s 555566z | win=9s => mixed-terminals 32, seven-pairs 24, tile-hog 4

## seven-pairs
5566m 227788p 55s 33z => seven-pairs 24

## greater-honours-and-knitted
14m 39p 258s 1234567z | win=9p => greater-honours-and-knitted 24
147m 258p 36s 123456z | win=6s => lesser-honours-and-knitted 12
14m 39p 258s 1234567z | win=9p -lesser-honours-and-knitted => greater-honours-and-knitted 24

## all-even-pungs
888m 44466p 222666s | win=6p => four-concealed-pungs 64, all-even-pungs 24
22m 226688p 224488s | win=8p => seven-pairs 24, all-simples 2
888m 44466p 222666s | win=6p -all-simples => four-concealed-pungs 64, all-even-pungs 24

## full-flush
12334588899s [666s] => full-flush 24
11223344778899p | win=2p => seven-pairs 24, full-flush 24

## pure-triple-chow
66z [234s] [234s] [666s] [234s] => all-green 88, pure-triple-chow 24, melded-hand 6
44m 456s [456s] [456p] [456s] | win=4s => pure-triple-chow 24, middle-tiles 24, all-chows 2, mixed-double-chow 1

## pure-shifted-pungs
555666m 44p 567s [777m] | win=6m => pure-shifted-pungs 24, all-simples 2

## upper-tiles
99m 778899p 778899s | win=7p => seven-pairs 24, upper-tiles 24
778899m 77p 778899s | win=8s => seven-pairs 24, upper-tiles 24
99m 778899p 778899s | win=7p -upper-four => seven-pairs 24, upper-tiles 24

## middle-tiles
45556m [5555p] [4444s] (6666p) | win=4m => three-kongs 32, middle-tiles 24
445566m 66p 445566s | win=5s => seven-pairs 24, middle-tiles 24
45556m [5555p] [4444s] (6666p) | win=4m -all-simples => three-kongs 32, middle-tiles 24

## lower-tiles
1122m 112233p 2233s | win=2m => seven-pairs 24, lower-tiles 24
1122m 112233p 2233s | win=2m -lower-four => seven-pairs 24, lower-tiles 24
`;
