// Most breakdowns of the fan were counted by the naive scorer in test/chinese-official, which shares nothing with the engine.

import type { Table } from "../../table.js";
import { high } from "./high.js";
import { low } from "./low.js";
import { middle } from "./middle.js";
import { variants } from "./variants.js";

const table = `
## minimum, tiles
123567m 44z [888m] [777z] | win=1m => half-flush 6, dragon-pung 2 | unit=points
123567m 44z [888m] [333z] | win=1m bonus=12345678f => half-flush 6, terminal-pung 1, flower 8 | below-minimum have=7 need=8
123567m 44z [888m] [777z] | win=1m bonus=1a => tile-not-in-set

## payments
123567m 44z [888m] [777z] | win=1m bonus=1f => half-flush 6, dragon-pung 2, flower 1 | net=[-8,33,-17,-8]
123567m 44z [888m] [777z] | win=1m self seat=east => half-flush 6, dragon-pung 2, self-draw 1 | net=[51,-17,-17,-17]
falseWin {seat:south, from:west, cause:below-minimum} => net=[10,-30,10,10]
falseWin {seat:south, from:west, cause:not-a-winning-hand} => net=[20,-60,20,20]
falseWin {seat:south, from:west} => bad-input

## play
ledger {players:[a,b,c,d], entries:[{type:false-win, player:b, from:a, cause:below-minimum}, {type:win, from:a, winners:[{player:b, total:25}]}]} => impossible-context
nextHand {round:east, dealerNumber:2, dealerStreak:0} {winners:[east]} => dealerNumber=3 dealerStreak=0
nextHand {round:south, dealerNumber:4, dealerStreak:0} {winners:[]} => round=west dealerNumber=1

## game
// Table points are in twelfths.
game abcd: c pays a 30; d pays b 10 => standings=[[a,1,30,48],[b,2,10,24],[d,3,-10,12],[c,4,-30,0]]
game abcd: b wins 8 from c => standings=[[b,1,32,48],[a,2,-8,18],[d,2,-8,18],[c,4,-16,0]]
game abcd: b wins 8 from c | house={stake:10} => standings=[[b,1,320,48],[a,2,-80,18],[d,2,-80,18],[c,4,-160,0]]
game abcd => standings=[[a,1,0,21],[b,1,0,21],[c,1,0,21],[d,1,0,21]]
game abcd: draw ×4 => seats={a:east,b:south,c:west,d:north}
game abcd: draw ×15 => finished=false
game abcd: draw ×16 => ending=last-round

## pool
123m 234m 345m 456m 55z => four-pure-shifted-chows 32, half-flush 6, concealed 2, single-wait 1
567m 456p 345678s 55z | win=3s => mixed-shifted-chows 6, concealed 2, short-straight 1
222555m 55z [222p] [555p] => all-pungs 6, double-pung 4, two-concealed-pungs 2, one-voided-suit 1, single-wait 1

## sole-wait
445566m 22777789s | win=8s => concealed 2, tile-hog 2, no-honours 1, pure-double-chow 1, one-voided-suit 1 | below-minimum
258m 147s 123369p 88s | win=2p => knitted-straight 12, concealed 2, all-chows 2, closed-wait 1
258m 147s 369p 88s [234p] | win=9p => knitted-straight 12, all-chows 2
`;

export default {
  cases: high + middle + low + variants + table,
  harmless: {
    "Nine Gates is a full flush, which is only tested first because it is quicker.": [
      "conditions/nine-gates/all/full-flush dropped",
    ],
    "Every group of this shape is of that kind.": [
      "patterns/seven-shifted-pairs/when/linked/kind dropped",
      "patterns/knitted-straight/when/any/1/groups/kind dropped",
    ],
    "Only the standard shape has two pungs.": ["patterns/small-{four-winds,three-dragons}/appliesTo dropped"],
    "Chows of 123 and 789 hold no 5.": ["patterns/*-terminal-chows/when/all/0/groups/kind dropped"],
    "There is only one kong.": ["patterns/melded-kong/when/all/1/is dropped"],
    "The only bonus tiles are flowers.": ["patterns/flower/each/tiles becomes bonus"],
    "The variant replaces every hit anyway.": ["variants/nine-gates-no-terminal-pung/*/replacesOne dropped"],
    "A place with no bonus has 0.": ["game/places/3 dropped"],
    "The hand has one suit.": ["patterns/pure-terminal-chows/each/suits dropped"],
    "Its only suit tiles are terminals.": ["patterns/mixed-terminals/when/all/1/tiles becomes suited"],
    "Pungs of one number are of different suits.": ["patterns/{triple,double}-pung/each/suits dropped"],
    "If one of two kongs is claimed, one is not.": [
      "patterns/concealed-and-melded-kongs/when/all/1/groups/claimed becomes false",
    ],
  },
} satisfies Table;
