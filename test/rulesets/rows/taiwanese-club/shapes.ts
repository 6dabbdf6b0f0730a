import { NO_ORPHANS } from "../shared/seventeen-tiles.js";

export const SHAPES = `
## nico-nico, nico-one-quad, nico-two-quads => base 5, nico-nico 40, single-wait 2
1144m 2277p 3399s 888m 44z => nothing
1199m 1199p 1155s 888m 44z => nothing // six groups with a 1, 9 or honour are no outside hand
1111m 2277p 3399s 888m 44z => nico-one-quad 10
1111m 7777p 3399s 888m 44z => nico-two-quads 25
1111m 7777p 9999s 888m 44z => nico-two-quads 25
1144m 2277p 3399s 888m 44z | self => self-draw 1
1144m 2277p 3399s 222z 44z | round=south => wind-pung 1, seat-wind 1, round-wind 1
1144m 2277p 3399s 555z 44z => dragon-pung 2, five-families 10
2244m 2277p 3366s 888m 55p => all-simples 5
1144m 2277p 3399m 888m 55p => two-suits 5
111m 2222m 4455m 7777m 88m => nico-two-quads 25, full-flush 90
666z 22445577889911s => half-flush 30, jade 20, dragon-pung 2
777z 22445577889911m => half-flush 30, ruby 20, dragon-pung 2
555z 22445577889911p => half-flush 30, diamond 20, dragon-pung 2
555z 22445577889911m => half-flush 30, sapphire 20, dragon-pung 2
1111z 223344z 555z 6677z => all-honours 90, dragon-pung 2, nico-one-quad 10
1111z 223344z 555z 6677z | +old-all-honours => old-all-honours 140, dragon-pung 2, nico-one-quad 10
1144m 2277p 3399s 888m 55p | +minor-rows => no-flowers-or-honours 5
1144m 2277p 3399s 888m 55p | +minor-rows bonus=1f => no-honours 1, flower 1

## nico-nico, two-pair-wait
1144m 2277p 3399s 44z 888m => base 5, nico-nico 40, false-single-wait 2
1144m 2277p 3399s [888m] 44z => not-a-winning-hand

## thirteen-orphans, sixteen-orphans => base 5
19m 19p 19s 1234567z 7z 456m => thirteen-orphans 90, false-single-wait 2 // not an open wait, which needs sets and a pair
19m 19p 19s 1134567z 222z 2z | round=south self => thirteen-orphans 90, self-draw 1, single-wait 2
19m 19p 19s 1123467z 555z 5z | self => thirteen-orphans 90, self-draw 1, single-wait 2
147m 258p 369s 12345677z => sixteen-orphans 50, false-single-wait 2
159m 169p 149s 11234567z | bonus=2f => sixteen-orphans 50, single-wait 2, flower 1, seat-flower 1
${NO_ORPHANS}
## seven-flowers, eight-flowers, flower-win | self round=north => base 5
1358m 2479p 1469s 1234z | bonus=123456f win=7f house={minimum:99} => seven-flowers 20
1358m 2479p 1469s 1234z | bonus=1234567f win=8f house={minimum:99} => eight-flowers 40
1358m 2479p 1469s 1234z | bonus=123456f win=7f seat=east => seven-flowers 20, dealer 1 | net=[78,-26,-26,-26]
1358m 2479p 1469s 1234z | bonus=123456f win=7f seat=east dealerStreak=1 => seven-flowers 20, dealer-streak 3
1358m 2479p 1469s 1234z | bonus=12345f win=7f => not-a-winning-hand
1358m 2479p 1469s 1234z | bonus=123456f win=7f from=west => impossible-context
`;
