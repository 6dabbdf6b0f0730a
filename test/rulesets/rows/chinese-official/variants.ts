export const variants = `
## changing-seats | +changing-seats
game abcd => seats={a:east,b:south,c:west,d:north}
game abcd: draw ×4 => round=south seats={b:east,a:south,d:west,c:north}
game abcd: draw ×5 => round=south seats={a:east,d:south,c:west,b:north}
game abcd: draw ×8 => round=west seats={c:east,d:south,b:west,a:north}
game abcd: draw ×12 => round=north seats={d:east,c:south,a:west,b:north}

## higher-kongs
44p 888s [666m] (2222m) [4444s] | +higher-kongs => all-even-pungs 24, concealed-and-melded-kongs 6
99s (3333s) [678s] (2222s) [456s] | +higher-kongs => full-flush 24, two-concealed-kongs 8, single-wait 1

## fully-concealed-always
28m 47p 369s 1234567z | win=4z self +fully-concealed-always => greater-honours-and-knitted 24, fully-concealed 4
888m 666p 22244488s | win=8m self +fully-concealed-always => four-concealed-pungs 64, all-even-pungs 24, fully-concealed 4
19m 19p 19s 12234567z | win=9s +fully-concealed-always => thirteen-orphans 88
11999s [999m] [111m] [111p] | self +fully-concealed-always => all-terminals 64, self-draw 1

## all-green-half-flush
223344s 66z [234s] [234s] | win=2s +all-green-half-flush => all-green 88, quadruple-chow 48, half-flush 6

## all-terminals-double-pung
99p [9999m] [9999s] (1111m) [1111s] | +all-terminals-double-pung => four-kongs 88, all-terminals 64, double-pung 4
11999s [999m] [111m] [111p] | self +all-terminals-double-pung => all-terminals 64, double-pung 4, self-draw 1

## nine-gates-no-terminal-pung
11123456778999m | win=7m +nine-gates-no-terminal-pung => nine-gates 88, short-straight 1
11123455678999m | win=5m +nine-gates-no-terminal-pung => nine-gates 88, two-concealed-pungs 2
11123456778999m | win=7m +nine-gates-no-terminal-pung -full-flush => nine-gates 88, short-straight 1

## live-waits
19m 19p 19s 12234567z | win=9s +live-waits => thirteen-orphans 88
777m 78999p 678s [6666p] | win=9p +live-waits => upper-four 12, melded-kong 1, single-wait 1
12334588899s [666s] | +live-waits => full-flush 24
123m 44445677s [777z] => dragon-pung 2, tile-hog 2, one-voided-suit 1 | below-minimum
123m 44445677s [777z] | +live-waits => dragon-pung 2, tile-hog 2, one-voided-suit 1, single-wait 1 | below-minimum

## no-wait-beside-a-knit | +no-wait-beside-a-knit
// The knit holds a 3 of dots and a 7 of bamboo, but no 2 or 7 of dots.
258m 147s 369p 55z [123m] | win=5z => knitted-straight 12, single-wait 1
258m 147s 369p 77s [123m] | win=7s => knitted-straight 12, all-chows 2
258m 147s 369p 55z 123p => knitted-straight 12, concealed 2
258m 147s 369p 55z 243p => knitted-straight 12, concealed 2
258m 147s 369p 55z 132p => knitted-straight 12, concealed 2, closed-wait 1
258m 147s 369p 55z 897p => knitted-straight 12, concealed 2, edge-wait 1
258m 147s 369p 55z 123m => knitted-straight 12, concealed 2, edge-wait 1
// With no knit, the wait must still be sole.
1112p 3p [555z] [678s] [345m] => dragon-pung 2 | below-minimum
1113p 2p [555z] [678s] [345m] => dragon-pung 2 | below-minimum
23455p [555z] [678s] [345m] => dragon-pung 2 | below-minimum
777m 78999p 678s [6666p] | win=9p +live-waits => upper-four 12, melded-kong 1, single-wait 1
`;
