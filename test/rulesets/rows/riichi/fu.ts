export const fu = `
## fu => pure-straight 2
234p 33z 123456789m | win=4m -pinfu => nothing | fuPatterns={base-fu:20,closed-discard-fu:10} fu=30
234p 33z 123456789m | win=3m => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,edge-wait:2} fu=40
234p 33z 123456789m | win=7m => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,edge-wait:2}
234p 33z 123456789m | win=5m => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,middle-wait:2}
234p 123456789m 33z => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,pair-wait:2}
234p 55z 123456789m => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,dragon-pair:2}
234p 22z 123456789m => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,seat-wind-pair:2}
234p 11z 123456789m => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,round-wind-pair:2}
234p 22z 123456789m | round=south => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,seat-wind-pair:2,round-wind-pair:2}
234p 22z 123456789m | round=south +two-fu-double-wind => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,seat-wind-pair:2}
234p 11z 123456789m | +two-fu-double-wind => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,round-wind-pair:2}
33z 123456789m 222p => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,open-simple-pung:2}
234p 33z 123456789m | self => pinfu 1, concealed-self-draw 1 | fuPatterns={base-fu:20} fu=20
234p 33z 123456789m | self -pinfu => concealed-self-draw 1 | fu=20
234p 33z 123456789m | self win=5m => concealed-self-draw 1 | fuPatterns={base-fu:20,self-draw-fu:2,middle-wait:2} fu=30
33z 123456789m 222p | self => concealed-self-draw 1 | fuPatterns={base-fu:20,self-draw-fu:2,concealed-simple-pung:4}

## open-pinfu => pure-straight 1
[234p] 33z 123456789m => nothing | fuPatterns={base-fu:20,open-pinfu:2} fu=30
[234p] 33z 123456789m | self => nothing | fuPatterns={base-fu:20,self-draw-fu:2} fu=30
[234p] 33z 123456789m | win=5m => nothing | fuPatterns={base-fu:20,middle-wait:2}

## fu | last-tile => last-discard 1
[222p] [888s] 777p 33z 234m => nothing | fuPatterns={base-fu:20,open-simple-pung:4,concealed-simple-pung:4} fu=30
222p 888s [789p] 33z 234m => nothing | fuPatterns={base-fu:20,concealed-simple-pung:8}
[999p] [444z] 111s 33z 234m => nothing | fuPatterns={base-fu:20,open-end-pung:8,concealed-end-pung:8} fu=40
999p 444z [678s] 33z 234m => nothing | fuPatterns={base-fu:20,concealed-end-pung:16}
[2222p] [888s+8s] 678p 33z 234m => nothing | fuPatterns={base-fu:20,open-simple-kong:16}
[9999p] [4444z] 678p 33z 234m => nothing | fuPatterns={base-fu:20,open-end-kong:32} fu=60
(2222p) (8888s) [678p] 33z 234m => nothing | fuPatterns={base-fu:20,concealed-simple-kong:32}
(9999p) (4444z) [678p] 33z 234m => nothing | fuPatterns={base-fu:20,concealed-end-kong:64} fu=90
[555z] 555p [678p] 33z 234m => dragon-pung 1 | fuPatterns={base-fu:20,open-end-pung:4,concealed-simple-pung:4}
555z [666z] [678p] 33s 234m => dragon-pung 2 | fuPatterns={base-fu:20,open-end-pung:4,concealed-end-pung:8}
[5555z] (6666z) [678p] 33s 234m => dragon-pung 2 | fuPatterns={base-fu:20,open-end-kong:16,concealed-end-kong:32}
[222z] [111z] [678p] 33s 234m => seat-wind 1, round-wind 1 | fuPatterns={base-fu:20,open-end-pung:8}
2277m 3399p 11z 22z 55z => seven-pairs 2 | fuPatterns={seven-pairs-fu:25}
// With no Pinfu to be had, the 3 is read on its edge wait, for the fu.
567p 999s 33z 12345m 3m => nothing | fuPatterns={base-fu:20,closed-discard-fu:10,concealed-end-pung:8,edge-wait:2} fu=40
`;
