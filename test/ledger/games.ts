// Short ways to write a game.

import { ledger } from "../../src/index.js";
import { thrownBy } from "../support/helpers.js";

export const PLAYERS = ["Ann", "Bo", "Cy", "Di"];
export const DRAW = { type: "draw" };

export const win = (from, ...winners) => ({ type: "win", from, winners });
export const ready = (player) => ({ type: "ready", player });
export const transfer = (from, to, amount) => ({ type: "transfer", from, to, amount });

export const gameOf = (ruleset, entries, more = {}) => ({
  players: PLAYERS.slice(0, ruleset.play?.players ?? 4),
  entries,
  ...more,
});
export const play = (ruleset, entries, more?) => ledger(gameOf(ruleset, entries, more), ruleset);
export const faultOf = (ruleset, entries, more?) => ({ ...thrownBy(() => play(ruleset, entries, more)) });
