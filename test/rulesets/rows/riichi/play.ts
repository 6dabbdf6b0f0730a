export const play = `
## impossible
567p 789s [999p] 33z 234m | declared-ready => impossible-context field=events
567p 789s [999p] 33z 234m | first-turn-ready => impossible-context
567p 789s 123s 33z 234m | one-shot => impossible-context
567p 789s (9999p) 33z 234m | self declared-ready one-shot kong-replacement => impossible-context
567p 789s (9999p) 33z 234m | self declared-ready kong-replacement => riichi 1, concealed-self-draw 1, replacement-win 1
567p 789s (9999p) 33z 234m | first-turn-ready one-shot => impossible-context
567p 789s 999p 33z 234m | first-turn-ready one-shot last-tile => impossible-context
567p 789s (9999p) 33z 234m | self last-tile kong-replacement => impossible-context
567p 789s 999p 33z 234m | last-tile robbing-kong => impossible-context
567p 789s (9999p) 33z 234m | self first-turn => impossible-context
567p 789s 999p 33z 234m | self first-turn discards=1z => impossible-context
567p 789s 999p 33z 234m | first-turn first-turn-ready => impossible-context
567p 789s 123s 33z 234m | indicators=1z hiddenIndicators=1z => impossible-context field=hiddenIndicators
567p 789s 123s 33z 234m | indicators=111z444z => impossible-context
567p 789s 123s 33z 234m | indicators=111z44z => pinfu 1
567p 789s 123s 33z 234m | declared-ready indicators=11z hiddenIndicators=1z => impossible-context
567p 789s 123s 33z 234m | self flower-replacement => impossible-context
567p 789s 123s 33z 234m | joker-exchange misnamed-discard last-copy => pinfu 1

## tiles
567p 789s 123s 33z 234m | bonus=1f => tile-not-in-set
567p 789s 123s 3z J 234m => tile-not-in-set
567p 789s 123s 33z 234m | indicators=1f => tile-not-in-set
567p 789s 123s 33z 234m | hiddenIndicators=J => tile-not-in-set
567p 789s 123s 33z 234m | discards=1a => tile-not-in-set
567p 789s 123s 33z 234m | indicators=3z hiddenIndicators=3z discards=3z => too-many-copies tile=3z
067p 789s 123s 33z 234m | discards=0p => too-many-copies tile=0p
067p 789s 123s 33z 234m | discards=5555p => too-many-copies tile=5p
005p 789s 123s 33z 234m => too-many-copies tile=0p
567p 789s 123s 33z 345m | win=0m => winning-tile-not-in-hand
[067m] 789s 123s 33z 345m | win=0m => winning-tile-not-in-hand

## locksAllWaits
567p 789s 123s 33z 234m | discards=4m => tile-locked tile=4m
567p 789s 123s 33z 234m | discards=4m1m => tile-locked tile=1m
567p 789s 123s 33z 234m | locked=1m => tile-locked tile=1m
567p 789s 123s 33z 342m | discards=0m => tile-locked tile=5m
567p 789s 123s 33z 234m | discards=235m => pinfu 1
567p 789s 123s 33z 234m | self discards=14m => pinfu 1, concealed-self-draw 1
// The 1 would have had no yaku.
567p 678s [222p] 33s 234m | discards=1m => tile-locked tile=1m
567p 789s 999p 33z 234m | discards=1m => tile-locked
567p 789s [999p] 33z 234m | discards=1m declared-ready => impossible-context

## play, head-bump, three-winners
resolveWinners {from:west, claimants:[south,east]} => result=[east,south]
resolveWinners {from:west, claimants:[south,east,north]} => result=[]
resolveWinners {from:west, claimants:[south,east,north]} | +head-bump => result=[north]
resolveWinners {from:west, claimants:[south,east,north]} | +three-winners => result=[north,east,south]
resolveWinners {from:west, claimants:[south]} | +head-bump +three-winners => bad-ruleset
resolveWinners {from:west, claimants:[south]} | +head-bump +mahjong-soul => bad-ruleset
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[south,east]} => dealerMoves=false counters=1 dealerStreak=1
nextHand {round:east, dealerNumber:1, dealerStreak:2, counters:3} {winners:[south], ready:[east]} => dealerMoves=true counters=0
nextHand {round:east, dealerNumber:1, dealerStreak:2, counters:3} {winners:[], ready:[south]} => dealerMoves=true counters=4 dealerStreak=0
nextHand {round:east, dealerNumber:1, dealerStreak:2, counters:3} {winners:[], ready:[east]} => dealerMoves=false counters=4
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[], aborted:true} => dealerMoves=false counters=1
nextHand {round:east, dealerNumber:1, dealerStreak:0} {winners:[south], aborted:true} => impossible-context
nextHand {round:south, dealerNumber:4, dealerStreak:0, lastRound:south} {winners:[]} => finished=true
`;
