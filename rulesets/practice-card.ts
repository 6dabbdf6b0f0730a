/**
 * An original card for practice. It is not the League's card, and no line is taken from a published one.
 *
 * Values follow difficulty: 25 for a line that is mostly sets, 30 with two pairs or several singles, 35 or more where
 * few tiles can be jokers or the line is concealed, 40 or more where jokers are needed, and 50 up with no set at all.
 */
export const PRACTICE_CARD = `
[Year]
222a 000 77b 2222c NN X30
2027a 7777b 222c GGG X25
FFFFF 22a 000 7777a or FFFFF 22a 000 7777b X25
EEE 2027a 777a DDDDa X25
20a 27b 777c 2222c WWW X30
F 2027a 2027b 777c RR C45

[Evens]
2222a 4a 666a 888a DDDa X25
FFF 2a 4444b 6a 8888b Da X30
4444a 888b 2c EEE GGG X25
NNN 2222a 46a 8888a S or EEE 2222a 46a 8888a W X30
####a %%%%a 2468b FF (# = even; % = even) X30
22a 444b 6a 888b 22c DDDc C35

[Like Numbers]
1111a 111b 1c FFF DDDc (any like) X25
111a 111b 111c NNNN F (any like; any wind) X25
1111a 1111b 1c RRR GG (any like) X30
111a 1111b WWW 000 S (any like) X25
11a 111b 11c 000 EEE F (any like) C35

[Addition]
FFF 222a + 3333a = 5555a X25
333a + 4444b = 7777c DDD* X25
FF 444a + 555a = 9999b GG X30
FFF 7777a + 8888b = 15c Dc X30
2222a + 333b + 444b = 9a DDDa X30

[Quints]
11111a 2a 33333a DDDa (any run) X45
FFF 11111a 111b 111c (any like) X40
NNNNN 123a 44444b F (any run; any wind) X45
DDDDDa 111b 55555b 9b X45
22222a 5b 88888c FFF X45
111111a 22b 333c FFF (any run) X50

[Runs]
1111a 222a 3a 444a 555a (any run) X25
111a 2222b 3333a DDDc (any run) X25
FFF 12a 333b 4444b 55a (any run) X30
1111a 234b 5555a WWW (any run; any wind) X25
111a 23a 444b 56b 7777c (any run) X30
FFFFF 111a 222b 333c (any run) X25
11a 222a 3b 444c 55c FFF (any run) C35

[Odds]
1111a 3a 555a 7a 9999a F X30
111a 999a 357b DDDb FF X30
333a 5555b 777c 19a FF X30
FFF 1111a 333b 5555a or FFF 5555a 777b 9999a X25
####a %%%b NNNN SSS (# = odd; % = odd) X25
13a 555b 79a 555c DDDDa C35

[Winds and Dragons]
NNNN E W SSSS DDDD* or EEEE N S WWWW DDDD* X25
RRRR GGG 000 NNNN (any wind) X25
EEE SSS WWW 123a FF (any run) X30
FFF NNN 1111a 9999a (any wind) X25
NEWS RRR GGG 5555a X25
NN EEE WW SSS R G 0 F C40

[369]
3333a 6a 9999a FFFFF X25
999a 3333b 6a SSSS R F X25
369a 3333b 666b 9999b X25
33a 6666b 99a GGG RRR X30
####a ###b 369c EEEE (# = 3 6 9; any wind) X25
36a 999a 36b 999b DDDc F C35

[Singles and Pairs]
FF 1122a 3b 4455c 6b NN (any run; any wind) C50
1199a 1199b 55c RR GG C50
2468a 2468b 55c NEWS C55
144a 99b 38c EE S RR 0 F C55
123456789a DDa EE F (any wind) C50
2027a 2277b NEWS GG C75
`;
