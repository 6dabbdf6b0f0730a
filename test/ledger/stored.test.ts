// format-1/game.json is a game as a user stored it. It is never edited: it must open, and give the same money.

import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { makeJsonSchemas } from "../../docs/tools/json-schemas.js";
import { singapore } from "../../rulesets/index.js";
import { gameSchema } from "../../src/config/index.js";
import { ledger } from "../../src/index.js";
import { DRAW, PLAYERS, transfer, win } from "./games.js";

const game = JSON.parse(readFileSync("test/ledger/format-1/game.json", "utf8"));
const { validate } = gameSchema["~standard"];
const isGame = new Ajv().compile(makeJsonSchemas().game);

test("a stored game of format 1 gives the same money", () => {
  const { history, balances, table } = ledger(game, singapore);
  expect(history.map(({ net }) => net)).toEqual([
    { Ann: -2, Bo: -2, 志明: 6, Di: -2 },
    { Ann: 0, Bo: 0, 志明: 0, Di: 0 },
    { Ann: 0, Bo: 0, 志明: 0, Di: 0 },
    { Ann: -4, Bo: -4, 志明: 16, Di: -8 },
    { Ann: -4, Bo: -4, 志明: 12, Di: -4 },
    { Ann: 32, Bo: -96, 志明: 32, Di: 32 },
    { Ann: -10, Bo: 0, 志明: 0, Di: 0 },
    { Ed: 0, Ann: 0, Bo: 0, 志明: 0 },
    { Ed: -12, Ann: 22, Bo: 0, 志明: 0 },
    { Ed: 6, Ann: -2, Bo: -2, 志明: -2 },
    { Ed: 8, Ann: -2, Bo: -4, 志明: -2 },
    { Ed: 0, Ann: 0, Bo: 0, 志明: 0, Di: -3 },
  ]);
  expect([balances, table]).toEqual([{ Ann: 530, Bo: 388, 志明: 562, Di: 515, Ed: 502 }, 3]);
});

test("both schemas take it, and so does an editor's $schema", () => {
  const marked = { $schema: "./game.json", ...game };
  const entries = game.entries.map((entry) => ({ ...entry, agreed: true }));
  expect(validate(marked)).toEqual({ value: { ...game, format: 2, entries } });
  expect(isGame(marked)).toBe(true);
  expect(ledger(marked, singapore).table).toBe(3);
});

test("gameSchema takes what ledger reads, and gives it as the type spells it", () => {
  const hand = { tiles: "123m 456m 789m 33z [777z]", winningTile: "3z" };
  const written = (lastRound, event, more) => ({
    players: ["__proto__", "🀄".repeat(100), "Cy", "Di"],
    lastRound,
    entries: [{ ...win("Di", { player: "Cy", hand: { ...hand, events: [event] } }), ...more }],
  });
  const loose = written("South", "LAST-TILE", { note: null });
  const { value } = validate(loose);
  expect(value).toEqual(written("south", "last-tile", {}));
  expect(isGame(value)).toBe(true);
  expect(ledger(value, singapore)).toEqual(ledger(loose, singapore));
});

test.each([
  [{ format: 3 }, "format"],
  [{ start: 0.5 }, "start"],
  [{ stake: 2 }, "stake"],
  [{ players: ["Ann"] }, "players"],
  [{ players: ["Ann", "Ann"] }, "players"],
  [{ players: ["Ann", "table"] }, "players.1"],
  [{ players: ["Ann", ""] }, "players.1"],
  [{ players: ["Ann", "x".repeat(101)] }, "players.1"],
  [{ entries: [DRAW, "draw"] }, "entries.1"],
  [{ entries: [DRAW, { type: "kong", player: "Ann" }] }, "entries.1.type"],
  [{ entries: [{ type: "draw", player: "Ann" }] }, "entries.0.player"],
  [{ entries: [transfer("Ann", "Bo", 0)] }, "entries.0.amount"],
  [{ entries: [transfer("Ann", "wall", 1)] }, "entries.0.to"],
  [{ entries: [win("wall")] }, "entries.0.winners"],
  [{ entries: [win("wall", { player: "Bo", total: "3" })] }, "entries.0.winners.0.total"],
  [{ entries: [win("wall", { player: "Bo", patterns: { a: 100 } })] }, "entries.0.winners.0.patterns.a"],
  [
    { entries: [win("wall", { player: "Bo", hand: { tiles: "11z", winningTile: "1z", round: "east" } })] },
    "entries.0.winners.0.hand.round",
  ],
])("both schemas refuse %j", (fault, path) => {
  const faulty = { players: PLAYERS, entries: [], ...fault };
  expect(validate(faulty).issues.map((issue) => issue.path.join("."))).toEqual([path]);
  expect(isGame(faulty)).toBe(false);
});
