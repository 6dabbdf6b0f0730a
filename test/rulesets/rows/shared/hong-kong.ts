// What holds at both Hong Kong tables.

import { rates } from "./rates.js";

export const RATES_AND_SHARES = `
## banded | +banded +shared-payment
${rates([1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64, 64, 64, 64], [2, 1])}
settle {total:3, seat:south, from:wall} => net=[-16,48,-16,-16]

## half-spicy | +half-spicy +shared-payment
${rates([1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 384], [2, 1])}

## full-spicy, discarder-pays-all | +full-spicy +discarder-pays-all
${rates([1, 2, 4, 8, 16, 32], [4, 0])}
settle {total:14, seat:south, from:wall} => net=[-16384,49152,-16384,-16384]

## decides
settle {total:3, seat:south, from:west} | +banded +half-spicy => bad-ruleset
settle {total:3, seat:south, from:west} | +banded +full-spicy => bad-ruleset
settle {total:3, seat:south, from:west} | +shared-payment +discarder-pays-all => bad-ruleset
`;

export const SHAPES_AND_PLAY = `
## seven-flowers, eight-flowers, flower-win | self
123m 456p 789s 1234z | bonus=123456f win=7f +seven-flowers => seven-flowers 3
123m 456p 789s 1234z | bonus=1234567f win=8f +seven-flowers +eight-flowers => eight-flowers 8
123m 456p 789s 1234z | bonus=12345f win=7f +seven-flowers +eight-flowers => not-a-winning-hand
123m 456p 789s 1234z | bonus=123456f win=7f => not-a-winning-hand
123m 456p 789s 1234z | bonus=1234567f win=8f => not-a-winning-hand

## tiles
222m 444p 666s [888s] 33z | bonus=1a => tile-not-in-set

## twelve-tile-liability | +twelve-tile-liability
33z [222m] (4444p) [666s] [888s@north] => all-pungs 3 | liable=north
33z [222m] (4444p) [666s] 888s => all-pungs 3 | liable=none
222m 33z (4444p) [666s] [888s@north] => all-pungs 3 | liable=none

## play, multiple-winners
resolveWinners {from:west, claimants:[south,east]} => result=[east]
resolveWinners {from:west, claimants:[south,east]} | +multiple-winners => result=[east,south]
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[east]} => dealerMoves=false dealerStreak=1
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[], kong:true} => dealerMoves=false
nextHand {round:east, dealerNumber:4, dealerStreak:2} {winners:[west]} => round=south dealerNumber=1 dealerStreak=0
`;

export const HARMLESS = {
  "With no flower in the set, these rows cannot hold.": [
    "variants/without-flowers/patch/patterns/{seat-flower,flower-set,seven-flowers,eight-flowers} *",
  ],
  "It changes only the row's description.": ["variants/four-alike-pairs/patch/{patterns,patterns/seven-pairs} dropped"],
  "Only the standard shape has a pung, and with no chow it has four.": [
    "patterns/{small-four-winds,small-three-dragons,all-pungs}/appliesTo dropped",
    "patterns/all-pungs/when/all/{1,1/groups/kind} dropped",
  ],
  "On the first turn the dealer can win only from the wall.": ["patterns/heavenly/when/all/self-drawn dropped"],
  "No tile of another suit completes 1112345678999.": ["patterns/nine-gates/when/all/full-flush dropped"],
  "Among terminals and honours, a suit tile is a terminal.": [
    "patterns/mixed-terminals/when/all/1/tiles becomes suited",
  ],
  "Flowers are the only bonus tiles here.": ["patterns/{no,seven,eight}-flowers/when/tiles becomes *"],
};
