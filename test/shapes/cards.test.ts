import { describe, expect, test } from "vitest";
import { american } from "../../rulesets/index.js";
import { defineCard } from "../../src/config/index.js";
import { describeRuleset, score, waits } from "../../src/index.js";
import { hand, net, thrownBy } from "../support/helpers.js";

const LINE = "222a 55a 8888b 99b FFF X25";
const card = defineCard(LINE);
const countOf = (line) => describeRuleset(defineCard(line)).patterns[0].hands;

describe("the notation", () => {
  test.each([
    ["1111a 44a 55a 66a 7777a X30", 3],
    [LINE, 6],
    ["FFF 111a 4444a 7777a -or- FFF 111a 4444b 7777c X25", 9],
    ["1111a 2b 333c 4b 5555a F (any run) X30", 30],
    ["EE ####a SS ###b FFF (# = odd) X25", 30],
    ["#1234a F ####b ####c (any run; # = 1 2 3 4) X30", 72],
    ["#####a %%%%b FFF EE X40", 432],
    ["111a 55a 999a DDDb FFF X25", 6],
    ["444a 5555a Db Dc FFFFF X30", 3],
    ["DDDDa DDb 258* FFFFF X30", 18],
    ["News 555a 5555b Fff X25", 6],
    ["147m RRRR 147s GGGG X30", 1],
    ["NNN 111a 5555a 9999a (any wind) X25", 12],
    ["FFFF 3333a + 7777b = 10c X25", 6],
    ["FFFF 5555a x 9999a = 45a X30", 3],
    ["1* 1* 1* 1* 2* 2* 2* 2* 3* 3* 3* 3* FF C50", 15 ** 3],
    ["11a 11b 11* 11* FFF NNN X25", 6],
  ])("%s stands for %i hands", (line, count) => expect(countOf(line)).toBe(count));

  test.each([
    "\ufeff222a 55a 8888b 99b FFF X25  \r\n\r\n",
    "222A\t55A\u00a08888B 99B fff x 25 // mine",
    "222a – 55a × 8888b = 99b FFF ×25",
    "２２２ａ 55a 8888b 99b FFF X25",
  ])("%j reads as the clean line does", (text) => {
    expect(describeRuleset(defineCard(text)).patterns).toMatchObject([
      { id: "#1", value: 25, hands: 6, concealed: false },
    ]);
  });

  test("a line's id is its section and place", () => {
    const ids = defineCard(`${LINE}\n[A // b]\n${LINE}\n${LINE}\n[C] // d\n${LINE}`).patterns.map(({ id }) => id);
    expect(ids).toEqual(["#1", "A // b #1", "A // b #2", "C #1"]);
  });

  test("every faulty line is reported once, with its number and its mend", () => {
    const faults = [
      ["222a 55a 888b 99b FFF X25", "13 tiles, not 14"],
      ["222 55a 8888b 99b FFF X25", "needs a suffix"],
      ["222a 55a 8888b 99b FFFa X25", "Take off its suffix"],
      ["222a 55a 8888b 99b FFFs X25", "Take off its suffix"],
      ["222a 11S 8888b 99b FFF X25", "needs a suffix"],
      ["22255a 8888b 99b FFF X25", "buries a set"],
      ["222a 55a 8888b 99b FFF (any thing) X25", "is unknown"],
      ["222a 55a 8888b 99b FFF (any wind) X25", "is unused"],
      ["222a NN 8888b SS FFF (any wind) X25", "one wind letter"],
      ["222a 55a 8888b 99b FFF", "needs X"],
      ["11a 11a 11a 8888b FFFF X25", "No tiles can build"],
      ["222a 55a 8888b 99b FFF X9999999999999999", "2^53"],
      [`11a 11a 11a 8888b FFFF or ${LINE}`, "No tiles can build"],
      ["222a 55a 8888b 99b FFF X C25", "one X or C"],
      ["[Twice]", undefined],
      ["[Twice]", "twice"],
    ];
    const { code, issues } = thrownBy(() => defineCard(faults.map(([line]) => line).join("\n")));
    expect(code).toBe("bad-ruleset");
    expect(issues).toMatchObject(
      faults.flatMap(([, mend], place) => (mend ? [{ line: place + 1, message: expect.stringContaining(mend) }] : [])),
    );
  });

  test.each([
    ["// nothing\n", "no line"],
    [`${LINE}\n`.repeat(2001), "2,000 lines"],
    ["#####a %%%%b FFF EE X40\n".repeat(463), "200,000"],
    [" ".repeat(5_000_001), "5 MB"],
  ])("a card that is empty or past a limit is refused (%#)", (text, cause) =>
    expect(thrownBy(() => defineCard(text)).message).toContain(cause),
  );
});

describe("matching", () => {
  const withJoker = hand("22m J 55m 99p FFF [8888p]", "5m");

  test.each([
    ["a discard", withJoker, net(-25, 100, -50, -25)],
    [
      "a joker exchange",
      { ...withJoker, winningTile: "J", from: "wall", events: ["joker-exchange"] },
      net(-50, 150, -50, -50),
    ],
    ["a misnamed discard", { ...withJoker, events: ["misnamed-discard"] }, net(0, 100, -100, 0)],
    ["no joker", hand("222m 55m 99p 135f [8888p]", "3f"), net(-50, 200, -100, -50)],
  ])("pays for %s", (_, aHand, expected) => expect(score(aHand, card)).toMatchObject({ total: 25, net: expected }));

  test("a group shows its jokers and what they stand for", () => {
    expect(score(withJoker, card).reading.groups[0]).toEqual({
      kind: "pung",
      tiles: ["2m", "2m", "J"],
      claimed: false,
      winning: false,
      standsFor: "2m",
    });
  });

  test("singles and pairs do not double, so a cheaper line with a set can pay more", () => {
    const two = defineCard("11a 11a 22a 33a 44a 55a 66a C50\n1111a 22a 33a 44a 55a 66a X30");
    expect(score(hand("11112233445566m", "6m"), two)).toMatchObject({
      total: 30,
      jokerless: true,
      net: { south: 240 },
    });
    expect(score(hand("11112233445566m", "6m"), defineCard("11a 11a 22a 33a 44a 55a 66a C50"))).toMatchObject({
      jokerless: false,
      net: { south: 200 },
    });
  });

  test.each([
    ["222m 5m J 99p FFF [8888p]", card, "a joker cannot stand in a pair", ["5m"], "joker-in-pair"],
    ["222m 55m 899p FFF [888p]", card, "is the wrong size", [], "stray-exposure"],
    ["222m 55m 99p FFF [8888p]", defineCard(LINE.replace("X", "C")), "allows no exposure", [], "concealed-line"],
    ["223m 56m 99p FFF [8888p]", card, "lacks 25m", ["2m", "5m"], "no-line"],
  ])("%s is refused with its cause and the nearest line", (tiles, ruleset, cause, lacks, why) => {
    expect(score(hand(tiles, "5m"), ruleset).reason).toEqual({
      code: "not-a-winning-hand",
      message: expect.stringContaining(cause),
      nearest: "#1",
      lacks,
      why,
    });
  });

  test.each([
    [hand("55m 99p FFF 8888p [JJJ]", "5m"), "bad-meld"],
    [hand("222m 55m 99p FFF (8888p)", "5m"), "bad-meld"],
    [hand("55m 99p FFF 8888p [123m]", "5m"), "bad-meld"],
    [{ ...withJoker, winningTile: "J" }, "impossible-context"],
    [{ ...withJoker, bonus: "1f" }, "tile-not-in-set"],
    [hand("222m 05m 99p FFF [8888p]", "5m"), "tile-not-in-set"],
    [hand("JJJJJJJJJ 55m FFF", "5m"), "too-many-copies"],
  ])("%j is %s", (aHand, code) => expect(score(aHand, card).reason.code).toBe(code));

  test("the Asian events are ignored", () =>
    expect(score({ ...withJoker, events: ["double-kong"] }, card).valid).toBe(true));

  test("waits include a joker, and any tile that frees one", () => {
    const found = waits({ tiles: "22m J 55m 99p FF 8888p", seat: "south" }, card);
    expect(found.map(({ tile, live, onDiscard }) => [tile, live, onDiscard.valid])).toEqual([
      ["2m", 2, true],
      ["F", 6, true],
      ["J", 7, false],
    ]);
  });
});

test("the practice card has the customary sections, and lines enough for a club", () => {
  const sections = new Set(american.patterns.map(({ id }) => id.split(" #")[0]));
  expect([...sections]).toEqual([
    "Year",
    "Evens",
    "Like Numbers",
    "Addition",
    "Quints",
    "Runs",
    "Odds",
    "Winds and Dragons",
    "369",
    "Singles and Pairs",
  ]);
  expect(american.patterns.length).toBeGreaterThanOrEqual(50);
});
