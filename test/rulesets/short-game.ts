// A game in few words, such as `game abcd: draw ×7; a pays b 5000; b wins 5 from c`. docs/testing.md lists the entries.

import { readField, wordsOf } from "./values.js";

/** The entry that these words begin, by its verb. */
const ENTRIES = {
  pays: (from, to, amount) => ({ type: "transfer", from, to, amount: Number(amount) }),
  wins: (players, total, _, from) => ({
    type: "win",
    from,
    winners: [...players].map((player) => ({ player, total: Number(total) })),
  }),
  declares: (player) => ({ type: "ready", player }),
  earns: (player, kind) => ({ type: "instant", player, kind }),
  errs: (player) => ({ type: "false-win", player, from: "wall" }),
};

function readEntries(text) {
  const [, once, times = 1] = text.match(/^(.*?)(?: ×(\d+))?$/);
  const words = wordsOf(once);
  const [subject, verb, ...rest] = words.filter((word) => !readField(word));
  const entry = verb === undefined ? { type: subject } : ENTRIES[verb](subject, ...rest);
  return Array(Number(times)).fill({ ...entry, ...Object.fromEntries(words.map(readField).filter(Boolean)) });
}

/** Undefined if the text is no game. */
export function readShortGame(text: string) {
  const [, players, entries] = text.match(/^game ([a-z]+)(?:: (.*))?$/) ?? [];
  return players && { players: [...players], entries: entries?.split("; ").flatMap(readEntries) ?? [] };
}
