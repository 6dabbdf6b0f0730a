/** A hand for each yakuman, in the table's order. Each has a dora, which it must displace. */
const ALONE = {
  "big-four-winds": "222z 333z 444z [111z] 55m | indicators=4m",
  "big-three-dragons": "123m 555z 666z [777z] 99p | indicators=1m",
  "four-kongs": "[2222m] [3333p] (4444s) [6666s] 88p | indicators=1m",
  "small-four-winds": "123m 222z 333z [111z] 44z | indicators=1m",
  "four-concealed-pungs": "33z 222m 444p 666s 888s | self indicators=1m",
  "four-concealed-pungs-pair-wait": "222m 444p 666s 888s 33z | indicators=1m",
  "thirteen-orphans": "19p 19s 12345677z 19m | indicators=8m",
  "pure-thirteen-orphans": "19m 19p 19s 12345677z | indicators=8m",
  "nine-gates": "1113455678999m 2m | indicators=1m",
  "pure-nine-gates": "1112345678999m 5m | indicators=1m",
  "all-honours": "333z 444z 555z [666z] 11z | indicators=2z",
  "all-terminals": "111m 999m 111p [999s] 99p | indicators=8m",
  "pure-green": "223344s 666s [666z] 88s | indicators=1s",
  heavenly: "567p 789s 999p 33z 234m | self seat=east first-turn indicators=1m",
  earthly: "567p 789s 999p 33z 234m | self first-turn indicators=1m",
};
const DOUBLES = ["big-four-winds", "four-concealed-pungs-pair-wait", "pure-thirteen-orphans", "pure-nine-gates"];

/** One more yakuman that every hand holds, which is listed last. */
const ANOTHER = "house={add:[{id:another,value:13,displaces:true}]}";

const eachYakuman = Object.entries(ALONE).map(
  ([id, hand]) => `
## ${id}, double-yakuman, single-yakuman
${hand} => ${id} 13 | tier=yakuman
${hand} +double-yakuman => ${id} ${DOUBLES.includes(id) ? 26 : 13}
${hand} +single-yakuman ${ANOTHER} => ${id} 13 | total=13`,
);

const eachNineGates = [..."mps"].map((suit) =>
  `
## nine-gates, pure-nine-gates
1112345678999x 1x => pure-nine-gates 13 | replaced=[full-flush,nine-gates,pure-straight]
1112345678999x 9x => pure-nine-gates 13
1123455678999x 1x => nine-gates 13
1112345567899x 9x => nine-gates 13
1123456778999x 1x => nine-gates 13
11234567678999x | win=1x => full-flush 6
11123434567899x | win=9x => full-flush 6
23455678999x [111x] => full-flush 5`.replace(/(?<=\d)x/g, suit),
);

export const yakuman = `${eachYakuman.join("")}${eachNineGates.join("")}

## small-four-winds, big-four-winds
123m 222z 333z [111z] 55z => half-flush 2, seat-wind 1, round-wind 1, mixed-outside-hand 1
123m 222z 555z [111z] 44z => half-flush 2, seat-wind 1, round-wind 1, dragon-pung 1, mixed-outside-hand 1
222z 333z [555z] [111z] 44m => half-flush 2, seat-wind 1, round-wind 1, dragon-pung 1, all-pungs 2

## four-concealed-pungs
222m 444p 666s [888s] 33z | self => all-pungs 2, three-concealed-pungs 2
// As chows this is a counted yakuman. On that tie the true one is taken.
99m 111222333m 777m | self declared-ready indicators=888m => four-concealed-pungs 13 | uncapped=13

## thirteen-orphans, pure-thirteen-orphans
19m 19p 19s 12345677z | self => pure-thirteen-orphans 13 | fu=0 fuPatterns={} replaced=[concealed-self-draw,thirteen-orphans]
19m 19p 19s 12345677z | self first-turn => pure-thirteen-orphans 13, earthly 13 | total=26 tier=double-yakuman
19m 19p 18s 12345677z => not-a-winning-hand

## pure-green
223344s 666s [888s] 22s => pure-green 13
223344s 666s [555z] 88s => half-flush 2, dragon-pung 1
223344s 666s [666z] 77s => half-flush 2, dragon-pung 1

## heavenly, earthly | self first-turn
2277m 3399p 55s 1166z | seat=east => heavenly 13 | fu=25 net=[48000,-16000,-16000,-16000]
11223344556677z => earthly 13, all-honours 13

## single-yakuman, double-yakuman
(1111z) (2222z) (3333z) (4444z) 55z | +double-yakuman => big-four-winds 26, four-kongs 13, four-concealed-pungs-pair-wait 26, all-honours 13 | total=78 tier=sextuple-yakuman net=[0,192000,-192000,0]
555z 666z [777z] 111z 22z => big-three-dragons 13, all-honours 13 | total=26
555z 666z [777z] 111z 22z | +no-counted-yakuman => big-three-dragons 13, all-honours 13 | total=26
555z 666z [777z] 111z 22z | +single-yakuman => big-three-dragons 13
555z 666z 777z 111z 22z | +single-yakuman +double-yakuman => four-concealed-pungs-pair-wait 26
`;
