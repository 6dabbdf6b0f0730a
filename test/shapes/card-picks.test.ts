import { expect, test } from "vitest";
import { defineCard } from "../../src/config/index.js";
import { describeRuleset, score } from "../../src/index.js";
import { hand } from "../support/helpers.js";

const wins = (card, tiles) => score(hand(tiles, "F"), defineCard(card)).valid;

test.each([
  ["##123a 4444b 5555c F X25", "11123m 4444p 5555s F", "1123m J 4444p 5555s F"],
  ["11#a 4444b 5555c FFF X25", "111m 4444p 5555s FFF", "11m J 4444p 5555s FFF"],
  ["1%%a 4444b 5555c FFF (any run) X25", "222m 5555p 6666s FFF", "22m J 5555p 6666s FFF"],
  ["11##a 444b 5555c FFF X25", "1111m 444p 5555s FFF", "444p 5555s FFF [1111m]"],
])("in %s a picked number that meets its like makes no set", (card, natural, asSet) => {
  expect([wins(card, natural), wins(card, asSet)]).toEqual([true, false]);
});

test("a pick that needs eight naturals of one tile is no hand", () => {
  expect(describeRuleset(defineCard("11##11##a FFF NNN X25")).patterns[0].hands).toBe(8 * 3);
  expect(wins("11##11##a FFF NNN X25", "1111m JJJJ FFF NNN")).toBe(false);
});

test.each([
  ["[Any LIKE Numbers]\n111a 1111b 000 FFFF X25", 9 * 6],
  ["[Like Numbers]\n111a 1111b NNN FFFF (any wind) X25", 9 * 6 * 4],
  ["[Like Numbers]\n111a 1111b 000 FFFF (any like) X25", 9 * 6],
  ["[Like Numbers]\n111a 2222b 000 FFFF X25", 6],
  ["[Unlike Numbers]\n111a 1111b 000 FFFF X25", 6],
  ["[Like Numbers]\n[Ones]\n111a 1111b 000 FFFF X25", 6],
])("1 is any number only under Like Numbers: %j", (card, hands) => {
  expect(describeRuleset(defineCard(card)).patterns[0].hands).toBe(hands);
});

test.each([..."\n\v\f\r\x85\u2028\u2029"])("%j ends a comment and a line", (mark) => {
  const text = ["// mine", "111a 2222b 000 FFFF X50 // first", "111a 2222b 000 FFFF X25"].join(mark);
  expect(defineCard(text).patterns.map(({ value }) => value)).toEqual([50, 25]);
});
