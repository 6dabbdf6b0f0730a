export const low = `
## concealed-and-melded-kongs
44p 888s [666m] (2222m) [4444s] => all-even-pungs 24, concealed-and-melded-kongs 5

## outside-hand
111222333p 66z [123p] | win=1p => quadruple-chow 48, half-flush 6, outside-hand 4
4466m 11p 1199s 3344z => seven-pairs 24
777888999m 789p 44z | win=8m => pure-triple-chow 24, outside-hand 4, concealed 2, mixed-double-chow 1, one-voided-suit 1

## fully-concealed
147m 123369p 258s 55z | win=1p self => knitted-straight 12, fully-concealed 4
11223355778899m | self => pure-terminal-chows 64, fully-concealed 4
11123445678999m | win=4m self => nine-gates 88, short-straight 1, self-draw 1

## two-melded-kongs
666m 44p 888s [8888p] [4444m] | win=6m => all-even-pungs 24, two-melded-kongs 4, double-pung 2

## last-copy
234s 66z [234s] [234s] [234s] | win=4s => all-green 88, quadruple-chow 48, last-copy 4
147m 258p 36s 123467z | win=4m last-copy => lesser-honours-and-knitted 12, last-copy 4
567m 888p 789s 44z [678m] | win=7m => chicken-hand 8

## dragon-pung
369m 23358p 147s [555z] | win=6m => knitted-straight 12, dragon-pung 2
999m 33777z [444z] [111p] => mixed-terminals 32, dragon-pung 2, one-voided-suit 1

## round-wind
258m 369p 147s 11144z | win=1z self => knitted-straight 12, fully-concealed 4, round-wind 2
555m 111p 444s 11122z | win=1p self => four-concealed-pungs 64, round-wind 2, terminal-pung 1, self-draw 1

## seat-wind
369m 147p 258s 33z [222z] | win=5s => knitted-straight 12, seat-wind 2
33z (1111s) [4444z] [5555s] [2222z] => four-kongs 88, half-flush 6, seat-wind 2, terminal-pung 2

## concealed
55m 123789p 123789s => three-suited-terminal-chows 16, concealed 2

## all-chows
22p [123s] [678s] [789m] [234s] => melded-hand 6, all-chows 2
66m 456p 444555666s | win=4s => pure-triple-chow 24, middle-tiles 24, concealed 2, all-chows 2, mixed-double-chow 1
36779m 258p 147s [234m] | win=3m => knitted-straight 12, all-chows 2
147m 258p 36889s [888m] | win=6s => knitted-straight 12, no-honours 1

## tile-hog
444477m 2233p 11s 55z | win=2p => seven-pairs 24, tile-hog 2
99m 2222p 3333s 2244z | win=2p => seven-pairs 24, tile-hog 4
369m 258p 14447s [234s] | win=2p => knitted-straight 12, all-chows 2, tile-hog 2
11233445s [234s] [234s] | win=2s => full-flush 24, pure-triple-chow 24, all-chows 2, tile-hog 4

## double-pung
888m 888p 11z [222s] [777s] | win=8m => all-pungs 6, double-pung 2
222m 22s [444s] [666p] [444m] | win=2m => all-even-pungs 24, double-pung 2

## two-concealed-pungs
22666m 888p 222s [444s] => all-even-pungs 24, two-concealed-pungs 2
555666777m 234s 77z | win=7m => pure-shifted-pungs 24, concealed 2, two-concealed-pungs 2, one-voided-suit 1
33344556666777m | win=3m => full-flush 24, concealed 2, tile-hog 2, two-concealed-pungs 2, all-simples 2

## concealed-kong
111m 99p [999s] [111s] (9999m) | win=1m => all-terminals 64, concealed-kong 2
88m (2222p) (6666s) (8888s) (4444p) => four-kongs 88, four-concealed-pungs 64, all-even-pungs 24

## all-simples
223344m 55p 223344s | win=5p => seven-pairs 24, all-simples 2

## pure-double-chow
22234566789m [789m] | win=3m => full-flush 24, pure-double-chow 1
234m 55z [234m] [234m] [234m] | -quadruple-chow -pure-triple-chow => half-flush 6, tile-hog 6, pure-double-chow 2, single-wait 1

## mixed-double-chow
677889m 77789p [777s] | win=9m => upper-four 12, mixed-double-chow 1
223344m 44z [777z] [888m] | -pure-double-chow => half-flush 6, dragon-pung 2, single-wait 1
234m 234p 55z [234m] [234p] | -pure-double-chow => mixed-double-chow 2, one-voided-suit 1, single-wait 1 | below-minimum

## short-straight
11123456778999m | win=7m => nine-gates 88, short-straight 1
456m 234p 567s 44z [789m] | win=5s self => short-straight 1, self-draw 1 | below-minimum
234567m 55z [234m] [567m] | -pure-double-chow => half-flush 6, short-straight 2, single-wait 1

## two-terminal-chows
33788889m [123m] [777m] | win=8m => full-flush 24, tile-hog 4, two-terminal-chows 1
123789m 55z [123m] [789m] | -pure-double-chow => half-flush 6, outside-hand 4, two-terminal-chows 2, single-wait 1

## terminal-pung
258m 147p 369s 33z [444z] | win=3s => knitted-straight 12, terminal-pung 1
44p [555p] [456m] [222z] [777s] => melded-hand 6, seat-wind 2
88p [1111s] [9999s] [3333z] (7777m) => four-kongs 88, terminal-pung 3
88m 777p [666z] [666m] [111s] => all-pungs 6, dragon-pung 2, terminal-pung 1

## melded-kong
777m 78999p 678s [6666p] | win=9p => upper-four 12, melded-kong 1
888m 22p [2222m] [888s] [666s] | win=8m => all-even-pungs 24, double-pung 2, melded-kong 1

## one-voided-suit
223344m 223344p 55z | win=3m => seven-pairs 24, one-voided-suit 1

## no-honours
55m 1199p 22337799s | win=1p => seven-pairs 24, no-honours 1

## edge-wait
99m 789p [777s] [888s] [678m] | win=7p => upper-four 12, edge-wait 1

## closed-wait
11223355m [789m] [789m] | win=2m => pure-terminal-chows 64, closed-wait 1
44455667789p [333p] | win=6p => full-flush 24, short-straight 1

## single-wait
55789m [123m] [123m] [789m] | win=5m => pure-terminal-chows 64, single-wait 1
11223344556677m | win=3m => seven-shifted-pairs 88
147m 258p 369s 11z [345s] => knitted-straight 12, single-wait 1

## self-draw
28m 47p 369s 1234567z | win=4z self => greater-honours-and-knitted 24, self-draw 1

## flower
258m 47p 369s 123457z | win=4p bonus=12f => lesser-honours-and-knitted 12, flower 2
33p 456s [7777m] (3333s) [345m] | win=4s bonus=12f => concealed-and-melded-kongs 5, all-simples 2, flower 2 | below-minimum
`;
