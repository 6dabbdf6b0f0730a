import { describe, expect, test } from "vitest";
import { american, chineseOfficial, hkos, riichi, riichiThreePlayer, rulesets } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { describeRuleset, formatScore, ledger } from "../../src/index.js";
import { thrownBy } from "../support/helpers.js";
import { seeded } from "../support/random-hands.js";
import { DRAW, faultOf, PLAYERS, play, ready, transfer, win } from "./games.js";

const draws = (count) => Array(count).fill(DRAW);
const mangan = (player, from) => win(from, { player, total: 5 });
const NEW_GAME = { type: "new-game" };
const rows = ({ standings }) =>
  standings.map(({ player, place, points, score }) => `${place} ${player} ${points} ${score}`);
const variant = (ruleset, id) => withHouseRules(ruleset, { variants: [id] });

describe("a Riichi game", () => {
  test.each([
    ["after the south round, once somebody has 30,000", [mangan("Cy", "Di"), ...draws(7)], "last-round"],
    ["not after the south round while nobody has", draws(8), undefined],
    ["in the west round, as soon as somebody has", [...draws(9), mangan("Cy", "Di")], "goal"],
    ["after the west round, whatever the points", draws(12), "last-round"],
    ["when the last dealer wins and leads", [...draws(7), mangan("Di", "Ann")], "dealer-stops"],
    [
      "not when the last dealer repeats in second place",
      [win("Cy", { player: "Bo", total: 8 }), ...draws(6), { ...DRAW, ready: ["Di"] }],
      undefined,
    ],
    ["not on an aborted hand", [mangan("Di", "Bo"), ...draws(6), { ...DRAW, aborted: true }], undefined],
    ["when a player is below zero", [win("Di", { player: "Cy", total: 13 })], "below-zero"],
    [
      "when a false win takes a player below zero",
      [transfer("Bo", "Cy", 18_000), { type: "false-win", player: "Bo", from: "wall" }],
      "below-zero",
    ],
    ["not at exactly zero", [transfer("Di", "Bo", 17_000), mangan("Cy", "Di")], undefined],
  ])("ends %s", (_, entries, ending) => {
    const game = play(riichi, entries);
    expect([game.finished, game.ending]).toEqual([ending !== undefined, ending]);
  });

  test("opens at 25,000, and with a start of 0 only its balances open at 0", () => {
    expect(play(riichi, []).balances.Ann).toBe(25_000);
    const game = play(riichi, [mangan("Cy", "Di")], { start: 0 });
    expect(game.balances).toEqual({ Ann: 0, Bo: 0, Cy: 8000, Di: -8000 });
    expect(rows(game)).toEqual(["1 Cy 33000 43000", "2 Ann 25000 5000", "3 Bo 25000 -15000", "4 Di 17000 -33000"]);
  });

  test("may be played on after its end, but not past the north round", () => {
    const ended = [mangan("Cy", "Di"), ...draws(7)];
    expect(play(riichi, [...ended, ready("Ann")]).finished).toBe(false);
    expect(play(riichi, [...ended, DRAW]).ending).toBe("goal");
    expect(faultOf(riichi, draws(17))).toMatchObject({ why: "game-finished", entry: 16 });
  });

  test("needs the points for a deposit, unless it is agreed", () => {
    const poor = transfer("Ann", "Bo", 24_100);
    expect(faultOf(riichi, [poor, ready("Ann")])).toMatchObject({ why: "too-few-points", entry: 1 });
    expect(play(riichi, [poor, { ...ready("Ann"), agreed: true }]).balances.Ann).toBe(-100);
  });

  test("does not count what players hand each other after its end", () => {
    const game = play(riichi, [mangan("Cy", "Di"), ...draws(7), transfer("Cy", "Di", 20_000)]);
    expect([game.balances.Cy, rows(game)[0]]).toEqual([13_000, "1 Cy 33000 43000"]);
  });
});

describe("the deposits that are left", () => {
  const entries = [mangan("Cy", "Di"), ...draws(6), ready("Ann"), { ...DRAW, ready: ["Bo", "Cy"] }];

  test("go to the leader, at the end or at a new game", () => {
    expect(play(riichi, entries)).toMatchObject({ table: 0, balances: { Cy: 35_000 } });
    const { games, history, standings } = play(riichi, [...entries, NEW_GAME]);
    expect([games[0][0].points, history.at(-1).net.Cy, standings[0].points]).toEqual([35_000, 1000, 25_000]);
  });

  test("are lost under wrc-2025, and no later winner collects them", () => {
    const game = play(variant(riichi, "wrc-2025"), [...entries, NEW_GAME, mangan("Bo", "Cy")]);
    expect([game.table, game.history.at(-1).net.Bo]).toEqual([1000, 8000]);
  });
});

test("equals share a place and split its bonus, and the first listed takes what does not divide", () => {
  const game = play(variant(riichi, "m-league"), [{ ...DRAW, ready: ["Bo", "Cy", "Di"] }]);
  expect(rows(game)).toEqual(["1 Bo 26000 12800", "1 Cy 26000 12600", "1 Di 26000 12600", "4 Ann 22000 -38000"]);
});

test("a rounded result takes halves away from zero, and first place keeps the sum", () => {
  const game = play(variant(riichi, "rounded-result"), [transfer("Bo", "Ann", 2500), transfer("Cy", "Ann", 500)]);
  expect(game.standings.map(({ score }) => score)).toEqual([37_000, 5000, -15_000, -27_000]);
});

test("three players open at 35,000, and the stake multiplies every amount", () => {
  const game = play(withHouseRules(riichiThreePlayer, { stake: 2 }), [mangan("Bo", "Cy")]);
  expect(rows(game)).toEqual(["1 Bo 86000 76000", "2 Ann 70000 -10000", "3 Cy 54000 -66000"]);
});

test("Chinese Official gives table points, and changing-seats moves the players each round", () => {
  const { standings } = play(chineseOfficial, [win("Ann", { player: "Di", total: 8 })]);
  expect(standings.map(({ score }) => formatScore(score, chineseOfficial))).toEqual(["4", "1.5", "1.5", "0"]);
  const seated = (hands) => Object.keys(play(variant(chineseOfficial, "changing-seats"), draws(hands)).seats).join(" ");
  expect([4, 5, 8, 12].map(seated)).toEqual(["Bo Ann Di Cy", "Ann Di Cy Bo", "Cy Di Bo Ann", "Di Cy Ann Bo"]);
});

test("a card's game has no last round, unless it gives one", () => {
  expect(play(american, draws(21))).toMatchObject({ finished: false, round: "south", dealerNumber: 2 });
  expect(play(american, draws(4), { lastRound: "east" }).ending).toBe("last-round");
});

test("a score is written as players write it", () => {
  expect([formatScore(45_300, riichi), formatScore(-5000, riichi), formatScore(32, hkos)]).toEqual([
    "+45.3",
    "-5.0",
    "+32",
  ]);
});

test.each([
  [{ seating: [[0, 1, 2, 2]] }, "game.seating[0]"],
  [{ seating: [[0, 1, 2]] }, "game.seating[0]"],
  [{ ties: "dealer" }, "game.ties"],
  [{ points: 0.5 }, "game.points"],
  [{ gaol: null }, "game.gaol"],
])("the key %j is refused by name", (game, path) => {
  expect(thrownBy(() => withHouseRules(riichi, { game })).issues.map((issue) => issue.path)).toEqual([path]);
});

test("null removes a key of game", () => {
  expect(describeRuleset(withHouseRules(riichi, { game: { goal: null } })).game).not.toHaveProperty("goal");
});

describe.each(
  [riichi, riichiThreePlayer, variant(riichi, "rounded-result"), variant(riichi, "m-league"), hkos].map((each, at) => [
    at,
    each,
  ]),
)("table %i", (_, ruleset) => {
  const names = PLAYERS.slice(0, ruleset.play?.players);
  const games = Array.from({ length: 40 }, (_, seed) => {
    const random = seeded(seed);
    return Array.from({ length: 1 + random.below(11) }, () => {
      const [player, other] = random.shuffle(names);
      const won = win(random.pick([other, "wall"]), { player, total: 3 + random.below(6), fu: 30 });
      return random.pick([[won], [{ ...ready(player), agreed: true }, won], [{ ...DRAW, ready: [other] }]]);
    }).flat();
  });

  test("scores sum to zero once no deposit is left", () => {
    for (const entries of games)
      expect(play(ruleset, entries).standings.reduce((sum, { score }) => sum + score, 0)).toBe(0);
  });

  test("renaming the players changes nothing", () => {
    const renamed = (value) =>
      JSON.parse(
        JSON.stringify(value).replace(/"(Ann|Bo|Cy|Di)"/g, (_, name) => `"${9 - PLAYERS.indexOf(name)}${name}"`),
      );
    for (const entries of games)
      expect(ledger(renamed({ players: names, entries }), ruleset)).toEqual(renamed(play(ruleset, entries)));
  });
});

test.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))("%s ranks its players from the start", (_, ruleset) => {
  const { standings, games, finished } = play(ruleset, []);
  expect([standings.map(({ player }) => player), games, finished]).toEqual([
    PLAYERS.slice(0, ruleset.play?.players),
    [],
    false,
  ]);
});

test("a spare place bonus is unused", () => {
  const scoresWith = (places) => play(withHouseRules(riichi, { game: { places } }), []).standings;
  expect(scoresWith([20_000, 10_000, -10_000, -20_000, 5000])).toEqual(scoresWith([20_000, 10_000, -10_000, -20_000]));
});
