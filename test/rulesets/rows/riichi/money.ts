/** Each tier's first and last total, and its rate. */
const TIERS = [
  ["mangan", 5, 5, 2000],
  ["haneman", 6, 7, 3000],
  ["baiman", 8, 10, 4000],
  ["sanbaiman", 11, 12, 6000],
  ["yakuman", 13, 25, 8000],
  ["double-yakuman", 26, 38, 16000],
  ["triple-yakuman", 39, 51, 24000],
  ["quadruple-yakuman", 52, 64, 32000],
  ["quintuple-yakuman", 65, 77, 40000],
  ["sextuple-yakuman", 78, 91, 48000],
] as const;

/** With no rounding, which would hide a rate that is a little low, and agreed, since no hand is worth some of these. */
const tiers = (variant) => `
## tiers, rounded-mangan | ${variant} house={payments:{roundUpTo:1}}
settle {total:4, fu:20, seat:south, from:wall} => tier=none net=[-2560,5120,-1280,-1280]
settle {total:4, seat:south, from:west} => bad-input
${TIERS.flatMap(([tier, first, last, rate]) =>
  [...new Set([first, last])].map(
    (total) =>
      `settle {total:${total}, seat:south, from:west, agreed:true} => tier=${tier} net=[0,${4 * rate},${-4 * rate},0]`,
  ),
).join("\n")}`;

/** One counter lies there when b and c, who have both declared, win 8,000 each from a. b is the nearer. */
export const TWO_WINNERS = "game abcd: draw aborted=true; b declares; c declares; bc wins 5 from a";

export const money = `${tiers("")}${tiers("+rounded-mangan")}

## payments
settle {total:1, fu:30, seat:south, from:west} => payments=[[west,south,1000,discard]]
settle {total:1, fu:22, seat:south, from:wall} => payments=[[east,south,500,self-draw],[west,south,300,self-draw],[north,south,300,self-draw]]
settle {total:1, fu:30, seat:east, from:wall} => net=[1500,-500,-500,-500]
settle {total:2, fu:25, seat:east, from:west} => net=[2400,0,-2400,0]
settle {total:2, fu:24, seat:east, from:west} => net=[2900,0,-2900,0]
settle {total:2, fu:26, seat:east, from:west} => net=[2900,0,-2900,0]
settle {total:4, fu:30, seat:south, from:east} => tier=none net=[-7700,7700,0,0]
settle {total:4, fu:30, seat:east, from:west} => net=[11600,0,-11600,0]
settle {total:4, fu:40, seat:south, from:west} => tier=mangan net=[0,8000,-8000,0]
settle {total:1, fu:250, seat:south, from:west, agreed:true} => tier=mangan
settle {total:4, fu:30, seat:south, from:west} | +rounded-mangan => tier=mangan net=[0,8000,-8000,0]
settle {total:3, fu:60, seat:east, from:wall} | +rounded-mangan => tier=mangan net=[12000,-4000,-4000,-4000]
settle {total:1, fu:30, seat:south, from:west, counters:2, deposits:3} => payments=[[west,south,1000,discard],[west,south,600,counters]] pot=[[south,3000,deposit]] net=[0,4600,-1600,0,-3000]
settle {total:1, fu:30, seat:south, from:wall, counters:2} => net=[-700,1700,-500,-500] pot=none
settle {total:1, fu:30, seat:south, from:wall, counters:1, deposits:1} | house={stake:3} => net=[-1800,7200,-1200,-1200,-3000]
settle {total:1, fu:40, seat:south, from:west, liable:north, counters:1} => liable=north net=[0,1600,-650,-950]
settle {total:1, fu:30, seat:south, from:west, counters:1000} => bad-input
567p 789s 123s 33z 234m | counters=1 deposits=1 dealerStreak=4 => pinfu 1 | net=[0,2300,-1300,0,-1000]

## missingShare, agreedDropsMissingShare | house={play:{players:3}}
settle {total:5, seat:south, from:west} => net=[0,8000,-8000,0]
settle {total:5, seat:south, from:wall} => net=[-4000,6000,-2000,0]
settle {total:5, seat:south, from:west, agreed:true} => net=[0,6000,-6000,0]

## dragons, discarder-pays-counters | counters=1 => big-three-dragons 13
[555z@east] [666z@east] [777z@north] 123m 99p | self => nothing | payments=[[north,south,32000,liability],[north,south,300,counters]] liable=north
[555z@east] [666z@east] [777z@north] 123m 99p | from=north => nothing | net=[0,32300,0,-32300] liable=north
[555z@east] [666z@east] [777z@north] 123m 99p => nothing | net=[0,32300,-16000,-16300] liable=north
(5555z) [666z@east] [7777z@north] 123m 99p | self => nothing | liable=north
[666z@east] [777z@north] (5555z) 123m 99p | self => nothing | liable=none
555z [666z@east] [777z@north] 123m 99p | self => nothing | liable=none
[555z@east] [666z@east] 123m 99p 777z => nothing | net=[0,32300,-32300,0]
[555z@east] [666z@east] [777z] 123m 99p | round=east indicators=1z => nothing | liable=none assumed=[feeder]
[555z@east] [666z@east] [777z@north] 123m 99p | liable=nobody => nothing | liable=none
[555z@east] [666z@east] [777z@north] [123m@east] 99p => nothing | liable=north
[555z@east] [666z@east] [777z@north] 123m 99p | +discarder-pays-counters => nothing | net=[0,32300,-16300,-16000] liable=north
[555z@east] [666z@east] [777z@north] 123m 99p | +discarder-pays-counters self => nothing | net=[0,32300,0,-32300] liable=north

## dragons, winds
[555z@east] [666z@east] [444z@north] 234m 99p => dragon-pung 2 | liable=none
[111z@east] [222z@east] (3333z) [444z@north] 99p | self => big-four-winds 13 | net=[0,32000,0,-32000] liable=north
[111z@east] [222z@east] [333z@north] 99p 444z => big-four-winds 13 | liable=none
[111z@east] [222z@east] [333z@east] [555z@north] 44z => small-four-winds 13, all-honours 13 | liable=none

## partial-liability => big-three-dragons 13, all-honours 13
[555z@east] [666z@east] [777z@north] 111z 22z | self => nothing | net=[0,64000,0,-64000] liable=north
[555z@east] [666z@east] [777z@north] 111z 22z => nothing | net=[0,64000,-32000,-32000] liable=north
[555z@east] [666z@east] [777z@north] 111z 22z | +partial-liability self counters=1 => nothing | net=[-16000,64300,-8000,-40300] liable=north
[555z@east] [666z@east] [777z@north] 111z 22z | +partial-liability => nothing | net=[0,64000,-48000,-16000] liable=north
555z 666z [777z] 111z 22z | +partial-liability liable=east => nothing | net=[-16000,64000,-48000,0] liable=east
## partial-liability | +partial-liability
[111z@east] [222z@east] [333z@east] [444z@north] 55z | +double-yakuman => big-four-winds 26, all-honours 13 | net=[0,96000,-64000,-32000] liable=north
333z 444z 555z [666z] 11z | liable=north self => all-honours 13 | net=[0,32000,0,-32000] liable=north

## four-kongs-liability | self round=east indicators=1z
[2222m@east] [3333p@east] (4444s) [6666s@north] 88p => four-kongs 13 | liable=none
## four-kongs-liability | self round=east indicators=1z +four-kongs-liability
[2222m@east] [3333p@east] (4444s) [6666s@north] 88p => four-kongs 13 | net=[0,32000,0,-32000] liable=north assumed=[]
[2222m@east] [3333p@east] (4444s) [666s+6s@north] 88p => four-kongs 13 | liable=none
[2222m@east] [3333p@east] [6666s@north] (4444s) 88p => four-kongs 13 | liable=none
[222m+2m@east] [3333p@east] (4444s) [6666s@north] 88p => four-kongs 13 | liable=north assumed=[lastKong]
[222m+2m@east] [3333p@east] (4444s) [6666s@north] 88p | lastKong=2m => four-kongs 13 | liable=none assumed=[]
[222m@east] [3333p@east] (4444s) [6666s@north] 88p => three-kongs 2, all-pungs 2, all-simples 1 | liable=none
[2222m@east] [3333p@east] (4444s) [666s@north] 88p => three-kongs 2, all-pungs 2, all-simples 1 | liable=none
[3333z@east] [4444z@east] (5555z) [6666z@north] 11z | +partial-liability => four-kongs 13, all-honours 13 | net=[-16000,64000,-8000,-40000] liable=north
// North is liable either way, but for one yakuman or two.
[555z+5z@east] [6666z@east] [7777z@north] [6666s@north] 88p | +partial-liability => four-kongs 13, big-three-dragons 13 | net=[0,64000,0,-64000] liable=north assumed=[lastKong]
[555z+5z@east] [6666z@east] [7777z@north] [6666s@north] 88p => four-kongs 13, big-three-dragons 13 | liable=north assumed=[]
// North fed the last kong, and so does not answer for the dragons that West fed.
[5555z@east] [6666z@east] [7777z@west] [6666s@north] 88p | +partial-liability => four-kongs 13, big-three-dragons 13 | net=[-16000,64000,-8000,-40000] liable=north

## counters-to-every-winner
${TWO_WINNERS} => balances={a:8700,b:34300,c:32000,d:25000}
${TWO_WINNERS} | +counters-to-every-winner => balances={a:8400,b:33300,c:33300,d:25000}

## notReady, terminalDiscards, no-terminal-discards
drawnHand {ready:[]} => payments=[]
drawnHand {ready:[south]} => payments=[[east,south,1000,not-ready],[west,south,1000,not-ready],[north,south,1000,not-ready]] pot=none
drawnHand {ready:[south,west]} => net=[-1500,1500,1500,-1500]
drawnHand {ready:[south,west,north]} => net=[-3000,1000,1000,1000]
drawnHand {ready:[east,south,west,north]} => payments=[]
drawnHand {ready:[west], terminalDiscards:[south]} => payments=[[east,south,4000,terminal-discards],[west,south,2000,terminal-discards],[north,south,2000,terminal-discards]]
drawnHand {ready:[], terminalDiscards:[east,south]} => net=[8000,4000,-6000,-6000]
drawnHand {ready:[west], terminalDiscards:[south]} | +no-terminal-discards => net=[-1000,-1000,3000,-1000]

## falseWin, no-false-win-payment
falseWin {seat:south, from:west} => payments=[[south,east,4000,false-win],[south,west,2000,false-win],[south,north,2000,false-win]]
falseWin {seat:east, from:wall} => net=[-12000,4000,4000,4000]
falseWin {seat:south, from:west} | +no-false-win-payment => payments=[]
`;
