import { describe, expect, test } from "vitest";
import { american } from "../../rulesets/index.js";
import { PRACTICE_CARD } from "../../rulesets/practice-card.js";
import { defineCard, defineRuleset } from "../../src/config/index.js";
import { describeRuleset } from "../../src/index.js";
import { thrownBy } from "../support/helpers.js";

const ONE = "FFF 222a 5555a 8888a";
const THREE = "FFF 222a 5555b 8888c";
const RUN = "FFF 111a 2222a 3333a";
const LIKE = "FFF 111a 1111b NNNN";
const linesOf = (text) => defineCard(text).patterns;
const idsOf = (text) => linesOf(text).map(({ id }) => id);

test("the built-in card is what defineCard makes of its text", () => {
  expect(american.patterns).toMatchObject(linesOf(PRACTICE_CARD));
});

describe("notes", () => {
  test.each([
    [`${THREE} (Any 3 Suits, These Nos. Only)`, THREE, 6],
    [`${THREE} (ANY THREE SUITS; these numbers only.)`, THREE, 6],
    ["FFF 222 5555 8888 (Any 1 Suit)", ONE, 3],
    ["FFF 222b 5555 DDDD (Any 1 Suit w Matching Dragons)", "FFF 222b 5555b DDDDb", 3],
    ["FFF 222 5555 DDDD (Any 1 Suit with Opposite Dragon)", "FFF 222a 5555a DDDDb", 6],
    ["FFF 222 5555 DDDD (Any 1 Suit, Any Dragon)", "FFF 222a 5555a DDDD*", 9],
    ["FFF 222a 5555b DDDDc (Any 3 Suits, Opp. Dragon)", "FFF 222a 5555b DDDDc", 6],
    ["FFF 222a 5555b DDDDc (Any 2 Suits)", "FFF 222a 5555b DDDDc", 6],
    ["FFF DDDa DDDDb NNNN (Any 2 Dragons)", "FFF DDDa DDDDb NNNN", 6],
    [`FFF 222 5555 8888 or ${THREE} (Any 1 or 3 Suits)`, `${ONE} or ${THREE}`, 9],
    [`${ONE} (Any 1 Suit) -or- ${THREE} (Any 3 Suits)`, `${ONE} or ${THREE}`, 9],
    [`${RUN} (Any 1 Suit, Any 3 Consec. Nos.)`, `${RUN} (any run)`, 21],
    [`${RUN} (any 3 consecutive numbers)(Any Suit)`, `${RUN} (any run)`, 21],
    [`${RUN} (Any Run, Any 1 Suit) or ${THREE}`, `${RUN} (any run) or ${THREE}`, 21 + 6],
    [`${THREE} (These Nos. Only) or ${RUN} (Any Run)`, `${RUN} (any run) or ${THREE}`, 6 + 21],
    [`${LIKE} (Any Like Nos.)`, `${LIKE} (any like)`, 54],
    [`${LIKE} (Any Like Odd Nos., Any 2 Suits)`, "FFF ###a ####b NNNN (# = odd)", 30],
    ["FFF 222a 2222b NNNN (Any Like Even Nos., Any Wind)", "FFF ###a ####b NNNN (# = even; any wind)", 24 * 4],
    ["FFF ###a ####b NNNN (# = 3, 6, 9, Any 2 Suits)", "FFF ###a ####b NNNN (# = 3, 6, 9)", 18],
    ["FFF 8888a ÷ 222a = 4444a", "FFF 8888a ÷ 222a = 4444a", 3],
  ])("%s is %s", (printed, line, hands) => {
    const card = defineCard(`${printed} X25`);
    expect(card.patterns[0].line).toBe(line);
    expect(describeRuleset(defineRuleset(JSON.stringify(card))).patterns[0].hands).toBe(hands);
  });

  test("under Like Numbers, a note still limits the number", () => {
    expect(linesOf(`LIKE NUMBERS\n${LIKE} (Any Like Odd Nos.) X25\n${LIKE} (Any 2 Suits) X25`)).toMatchObject([
      { line: "FFF ###a ####b NNNN (# = odd)" },
      { line: `${LIKE} (any like)` },
    ]);
  });

  test("every note that contradicts its line, or is unknown, is reported with its number and its mend", () => {
    const faults = [
      [`${ONE} (Any 3 Suits)`, "give 1. Give each colour"],
      [`${THREE} (Any 1 Suit)`, "give 3"],
      [`${ONE} or ${ONE} (Any 1 or 3 Suits)`, "no pattern has 3"],
      [`${THREE} (Any 1 Suit) or ${ONE} (Any 3 Suits)`, "give 3"],
      ["FFF 222 5555 8888 (Any 3 Suits)", "needs a suffix"],
      ["FFF 222 5555 88S 88 (Any 1 Suit)", "needs a suffix"],
      [`${RUN} (Any 4 Consec. Nos.)`, "4 numbers in a row"],
      [`${ONE} (Any 3 Consec. Nos.)`, "3 numbers in a row"],
      [`${RUN} (Any Run, These Nos. Only)`, "Keep one"],
      [`${RUN} (Any Like Nos.)`, "different numbers"],
      [`${LIKE} (Any Like Odd Nos., Any Run)`, "Keep one"],
      [`${LIKE} (Any Like Odd Nos., Any Like Even Nos.)`, "Two notes limit"],
      ["FFF 222a 5555a DDDDb (Matching Dragon)", "Give it theirs"],
      ["FFF 222a 5555b DDDDb (Opp. Dragon)", "a letter that they do not have"],
      ["FFF 222a 5555a DDDD* (Opp. Dragon)", "a letter that they do not have"],
      ["FFF 222a 5555a DDDDm (Any Dragon)", "Take the suffix off"],
      [`${ONE} (Any Dragon)`, "has no D"],
      [`${ONE} (Kongs Above Pair)`, "(# = 3 6 9) or (# = odd). Deleting the note may narrow the line"],
      [`${ONE} (Any 1 Suit`, "closed brackets"],
    ];
    const { issues } = thrownBy(() => defineCard(faults.map(([line]) => `${line} X25`).join("\n")));
    expect(issues).toMatchObject(
      faults.map(([, mend], at) => ({ line: at + 1, message: expect.stringContaining(mend) })),
    );
  });

  test("one line's faults come back together", () => {
    expect(thrownBy(() => defineCard("FFF 222a 5555a 888a (Any 2 Suits, Any Wind, Lucky)")).message).toMatch(
      /13 tiles.*is unused.*contradicts.*is unknown.*needs X/,
    );
  });
});

describe("values and sheets", () => {
  test.each([
    [`${ONE} 30 C`],
    [`${ONE} 30C`],
    [`${ONE} c 30¢`],
    [`${ONE} 30¢ C`],
    [`12. ${ONE} ........ C 30`, "#12"],
    [`1) ${ONE} (Any 1 Suit). . . . C30`],
    [`${ONE}……C…30 pts`],
    [`${ONE},C,30`],
    [`${ONE};30;C;;`],
    [`"${ONE}","C","30.00"`],
    [`"${ONE} C30"`],
    [`7\t${ONE}\tC\t30\t// mine, "too`, "#7"],
    ["FFF,222a,5555a,8888a,C,30"],
    ["Value,X/C,Notes,Pattern,No.\n30,C,Any 1 Suit,FFF 222 5555 8888,4", "#4"],
    [`Hand,Type,Points,Remarks\n${ONE},C,30,`],
    [`Hand\t\tValue\n${ONE}\tC\t30`],
    [`${ONE} (Any 1 Suit, These Nos. Only),C,30`],
    [`FFF 222 5555 8888,"Any 1 Suit, These Nos. Only",C,30`],
    [`FFF 222 5555 8888;C;30;Any 1 Suit`],
    [`"${ONE}\n(Any 1 Suit)",C,30`],
    [`sep=;\n#;Pattern;X/C;Value\n;;;\n1;${ONE};C;30`],
  ])("%j is the clean line", (text, id = "#1") =>
    expect(linesOf(text)).toEqual([{ id, line: ONE, concealed: true, value: 30 }]),
  );

  test.each([
    [`${ONE} 25¢`, "needs X"],
    [`${ONE} 25c`, "cents"],
    ["FFF 222a 5555b 88a 25C", "needs X"],
    [`${ONE} X 2.5`, "needs X"],
    [`${ONE} X .25`, "needs X"],
    [`${ONE},X,"1,000"`, "needs X"],
    [`${ONE},X,25,30`, "needs X"],
    [`FF,${ONE},X,25`, "16 tiles"],
    [`${ONE},Lucky,X,25`, '"Lucky"'],
    [`"${ONE} X25`, "unknown symbol"],
  ])("%j is refused", (text, cause) => {
    expect(thrownBy(() => defineCard(`${text}\n"${ONE}",X,25`)).issues).toMatchObject([
      { line: 1, message: expect.stringContaining(cause) },
    ]);
  });
});

test("text in a column that is not known is refused, not dropped", () => {
  expect(thrownBy(() => defineCard(`Hand,Value,Remarks\n${ONE},X25,Kongs above pair`)).message).toContain(
    'line 2: The note "Kongs above pair" is unknown',
  );
});

describe("headings", () => {
  const line = `${ONE} X25`;

  test.each([
    [
      `Our card for 2031\n\n2468\n${line}\n${line}\nWINDS - DRAGONS\n${line}\nThe end`,
      ["2468 #1", "2468 #2", "WINDS - DRAGONS #1"],
    ],
    [`Title\n=====\n(for practice)\n[Runs]\n${line}`, ["Runs #1"]],
    [`3. Singles & Pairs:\n-----\n${line}`, ["Singles & Pairs #1"]],
    [
      `Runs,,\nPattern,X/C,Value\n${line}\n"[Odds, Ends]",,\n${line}\n[A, B],,\n${line}`,
      ["Runs #1", "Odds, Ends #1", "A, B #1"],
    ],
    [
      `Section,Hand,Value\n369,${ONE},X25\n,${ONE},X25\nQuints,1,${ONE},X25\nQUINTS,2,${ONE},X25`,
      ["369 #1", "369 #2", "Quints #1", "Quints #2"],
    ],
    [`2468,,Values\n${line}\nQuints\tX/C\tValue\n${line}\n[Odds],Points\n${line}`, ["2468 #1", "Quints #1", "Odds #1"]],
    [`Page\n[A]\n${line}\nPage\n[B]\n${line}`, ["A #1", "B #1"]],
  ])("%j", (text, ids) => expect(idsOf(text)).toEqual(ids));

  test.each([
    ["FFF 222a 5Z55a 8888a", "needs X"],
    ["222 555 7777 8888 (Any 1 Suit)", "needs X"],
    ["FFF222a5555a8888a", "needs X"],
    ["NEWS", "heading in [brackets]"],
    ["(Any Run)", "stands alone"],
    ["-or-", "stands alone"],
    ["Runs", "twice"],
  ])("%j is not passed over", (row, cause) => {
    expect(thrownBy(() => defineCard(`Runs\n${line}\n${row}\n${line}`)).issues).toMatchObject([
      { line: 3, message: expect.stringContaining(cause) },
    ]);
  });
});
