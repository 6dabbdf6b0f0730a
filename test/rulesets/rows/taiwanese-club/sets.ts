// Five claimed melds leave a hand one reading, and lift it over the minimum.
const EXPOSED = "=> base 5, fully-exposed 15, single-wait 2";

export const HONOURS = `
## wind-pung, seat-wind, round-wind, dragon-pung ${EXPOSED}
99m [234m] [678p] [456s] [888s] [111p] => nothing | unit=tai net=[0,22,-22,0]
99m [234m] [678p] [456s] [333z] [444z] => wind-pung 2
11z [234m] [678p] [456s] [888s] [222z] => wind-pung 1, seat-wind 1
22z [234m] [678p] [456s] [888s] [111z] => wind-pung 1, round-wind 1
99m [234m] [678p] [456s] [555z] [666z] => dragon-pung 4

## small-three-winds, big-three-winds, small-four-winds, big-four-winds ${EXPOSED}
33z [234m] [678p] [456s] [111z] [222z] => small-three-winds 15, seat-wind 1, round-wind 1
55z [234m] [678p] [456m] [333z] [444z] => wind-pung 2
11z [234m] [678p] [456m] [333z] [555z] => wind-pung 1, dragon-pung 2
99m [234m] [678p] [222z] [333z] [444z] => big-three-winds 30, seat-wind 1
55z [234m] [678p] [222z] [333z] [444z] => big-three-winds 30, seat-wind 1
99m [234m] [678p] [555z] [333z] [444z] => wind-pung 2, dragon-pung 2
11z [234m] [678p] [222z] [333z] [444z] => small-four-winds 50, seat-wind 1
11z [234m] [678p] [222z] [333z] [444z] | -big-three-winds => small-four-winds 50, seat-wind 1
11z [234m] [678p] [555z] [333z] [444z] => small-three-winds 15, dragon-pung 2
99m [678p] [111z] [222z] [333z] [444z] => big-four-winds 60, seat-wind 1, round-wind 1
99m [678p] [555z] [222z] [333z] [444z] => big-three-winds 30, seat-wind 1, dragon-pung 2

## small-three-dragons, big-three-dragons ${EXPOSED}
77z [234m] [678p] [456s] [555z] [666z] => small-three-dragons 20
44z [234m] [678p] [456m] [555z] [666z] => dragon-pung 4
77z [234m] [678p] [456m] [555z] [333z] => dragon-pung 2, wind-pung 1
99m [234m] [678p] [555z] [666z] [777z] => big-three-dragons 40
`;

export const CHOWS = `
## mixed-straight, pure-straight ${EXPOSED}
44z [123m] [456p] [789s] [888p] [555m] => mixed-straight 5
44z [123m] [456p] [789p] [888s] [555m] => nothing
44z [123m] [456p] [678s] [888p] [555m] => nothing
44z [123m] [456m] [789m] [888p] [555s] => pure-straight 10, terminal-chows 3
44z [123m] [456m] [789m] [456p] [789s] => pure-straight 10, mixed-straight 5, terminal-chows 3, two-suit-chows 6, all-chows 5
44z [111m] [444p] [777s] [234s] [567m] => nothing
44z [111m] [444m] [777m] [234s] [567p] => nothing

## concealed-mixed-straight, concealed-pure-straight | house={minimum:0} => base 5
123m 456p 789s [888p] [555m] 44z => concealed-mixed-straight 10, single-wait 2
456p 789s [888p] [555m] 44z 231m => mixed-straight 5
123m 456p 789p [888s] [555m] 44z => single-wait 2
123m 456m 789m [888p] [555s] 44z => concealed-pure-straight 20, terminal-chows 3, single-wait 2
123m 456m [789m] [888p] [555s] 44z => pure-straight 10, terminal-chows 3, single-wait 2
111m 444p 777s [234s] [567m] 44z => three-concealed-pungs 10, single-wait 2
111m 444m 777m [234s] [567p] 44z => three-concealed-pungs 10, single-wait 2

## two-identical-chows, three-identical-chows, four-identical-chows ${EXPOSED}
44z [234m] [234m] [678p] [678p] [999s] => two-identical-chows 10
44z [234m] [234m] [234m] [678p] [999s] => three-identical-chows 15
44z [234m] [234m] [234m] [234m] [999s] => four-identical-chows 30, four-in-four 60
44z [123m] [123m] [123p] [123p] [555s] => two-identical-chows 10, two-suit-chows 3 // counted by place
44z [234m] [222m] [678p] [456s] [999s] => four-in-two 5
22m [234m] [234m] [678p] [999s] [111p] => two-identical-chows 5, four-in-three 10, good-pair 2

## two-suit-chows, three-suit-chows, two-suit-pungs, three-suit-pungs ${EXPOSED}
44z [234m] [234p] [678p] [678s] [999m] => two-suit-chows 6
44z [234m] [234p] [234s] [678s] [999m] => three-suit-chows 10
44z [222m] [222p] [777p] [777s] [456s] => two-suit-pungs 6
44z [222m] [222p] [222s] [678p] [456s] => three-suit-pungs 10
44z [222m] [234p] [234s] [678p] [999m] => two-suit-chows 3
44z [234m] [222p] [222s] [678p] [999m] => two-suit-pungs 3

## terminal-chows, double-terminal-chows, pure-double-terminal-chows ${EXPOSED}
44z [123m] [789m] [555p] [345s] [888s] => terminal-chows 3
44z [123m] [789p] [555p] [345s] [888s] => nothing
44z [123m] [789m] [123p] [789p] [555s] => double-terminal-chows 15, two-suit-chows 6
44z [123m] [789p] [789s] [555m] [333p] => two-suit-chows 3
44z [123m] [123m] [789m] [789m] [555s] => pure-double-terminal-chows 20, two-identical-chows 10
44z [123m] [123m] [789m] [333p] [555s] => terminal-chows 3, two-identical-chows 5
44z [123m] [789m] [789m] [333p] [555s] => terminal-chows 3, two-identical-chows 5
44z [111m] [777m] [111p] [777p] [345s] => two-suit-pungs 6
44z [111m] [123m] [777m] [789m] [555s] => terminal-chows 3, four-in-two 10

## mixed-step-up, pure-step-up, all-step-up, pure-all-step-up ${EXPOSED}
44z [123m] [234p] [345s] [888p] [666m] => mixed-step-up 5
44z [123m] [234p] [345p] [888s] [666m] => nothing
44z [123m] [234m] [345m] [888p] [666s] => pure-step-up 10
44z [123m] [234p] [345s] [456m] [567p] => all-step-up 20, all-chows 5
44z [123m] [234m] [345m] [456p] [567s] => all-step-up 20, all-chows 5
44z [123m] [234p] [345m] [456p] [567m] => all-chows 5
44z [123p] [234s] [345p] [456s] [567p] => all-chows 5
44z [123s] [234m] [345s] [456m] [567s] => all-chows 5
99s [123m] [234p] [345m] [456p] [567m] | bonus=1f => all-chows 5, flower 1
99m [123p] [234s] [345p] [456s] [567p] | bonus=1f => all-chows 5, flower 1
99p [123s] [234m] [345s] [456m] [567s] | bonus=1f => all-chows 5, flower 1
44z [123m] [345p] [456s] [567s] [888p] => nothing
44z [123m] [234p] [456s] [567s] [888p] => nothing
44z [123m] [234p] [345p] [567s] [888p] => nothing
44z [123m] [234p] [345s] [456m] [888p] => mixed-step-up 5
44z [123m] [234p] [345s] [456m] [555p] => mixed-step-up 5
44z [123m] [234m] [345m] [456m] [567m] => pure-all-step-up 90, half-flush 30, all-chows 5
44z [123m] [234m] [345m] [456m] [888m] => pure-step-up 10, half-flush 30
44z [111m] [234m] [345m] [456m] [567m] => pure-step-up 10, half-flush 30
44z [111m] [222p] [333s] [678p] [567m] => nothing

## four-in-two, four-in-three, four-in-four ${EXPOSED}
44z [123m] [222m] [678p] [777p] [999s] => four-in-two 10
44z [123m] [678p] [456s] [888s] [5555m] => nothing
33m [123m] [345m] [678p] [999s] [111p] => four-in-three 10
44z [123m] [123m] [345m] [345m] [999s] => four-in-four 20, two-identical-chows 10
`;

export const PUNGS = `
## two-consecutive-pungs, three-consecutive-pungs, four-consecutive-pungs, five-consecutive-pungs, neighbours-hand ${EXPOSED}
44z [222m] [333m] [777p] [888p] [456s] => two-consecutive-pungs 10
44z [222m] [333m] [444m] [678p] [456s] => three-consecutive-pungs 15
44z [222m] [333m] [444m] [555m] [678p] => four-consecutive-pungs 30
44z [222m] [333m] [444m] [567m] [888p] => three-consecutive-pungs 15
44z [222m] [333m] [444m] [555m] [678m] | +neighbours-hand => four-consecutive-pungs 30, half-flush 30
99p [222m] [333m] [444m] [555m] [666m] => five-consecutive-pungs 60, all-pungs 25, two-suits 5
99p [222m] [333m] [444m] [555m] [666m] | +neighbours-hand => neighbours-hand 80, all-pungs 25, two-suits 5

## terminal-pungs, double-terminal-pungs ${EXPOSED}
44z [111m] [999m] [234p] [678p] [456s] => terminal-pungs 3
44z [111m] [999p] [234p] [678m] [456s] => nothing
44z [111m] [999m] [111p] [999p] [456s] => double-terminal-pungs 15, two-suit-pungs 6
44z [111m] [999p] [999s] [234p] [456s] => two-suit-pungs 3
44z [123m] [999m] [123p] [999p] [456s] => two-suit-chows 3, two-suit-pungs 3

## two-concealed-pungs, three-concealed-pungs, four-concealed-pungs, five-concealed-pungs | house={minimum:0} => base 5
222m 777p 456s [234p] [678m] 44z => two-concealed-pungs 5, single-wait 2
(2222m) [7777p] 456s [234p] [678m] 44z => two-concealed-pungs 5, single-wait 2
222m 456s [234p] [678m] 44z 777p => two-pair-wait 2
222m 777p (9999s) 234p [555m] 44z => three-concealed-pungs 10, single-wait 2
222m 777p (9999s) [4444s] 567m 44z => four-concealed-pungs 15, concealed 5, single-wait 2
222m 777p (9999s) [4444s] [555m] 44z => four-concealed-pungs 15, all-pungs 25, single-wait 2
222m 777p (9999s) [4444s] 555m 44z => five-concealed-pungs 80, all-pungs 25, concealed 5, single-wait 2
`;

export const WHOLE_HANDS = `
## all-simples, good-pair ${EXPOSED}
33p [234m] [678p] [456s] [888s] [666m] => all-simples 5
22s [234m] [678p] [456s] [111p] [666m] => good-pair 2
88s [234m] [678p] [456s] [111p] [666m] => good-pair 2
55p [234m] [678p] [456s] [111p] [666m] => good-pair 2
55z [234m] [678p] [456s] [111p] [666m] => nothing

## half-flush, full-flush, two-suits, five-families ${EXPOSED}
77z [234m] [567m] [111m] [888m] [333z] => half-flush 30, wind-pung 1
99m [234m] [567m] [111m] [888m] [666m] => full-flush 90, four-in-two 5
99p [234m] [567m] [111m] [888m] [666p] => two-suits 5
77z [234m] [678p] [456s] [888s] [333z] => five-families 10, wind-pung 1
77z [234m] [678p] [456m] [888m] [333z] => wind-pung 1

## all-chows, plain-all-chows ${EXPOSED}
44z [234m] [678p] [456s] [123s] [789m] => all-chows 5
99p [234m] [678p] [456s] [123s] [789m] | bonus=1f => all-chows 5, flower 1
55z [234m] [678p] [456s] [123s] [789m] => all-chows 5
99p [234m] [678p] [456s] [123s] [789m] => plain-all-chows 15
99p [234m] [678p] [456s] [123s] [789m] | +minor-rows => plain-all-chows 15
99p [234m] [678p] [456s] [123s] [789m] | +no-flowers +no-honours => plain-all-chows 15

## mixed-outside-hand, pure-outside-hand ${EXPOSED}
55z [123m] [789p] [111s] [999m] [666z] => mixed-outside-hand 20, dragon-pung 2
44p [123m] [789p] [111s] [999m] [666z] => dragon-pung 2
11p [123m] [789p] [111s] [999m] [789s] => pure-outside-hand 40, two-suit-chows 3
44p [123m] [789p] [111s] [999m] [789s] => two-suit-chows 3

## jade, ruby, diamond, sapphire ${EXPOSED}, half-flush 30
99s [111s] [234s] [567s] [888s] [666z] => jade 20, dragon-pung 2
99m [111m] [234m] [567m] [888m] [777z] => ruby 20, dragon-pung 2
99p [111p] [234p] [567p] [888p] [555z] => diamond 20, dragon-pung 2
99m [111m] [234m] [567m] [888m] [555z] => sapphire 20, dragon-pung 2
66z [111s] [234s] [567s] [888s] [666s] => four-in-two 5
77z [111m] [234m] [567m] [888m] [666m] => four-in-two 5
55z [111p] [234p] [567p] [888p] [666p] => four-in-two 5
55z [111m] [234m] [567m] [888m] [666m] => four-in-two 5
44z [111s] [234s] [567s] [888s] [666z] => dragon-pung 2
44z [111m] [234m] [567m] [888m] [777z] => dragon-pung 2
44z [111p] [234p] [567p] [888p] [555z] => dragon-pung 2

## all-pungs, all-honours, old-all-honours => base 5
[222m] [777p] [999s] [444s] 44z 555m => all-pungs 25
[333z] [444z] [555z] [666z] 11z 222z => all-honours 90, small-four-winds 50, seat-wind 1, dragon-pung 4
[333z] [444z] [555z] [666z] 11z 222z | -all-pungs => all-honours 90, small-four-winds 50, seat-wind 1, dragon-pung 4
[333z] [444z] [555z] [666z] 11z 222z | -all-pungs -two-pair-wait => all-honours 90, small-four-winds 50, seat-wind 1, dragon-pung 4
[333z] [444z] [555z] [666z] 11z 222z | +old-all-honours => old-all-honours 140, small-four-winds 50, seat-wind 1, dragon-pung 4
[333z] [444z] [555z] [666z] 11z 222z | +old-all-honours -all-honours => old-all-honours 140, small-four-winds 50, seat-wind 1, dragon-pung 4
[333z] [444z] [555z] [666z] 11z 222z | +old-all-honours -all-honours -all-pungs => old-all-honours 140, small-four-winds 50, seat-wind 1, dragon-pung 4
[333z] [444z] [555z] [666z] 11z 222z | +old-all-honours -all-honours -all-pungs -two-pair-wait => old-all-honours 140, small-four-winds 50, seat-wind 1, dragon-pung 4
[222m] [777p] [999s] [444s] 44z 555m | +old-all-honours -two-pair-wait => all-pungs 25

## minor-rows, no-flowers, no-honours, no-flowers-or-honours, open-kong, concealed-kong | +minor-rows house={minimum:0} => base 5, single-wait 2
[234m] [678p] [456s] [8888s] (1111p) 55z => no-flowers 1, open-kong 1, concealed-kong 2, two-concealed-pungs 5
[234m] [678p] [456s] [8888s] [111p+1p] 55z => no-flowers 1, open-kong 2, two-concealed-pungs 5, fully-exposed 15
[234m] [678p] [456s] (8888s) (1111p) 55z => no-flowers 1, concealed-kong 4, two-concealed-pungs 5
[234m] [678p] 456s [888s] 111p 99m | bonus=1f => no-honours 1, flower 1
[234m] [678p] 456s [888s] 111p 99m => no-flowers-or-honours 5
`;
