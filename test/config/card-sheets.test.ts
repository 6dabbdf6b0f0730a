import { describe, expect, test } from "vitest";
import { defineCard } from "../../src/config/index.js";
import { thrownBy } from "../support/helpers.js";

const ONE = "FFF 222a 5555a 8888a";
const RUN = "111a 222a 3333b 4444b";
const LIKE = "FFF 111a 1111b NNNN";
const PAIRS = "FF 11a 44a 77a 11b 44b NN";
const linesOf = (text) => defineCard(text).patterns;
const idsOf = (text) => linesOf(text).map(({ id }) => id);
const expectRefused = (text, line, cause) =>
  expect(thrownBy(() => defineCard(text)).issues).toMatchObject([{ line, message: expect.stringContaining(cause) }]);

describe("a row between two lines", () => {
  const inPairs = (row) => `Our club card\nSingles and Pairs\n${PAIRS} C50\n${row}\n${PAIRS} C60`;

  test.each([
    "Page 2",
    "PAGE 2 OF 3",
    "p. 2",
    "- 2 -",
    "2/3",
    "(continued)",
    "Continued on next page",
    "Singles and Pairs (cont.)",
    "Singles and Pairs, continued",
    "Our club card - Page 2",
    "© 2031 Our Club",
    "www.example.org",
    "Pattern,X/C,Value",
    "-----",
  ])("%j leaves them in their section", (row) =>
    expect(idsOf(inPairs(row))).toEqual(["Singles and Pairs #1", "Singles and Pairs #2"]),
  );

  test.each(["Our club card", "Good luck", "2", "2031", "Tuesday table, spring"])("%j could change a payment", (row) =>
    expectRefused(inPairs(row), 4, "may be no heading"),
  );

  test.each([
    [`Like Numbers\n${LIKE} X25\nGood luck\n${ONE} X25\n${LIKE} X30`, 3],
    [`Like Numbers\nThe easy ones\n${LIKE} X25`, 2],
    [`[Singles and Pairs]\nThe hard ones\n${PAIRS} C50`, 2],
    [`Our card\nRuns\n${RUN} X25\nOur card\n${ONE} X25`, 4],
    [`Runs\n${RUN} X25\nSingles and Pairs pay less\n${ONE} X25`, 3],
  ])("%j has a doubtful heading", (text, line) => expectRefused(text, line, "may be no heading"));

  test.each([
    "Any 2 Suits, Any 4 Consec. Nos.",
    '"Any 2 Suits, Any 4 Consec. Nos."',
    "(Any 2 Suits) (Any Run)",
    "any run",
    "- Any Run",
    "Any Consecutive Numbers",
    "Kongs Match Pair",
    "Pungs 3, 6 or 9",
    "or in 3 suits",
    "Concealed",
    "* no jokers",
  ])("the note %j is not dropped", (note) => {
    for (const after of ["", `\n${ONE} X25`, `\nQuints\n${ONE} X25`]) {
      expectRefused(`[Runs]\n${RUN} X25\n${note}${after}`, 3, "stands alone");
      expectRefused(`[Runs]\n${RUN} X25\nPage 2\n${note}${after}`, 4, "stands alone");
    }
  });

  test.each([
    [`Runs\nAny Run\n${RUN} X25`, 2],
    [`${RUN} X25\n[Any Run]`, 2],
    [`${LIKE} X25\nAny Like Numbers\n${LIKE} X30`, 2],
    [`Pattern,Notes,Value\n${RUN},,X25\n,Shift it up,`, 3],
  ])("nor is that of %j", (text, line) => expectRefused(text, line, "stands alone"));

  test.each([
    [`2468\n${ONE} X25\nANY LIKE NUMBERS\n${LIKE} X25\nOur own\n${ONE} X25`, "2468,ANY LIKE NUMBERS,Our own"],
    [`Singles and Pairs\n${PAIRS} C50\nQuints\n${ONE} C25\nOur own\n${ONE} X25`, "Singles and Pairs,Quints,Our own"],
    [`For members only\nRuns\n${RUN} X25\n\nWinds Only\n${ONE} X25\nThe end`, "Runs,Winds Only"],
    [`Runs\n${RUN} X25\nSingles and Pairs (no jokers)\nPage 2\n${PAIRS} C50`, "Runs,Singles and Pairs (no jokers)"],
    [`"Best" hands\n${ONE} X25 // a,"b\nOdds; Evens\n${ONE} X25 // c"`, "Best hands,Odds, Evens"],
  ])("%j has headings", (text, names) => expect(idsOf(text).join().replaceAll(" #1", "")).toBe(names));
});

describe("columns named Concealed and Exposed", () => {
  const concealedOf = (names, ...rows) =>
    linesOf([`Pattern,${names},Value`, ...rows.map((row) => `${ONE},${row},30`)].join("\n")).map(
      ({ concealed }) => concealed,
    );

  test.each(["x", "X", "yes", "Y", "TRUE", "✓", "✔️", "1"])("%s is a tick", (tick) => {
    expect(concealedOf("Exposed,Concealed", `,${tick}`, `${tick},`)).toEqual([true, false]);
    expect(concealedOf("X,C", `,${tick}`, `${tick},`)).toEqual([true, false]);
    expect(concealedOf("Concealed?", tick, "", "no", "FALSE", "0")).toEqual([true, false, false, false, false]);
    expect(concealedOf("Exposed", tick, "no")).toEqual([false, true]);
  });

  test("they may hold the card's own letters, or the value", () => {
    expect(concealedOf("Concealed", "X", "C")).toEqual([false, true]);
    expect(concealedOf("Exposed,Concealed", "X,", ",C")).toEqual([false, true]);
    expect(linesOf(`Hand,Exposed,Concealed\n${ONE},25,\n${ONE},,30`)).toMatchObject([
      { concealed: false, value: 25 },
      { concealed: true, value: 30 },
    ]);
  });

  test.each([
    [`Pattern,Exposed,Concealed,Value\n${ONE},x,x,30`, 2, "says both"],
    [`Pattern,X/C,Concealed,Value\n${ONE},X,yes,30`, 2, "says both"],
    [`Pattern,Concealed,Value\n${ONE},maybe,30`, 2, "yes or no"],
    [`Pattern,Concealed,Value\n${ONE},✗,30`, 2, "yes or no"],
    [`Section,Pattern,Concealed,Value\n${ONE},x,30`, 2, "do not stand under"],
    [`Pattern,Concealed,Value\n${ONE},x,30\n${ONE},,30\n${ONE};x;30`, 4, "do not stand under"],
    [`Pattern   Concealed   Value\n${ONE}   x   30`, 1, "one separator"],
    [`Pattern,Offen,Verdeckt,Value\n${ONE},x,,30\n${ONE},,x,30`, 3, "could be a tick"],
  ])("%j is refused", expectRefused);
});

describe("a sheet", () => {
  test.each([
    `Section,No.,Pattern,X/C,Value\nRuns,1.0,${ONE},C,30.0`,
    `Section;No.;Pattern;X/C;Value\nRuns;1,0;${ONE};C;30,00`,
    `Runs,1.0,${ONE},C,30`,
    `Year,Section,Pattern,X/C,Value,Learnt,Comment\n2031,Runs,${ONE},C,30,x,"my first win,\n""at last"""`,
    `Year,Pattern,X/C,Value\n2031,Runs,,\n2031,${ONE},C,30`,
    `,Section,Pattern,X/C,Value\n0,Runs,${ONE},C,30`,
    `Section,Source,Pattern,Notes,Concealed,Value\nRuns,https://example.org,${ONE},// check,x,30`,
    `Section,Pattern,X/C,Value\r\nRuns,"${ONE}\r\n",C,30`,
    `Section, Pattern, X/C, Value\nRuns, "\n${ONE}", C, 30`,
    `Runs;${ONE};Any 1 Suit, These Nos. Only;C;30`,
    `Runs,${ONE},Any 1 Suit; These Nos. Only,C,30`,
  ])("%j is the clean line", (text) =>
    expect(linesOf(text)).toEqual([{ id: "Runs #1", line: ONE, concealed: true, value: 30 }]),
  );

  test.each(["\t", ";"])("parted by %j may have a comma in a name", (separator) =>
    expect(idsOf(["Winds, Dragons", ONE, "X", 25].join(separator))).toEqual(["Winds, Dragons #1"]),
  );

  test("gives each line its own number, in any order", () => {
    const rows = ["Runs,2", "Quints,7", "runs,1"].map((start) => `${start},${ONE},X,25`).join("\n");
    for (const names of ["", "Section,No.,Pattern,X/C,Value\n"])
      expect(idsOf(names + rows)).toEqual(["Runs #2", "Quints #7", "Runs #1"]);
    expect(idsOf(`Runs\n3. ${ONE} X25\n${ONE} X25`)).toEqual(["Runs #3", "Runs #4"]);
  });

  test.each(["1.000", "1,000", "2.500", "1'000"])("never takes %s for a small number", (value) => {
    expectRefused(`Pattern;X/C;Value\n${ONE};X;${value}`, 2, "thousands");
    expectRefused(`Pattern,Concealed,Value\n${ONE},x,"${value}"`, 2, "thousands");
    expect(() => defineCard(`${ONE} ${value} X`)).toThrow();
    expect(() => defineCard(`${ONE} X${value}`)).toThrow();
  });

  test.each([
    [`No.,Pattern,Value\n1,${ONE},X25\n1,${ONE},X25`, 3, "its own number"],
    [`No.,Pattern,Value\n1.000,${ONE},X25`, 2, "plain whole number"],
    [`No.,Pattern,Value\n1,2. ${ONE},X25`, 2, "both 1 and 2"],
    [`Pattern,X/C,Value,Year,Page\n${ONE},X,1,000`, 2, "split over two cells"],
    [`Pattern,Value,Any Run\n${RUN},X25,yes`, 2, "is unknown"],
    [`Section,Pattern,Value\nA,${ONE},X25\n,${ONE},X25\nB,${ONE},X25\nA,${ONE},X25`, 3, "must name its own"],
  ])("%j is refused", expectRefused);
});

test("a C under Concealed is a mark, so that an empty cell is exposed", () => {
  const lines = linesOf(`Pattern,Concealed,Value\n${RUN},C,25\n${ONE},,30`);
  expect(lines.map(({ concealed }) => concealed)).toEqual([true, false]);
});

test.each([
  ["n/a", 'The value "n/a"'],
  ["#REF!", 'The value "#REF!"'],
  ["1 000", 'The value "1 000"'],
  ["5.0E+01", 'The value "5.0E+01"'],
  ["", "and its value"],
])("a value cell of %j is named as the only fault", (value, cause) => {
  expectRefused(`Pattern,Notes,Concealed,Value\n${RUN},Any 2 Suits,,${value}`, 2, cause);
});

test("Consecutive Numbers, right below a line that it would make slide, is not taken for a heading", () => {
  expectRefused(`Runs\n${RUN} X25\nConsecutive numbers\n${ONE} X30`, 3, "stands alone");
  expect(idsOf(`Runs\n${RUN} X25\n\nConsecutive numbers\n${ONE} X30`)).toEqual(["Runs #1", "Consecutive numbers #1"]);
});
