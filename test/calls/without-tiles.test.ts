import { describe, expect, test } from "vitest";
import { american, hkos, riichi, singapore, taiwaneseClassic, taiwaneseClub } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { explain, instantPayments, scorePatterns, settle, settleWinners } from "../../src/index.js";
import { net, thrownBy } from "../support/helpers.js";

const tick = (ruleset, patterns, more = {}) =>
  scorePatterns({ patterns, seat: "south", from: "west", ...more }, ruleset);

describe("scorePatterns", () => {
  test("counts and a list give one result, with no reading and empty groups", () => {
    const result = tick(hkos, { "half-flush": 1, "dragon-pung": 2, "mixed-terminals": 0 });
    expect(result).toMatchObject({ valid: true, total: 5, net: net(-16, 64, -32, -16), assumed: [] });
    expect(result).not.toHaveProperty("reading");
    expect(result.patterns.map(({ groups }) => groups)).toEqual([[], []]);
    expect(tick(hkos, ["dragon-pung", "half-flush", "dragon-pung"])).toEqual(result);
    expect(explain(result)).toContain("Half Flush");
  });

  test("a row that would lose only some of its hits loses none", () => {
    expect(tick(hkos, { "all-pungs": 1, "flower-set": 1, "seat-flower": 1 }).replaced).toEqual([]);
  });

  test("below the minimum it still shows the score", () => {
    expect(tick(hkos, ["dragon-pung"])).toMatchObject({ reason: { code: "below-minimum" }, score: { total: 1 } });
  });

  test("a fallback scores only when it is ticked and the rest is low enough", () => {
    const ids = (patterns) => tick(taiwaneseClub, patterns, { round: "east" }).patterns.map(({ id }) => id);
    expect(ids(["chicken", "base"])).toContain("chicken");
    expect(tick(taiwaneseClub, ["chicken", "full-flush"], { round: "east" }).reason.code).toBe("impossible-context");
  });

  test("an open hand has a row's lower value", () => {
    expect([true, false].map((closed) => tick(riichi, ["full-flush"], { closed }).total)).toEqual([6, 5]);
  });

  test("under partial liability a named seat answers only for the rows that have a rule", () => {
    const partial = withHouseRules(riichi, { variants: ["partial-liability"] });
    const result = tick(partial, ["big-three-dragons", "all-honours"], { from: "wall", liable: "west" });
    expect(result.net).toEqual(net(-16000, 64000, -40000, -8000));
  });

  test.each([
    [hkos, ["half-flsuh"], {}, { why: "unknown-pattern", nearest: "half-flush" }],
    [hkos, JSON.parse('{"__proto__":1}'), {}, { why: "unknown-pattern" }],
    [hkos, ["mixed-terminals"], {}, { why: "pattern-off" }],
    [hkos, { "all-pungs": 2 }, {}, { why: "scores-once" }],
    [hkos, { "dragon-pung": 100 }, {}, {}],
    [hkos, Array(100).fill("dragon-pung"), {}, {}],
    [hkos, new Map([["all-pungs", 1]]), {}, { field: "patterns" }],
    [hkos, ["all-pungs"], { multiplier: 2 }, { field: "multiplier" }],
    [american, [], {}, { why: "no-line" }],
    [american, american.patterns.slice(0, 2).map(({ id }) => id), {}, { why: "several-lines" }],
    [riichi, ["base-fu"], {}, { why: "fu-pattern" }],
    [riichi, ["full-flush"], {}, { field: "closed" }],
    [riichi, ["all-simples"], {}, { field: "fu" }],
    [riichi, ["riichi"], { fu: 30, closed: false }, { code: "impossible-context", why: "needs-closed-hand" }],
    [hkos, [], { from: "south" }, { code: "impossible-context", why: "own-seat" }],
  ])("refusal %#", (ruleset, patterns, more, reason) => {
    expect(tick(ruleset, patterns, more).reason).toMatchObject({ code: "bad-input", ...reason });
  });

  test("it never throws because of its first argument", () => {
    const throwing = Object.defineProperty({}, "patterns", { get: () => JSON.parse("") });
    for (const win of [undefined, null, 3, [], throwing])
      expect(scorePatterns(win, hkos).reason.code).toBe("bad-input");
  });
});

describe("settleWinners", () => {
  const several = withHouseRules(hkos, { variants: ["multiple-winners"] });
  const [south, west, north] = ["south", "west", "north"].map((seat) => ({ total: 3, seat, from: "east" }));

  test("winners pay each other no share, but a liability stands whole", () => {
    expect(settleWinners([south, { ...west, total: 4 }], several).net).toEqual(net(-48, 24, 48, -24));
    expect(settleWinners([{ ...south, liable: "west" }, west], several).net).toEqual(net(-16, 32, -8, -8));
  });

  test("one winner is settled as settle does, and several keep their pots", () => {
    const first = { ...south, total: 5, counters: 1, deposits: 2 };
    expect(settleWinners([first], riichi)).toEqual(settle(first, riichi));
    const both = settleWinners([first, { ...west, total: 5 }], riichi);
    expect(both.net).toEqual({ ...net(-16300, 10300, 8000, 0), table: -2000 });
    expect(explain(both)).toContain("8000");
  });

  test.each([
    ["different-discarders", several, [south, { ...west, from: "north" }]],
    [
      "different-rounds",
      several,
      [
        { ...south, round: "east" },
        { ...west, round: "south" },
      ],
    ],
    [
      "different-dealers",
      taiwaneseClassic,
      [
        { ...south, dealer: "east" },
        { ...west, dealer: "south" },
      ],
    ],
    ["repeated-winner", several, [south, south]],
    ["contested-wall", several, [south, west].map((win) => ({ ...win, from: "wall" }))],
    ["too-many-winners", hkos, [south, west]],
    ["too-many-winners", riichi, [south, west, north].map((win) => ({ ...win, fu: 30 }))],
  ])("%s is impossible", (why, ruleset, wins) => {
    expect(thrownBy(() => settleWinners(wins, ruleset))).toMatchObject({ code: "impossible-context", why });
  });

  test("no winner is bad input", () => {
    expect(thrownBy(() => settleWinners([], hkos)).code).toBe("bad-input");
  });
});

describe("instantPayments by kind", () => {
  const fed = withHouseRules(singapore, { variants: ["feeder-pays-kong", "double-instant"], play: { players: 3 } });
  const pay = (payment, options?) => instantPayments({ seat: "south", ...payment }, fed, options);

  test("it pays what the tiles would", () => {
    expect(pay({ kind: "concealed-kong", count: 2 })).toEqual(pay({ tiles: "(1111m) (2222p)" }));
    expect(pay({ kind: "fed-kong", from: "west" }).net).toEqual(net(0, 4, -4, 0));
  });

  test.each([
    [{ kind: "concealed-kongs" }, { code: "bad-input", nearest: "concealed-kong" }],
    [
      { kind: "concealed-kong", count: 100 },
      { code: "bad-input", field: "count" },
    ],
    [
      { kind: "concealed-kong", tiles: "(1111m)" },
      { code: "bad-input", field: "tiles" },
    ],
    [
      { kind: "animal-pair", dealt: "1a" },
      { code: "bad-input", field: "dealt" },
    ],
    [{ kind: "fed-kong" }, { code: "bad-input", field: "from" }],
    [{ kind: "fed-kong", from: "south" }, { why: "own-seat" }],
    [{ kind: "fed-kong", from: "north" }, { why: "empty-seat" }],
  ])("it refuses %j", (payment, fault) => {
    expect(thrownBy(() => pay(payment))).toMatchObject(fault);
  });

  test("before goes only with tiles", () => {
    expect(thrownBy(() => pay({ kind: "open-kong" }, { before: { seat: "south" } })).field).toBe("before");
  });
});
