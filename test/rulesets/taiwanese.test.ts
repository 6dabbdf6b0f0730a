import { describe, expect, test } from "vitest";
import { taiwaneseClassic, taiwaneseClub } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { readings, score } from "../../src/index.js";
import { hand, net, pointsOf } from "../support/helpers.js";
import { CLASSIC, CLUB } from "./taiwanese-rows.js";

describe.each([
  ["taiwanese-club", taiwaneseClub, CLUB],
  ["taiwanese-classic", taiwaneseClassic, CLASSIC],
])("each row of %s", (_, ruleset, rows) => {
  test("is tested", () => expect(ruleset.patterns.map(({ id }) => id).sort()).toEqual(Object.keys(rows).sort()));

  test.each(Object.entries(rows))(
    "%s scores its example and not a near miss",
    (id, [points, miss, winningTile, more]) => {
      const table = withHouseRules(ruleset, { patterns: { [id]: true } });
      const { example } = ruleset.patterns.find((pattern) => pattern.id === id);
      expect(pointsOf(example, table)[id]).toBe(points);
      const nearMiss = { ...example, ...(winningTile ? { tiles: miss, winningTile, ...more } : miss) };
      expect(pointsOf(nearMiss, table)).not.toHaveProperty([id]);
    },
  );
});

describe("the club table", () => {
  const waitRows = (tiles, winningTile) =>
    Object.keys(pointsOf(hand(`${tiles} [678s] [777z] [888p]`, winningTile), taiwaneseClub)).filter((id) =>
      id.endsWith("wait"),
    );

  test.each([
    ["12333m [234p]", "3m", ["single-wait"]],
    ["23499m [234p]", "2m", []],
    ["22234m [234p]", "2m", []],
    ["123345m 99p", "3m", []],
    ["22345m [234p]", "2m", ["false-single-wait"]],
    ["11123m [234p]", "3m", ["false-single-wait"]],
    ["123456m 99p", "1m", ["false-single-wait"]],
    ["222m 99p [234p]", "2m", ["two-pair-wait"]],
  ])("%s won on %s has the wait rows %j", (tiles, winningTile, rows) =>
    expect(waitRows(tiles, winningTile)).toEqual(rows),
  );

  test("counts relations by place, not by pair of groups", () => {
    const points = pointsOf(hand("44z [123m] [123m] [123p] [123p] [555z]", "4z"), taiwaneseClub);
    expect(points).toMatchObject({ "two-suit-chows": 3, "two-identical-chows": 10 });
  });

  const poor = hand("567m 44z [234m] [345p] [678s] [999p]", "5m", { bonus: "1f" });

  test("Chicken takes the place of all but the dealer rows, by round", () => {
    expect(pointsOf({ ...poor, round: "west", from: "east" }, taiwaneseClub)).toEqual({
      chicken: 24,
      "dealer-discard": 1,
    });
    expect(score(poor, withHouseRules(taiwaneseClub, { minimum: 40 })).total).toBe(20);
    expect(score(poor, withHouseRules(taiwaneseClub, { patterns: { chicken: false } })).reason).toMatchObject({
      have: 6,
      need: 20,
    });
  });

  test("Chicken is judged on the most valuable reading, not the poorest", () => {
    // With these two rows off, the reading as three chows is worth only the base.
    const table = withHouseRules(taiwaneseClub, { patterns: { "single-wait": false, "three-identical-chows": false } });
    const twoWays = hand("222333444m 44z [678p] [999s]", "4z");
    expect(readings(twoWays, table).map(({ total }) => total)).toEqual([30, 5]);
    expect(
      pointsOf(
        twoWays,
        withHouseRules(table, { patterns: { "three-consecutive-pungs": 1, "three-concealed-pungs": 1 } }),
      ),
    ).not.toHaveProperty("chicken");
  });

  test("the minimum rises by round and leaves out the dealer rows", () => {
    const table = withHouseRules(taiwaneseClub, { patterns: { "two-suit-chows": 1, "mixed-step-up": false } });
    const twentyOne = hand("234m 345678p 45699s [678m]", "4s", { from: "east" });
    expect(score(twentyOne, table).total).toBe(22);
    expect(score({ ...twentyOne, round: "south" }, table).reason).toMatchObject({ have: 21, need: 22 });
  });

  test("a flower win needs no minimum, and takes only the base and the dealer rows", () => {
    const flowers = hand("1358m 2479p 1469s 1234z", "7f", {
      from: "wall",
      seat: "east",
      bonus: "123456f",
      round: "north",
    });
    expect(score(flowers, taiwaneseClub)).toMatchObject({ valid: true, total: 26, net: net(78, -26, -26, -26) });
    expect(score({ ...flowers, from: "south" }, taiwaneseClub).reason.code).toBe("impossible-context");
  });

  test("minor-rows turns on five rows", () => {
    const off = ({ patterns }) => patterns.filter((pattern) => pattern.off).map(({ id }) => id);
    expect(off(withHouseRules(taiwaneseClub, { variants: ["minor-rows"] }))).toEqual([
      "neighbours-hand",
      "old-all-honours",
    ]);
    expect(off(taiwaneseClub)).toHaveLength(7);
  });
});

describe("the classic table", () => {
  const five = hand("123456m 11z [789m] [222m] [888m]", "4m", { from: "wall" });

  test("only payments that the dealer makes or receives carry the dealer's extra", () => {
    expect(score({ ...five, dealer: "north", dealerStreak: 2 }, taiwaneseClassic).payments).toEqual([
      { from: "east", to: "south", amount: 200, kind: "self-draw" },
      { from: "west", to: "south", amount: 200, kind: "self-draw" },
      { from: "north", to: "south", amount: 300, kind: "self-draw", dealerExtra: 5 },
    ]);
    expect(score({ ...five, dealer: "south" }, taiwaneseClassic)).toMatchObject({
      total: 5,
      net: net(-220, 660, -220, -220),
    });
  });

  test("a robbed eighth flower is paid by the robbed seat alone", () => {
    const robbed = hand("1358m 2479p 1469s 1234z", "8f", { bonus: "1234567f" });
    expect(score(robbed, taiwaneseClassic).net).toEqual(net(0, 260, -260, 0));
  });
});
