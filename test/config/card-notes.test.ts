import { describe, expect, test } from "vitest";
import { defineCard } from "../../src/config/index.js";
import { closest, describeRuleset } from "../../src/index.js";
import { thrownBy } from "../support/helpers.js";

const KONGS = "FFF 147a 1111b 1111c";
const PAIR = "FF 1147a 1111b 1111c";
const lineOf = (printed) => defineCard(`${printed} X25`).patterns[0].line;
const handsOf = (printed) => describeRuleset(defineCard(`${printed} X25`)).patterns[0].hands;

describe("one meaning in many wordings", () => {
  test.each([
    "Any 3 Suits, Like Kongs 1, 4 or 7",
    "Like Kongs 1s, 4s, or 7s in Opp. Suits",
    "LIKE KONGS IN OPPOSITE SUITS 1'S OR 4'S OR 7'S; THREE SUITS",
    "Like Kongs, 1,4,7, in Op Suits",
    "Any Like Kongs 1, 4, 7, 3 Suits",
    "Any 3 Suits - Kongs Like 1/4/7 Only",
    "Any 3 Suits Kongs must be 1 4 or 7",
    "147 in Any 1 Suit)(Kongs may be 1, 4 or 7",
    "1, 4 or 7",
  ])("%s", (note) => expect(lineOf(`${KONGS} (${note})`)).toBe("FFF 147a ####b ####c (# = 1 4 7)"));

  test.each([
    "Pair 1, 4 or 7, Kongs Match Pair",
    "Kongs Match Pair, Any Pair",
    "Any Pair w Matching Kongs",
    "Pair Any No., Kongs Same No. as Pair",
    "Pair and Kongs Match, Kongs 1, 4 or 7",
  ])("%s", (note) => expect(lineOf(`${PAIR} (${note})`)).toBe("FF #147a ####b ####c (# = 1 4 7)"));
});

test.each([
  ["FFF 246a 222b 222c NN (Like Pungs Any Even No.)", "FFF 246a ###b ###c NN (# = 2 4 6)"],
  ["FFF 135a 111b NNNNN or FFF 579a 555b NNNNN (Pung Any Odd No.)", /NNNNN \(# = 1 3 5\) or .*\(# = 5 7 9\)$/],
  ["FF 11a 44a 77a NN 11b 11c (Pairs 1, 4 or 7 in Opp. Suits)", "FF 11a 44a 77a NN ##b ##c (# = 1 4 7)"],
  ["114477a 114477b 11c (Pair 1, 4 or 7 in Third Suit)", "114477a 114477b ##c (# = 1 4 7)"],
  ["F 11234a 1111b 1111c (Any Run, Any Pair in Run, Kongs Match Pair)", /^F #1234a ####b ####c \(.*# = 1 2 3 4/],
  ["FF 11a 47a 1111b 1111c (Pair 1, 4 or 7, Kongs Match Pair)", "FF #1a 47a ####b ####c (# = 1 4 7)"],
  ["FFF 123a 1111b NNNN (Any Run, Kong Any No. in Run)", "FFF 123a ####b NNNN (any run; # = 1 2 3)"],
  ["11111a 77777b NN SS (Quints Any 2 Non-Matching Nos. in 2 Suits)", "#####a %%%%%b NN SS"],
  ["FF NNN DDDD 11111 (Quint Any No. in Any Suit, Kong Any Dragon)", "FF NNN DDDD* 11111a (any like)"],
  ["FFFF 112233 DDDD (Any 3 Consec. Pairs in 1 Suit w Op Dragons)", "FFFF 112233a DDDDb (any run)"],
  ["FFF 11 444 77 DDDD (1 Suit w/ Matching or Opp. Dragon)", "FFF 11a 444a 77a DDDD*"],
  ["FFFF 1998 NNN SSS (1998 Any 1 Suit, North & South Only)", "FFFF 1998a NNN SSS"],
  ["FF 1111a 44b 44c 7777a (1s & 7s Match, Pairs 4s Only)", "FF 1111a 44b 44c 7777a"],
  ["FFFF 11a 44b 777a DDDb (Ds Match Middle No.)", "FFFF 11a 44b 777a DDDb"],
  ["FFF 111a 4444b EEEE (1s and 4s Only, Kong Any Wind)", "FFF 111a 4444b EEEE (any wind)"],
  ["FFFF 1147a 1147b NN (Any 2 Suits, Like Pairs 1, 4 or 7)", "FFFF #147a #147b NN (# = 1 4 7)"],
  ["FFFF 44b 1447a NNNN (Any 2 Suits, Like Pairs 1, 4 or 7)", "FFFF ##b #147a NNNN (# = 1 4 7)"],
  ["FFFF 11a 47a 11b 47b NN (Like Pairs 1, 4 or 7)", "FFFF #1a 47a #1b 47b NN (# = 1 4 7)"],
  ["FF 2a 44a 666a 222b 222c (Like Pungs Any Even No.)", "FF 2a 44a 666a ###b ###c (# = 2 4 6)"],
  ["NNNN 333a 333b FFFF (3,6,9 in Any 2 Suits)", "NNNN ###a ###b FFFF (# = 3 6 9)"],
  ["FFF 111a 444b 7777c N (7s in Third Suit)", "FFF 111a 444b 7777c N"],
  ["FFF 111a 444b DDDDc N (Kong Dragon in Third Suit)", "FFF 111a 444b DDDDc N"],
  ["FFF 1234a DDDDb NNN (Any Run, Any Dragon(s))", "FFF 1234a DDDD* NNN (any run)"],
  ["FFFF 1998 DDD NNN (1998 Any 1 Suit w Matching Dragon)", "FFFF 1998a DDDa NNN"],
])("%s", (printed, line) => expect(lineOf(printed)).toEqual(line.test ? expect.stringMatching(line) : line));

test.each([
  ["FFF 111a 4444b DDDDa (Any Dragon)", 6 * 3],
  ["FFF 147a DDDa DDDDDb (Any 2 Dragons)", 3 * 6],
  ["FFF 11a 44a DDDa DDDDb (Any 2 Dragons)", 3 * 6],
  ["FFF 11a 44a DDDa DDDDa (Any Dragon)", 3 * 3],
  ["FF 147 DD DDD DDDD (Any 1 Suit, Any 3 Dragons)", 3 * 6],
  // Six colourings, in each of which the pung is either dragon that the pair is not.
  ["FFF 111a 222b DDDa DDb (Pung Any Dragon)", 12],
  ["FFF 111a 222b DDDa DDb (Pung Any Dragon, Pair Matching Dragon)", 12],
])("Any frees the dragons, and different ones still differ: %s", (printed, hands) =>
  expect(handsOf(printed)).toBe(hands),
);

test("a word that fits no phrase refuses the line, wherever it stands", () => {
  const words = "Any 3 Suits, Like Kongs 1, 4 or 7 in Opp. Suits".split(" ");
  for (const stray of ["not", "except", "never", "lucky", "?", "无"]) {
    for (let at = 0; at <= words.length; at++) {
      const note = [...words.slice(0, at), stray, ...words.slice(at)].join(" ");
      expect(thrownBy(() => lineOf(`${KONGS} (${note})`)).message).toContain("is unknown");
    }
  }
});

test.each([
  [`${KONGS} (Kongs)`, "is unknown"],
  [`${KONGS} (Kongs 1-7)`, "is unknown"],
  [`${KONGS} (Any 3 Suits with)`, "is unknown"],
  [`${KONGS} (Kongs May Be Same Suit)`, "is unknown"],
  ["FFF 111a 4444a DDDDa (No Matching Dragons)", "is unknown"],
  [`${KONGS} (Quint 1 or 4)`, "no such group"],
  [`${KONGS} (Kong 1 or 4)`, "two things"],
  [`${KONGS} (Like Kongs)`, "which numbers"],
  [`${KONGS} (Like Kongs 4 or 7)`, "prints 1"],
  [`${KONGS} (Like Kongs Any Even No.)`, "prints 1"],
  [`${KONGS} (Kongs Must Be Same Suit)`, "give 2"],
  [`${KONGS} (Kongs in Third Suit)`, "apart"],
  [`${KONGS} (Kongs 4s Only)`, "numbers there are 1"],
  [`${KONGS} (1s and 7s Only)`, "are 1, 4, 7"],
  [`${KONGS} (148 Any 1 Suit)`, "no such group"],
  [`${KONGS} (Any 2 Nos.)`, "just two numbers"],
  [`${KONGS} (Any Run, Kongs 1 or 4)`, "Keep one"],
  ["FFF 147a 1111a 4444c (Like Kongs 1 or 4)", "two things"],
  ["FFF 147a 1111a 1111c (Like Kongs 1 or 4 in Opp. Suits)", "apart"],
  ["FFF 147a 1111b NNNN (Kong in Any Suit)", "Write *"],
  [`${PAIR} (Pair 1, 4 or 8)`, "two things"],
  [`${PAIR} (Pair 1 or 4, Kongs 1 or 7)`, "Two notes limit"],
  ["FF 1147a 4444b 4444c (Kongs Match Pair)", "different numbers"],
  ["FF 1111a 44b 44c 7777b (1s and 7s Match)", "different suits"],
  ["FFFF 11a 44b 777a DDDa (Dragons Match Middle No.)", "different suits"],
  ["FFF 111a 4444b DDDDa (Matching or Opp. Dragon)", "only one of the two"],
  ["FFF 111a 4444a DDDDb (Pung Any Dragon)", "no such group"],
  ["EEE 111a 44a 777a SSS (East and West Only)", "not its winds"],
  ["FFFF 1147a 1148b NN (Any Like Pairs)", "two things"],
  ["NNNN 333a 333b FFFF (Like Pungs Any No., These Nos. Only)", "lets its numbers change"],
  [`${KONGS} (Like Kongs 1, 4 or 7, Kongs 1s Only)`, "lets its numbers change"],
  ["FFFF 1998 DDD NNN (1998 Any 1 Suit)", "needs a suffix"],
  ["333a 666a 999b NNNNN (3,6,9)", "different numbers"],
])("%s is refused", (printed, cause) => expect(thrownBy(() => lineOf(printed)).message).toContain(cause));

test("a picked pair keeps its place among the singles", () => {
  const card = defineCard(`${PAIR} (Any Pair, Kongs Match Pair) X25`);
  const [{ groups }] = closest({ tiles: "F 1447m 44p J 66z" }, card);
  expect(groups.slice(1, 4).map(({ tiles }) => tiles)).toEqual([["1m"], ["4m", "4m"], ["7m"]]);
});

test("a heading that has a subject's words is still a heading", () => {
  expect(defineCard(`2468 Evens\n${KONGS} X25\nLike Numbers\n${PAIR} X25`).patterns[0].id).toBe("2468 Evens #1");
});
