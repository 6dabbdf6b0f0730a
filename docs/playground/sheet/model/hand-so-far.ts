// What has happened in a hand before an entry. It explains that entry's money, and decides none of it.

import type { Entry, Ruleset } from "mahjong-scoring";
import type { Line } from "./books.js";

export interface HandSoFar {
  /** Those who have declared ready. */
  ready: readonly string[];
  /** Those who have left the hand. */
  out: readonly string[];
  /** Those who have been paid at once, as for a kong. */
  earners: readonly string[];
}

const DEALT: HandSoFar = { ready: [], out: [], earners: [] };

function after(hand: HandSoFar, entry: Entry, { play = {} }: Ruleset): HandSoFar {
  const leave = (names: readonly string[]): HandSoFar => {
    const out = [...hand.out, ...names];
    return play.winnersLeave && out.length < (play.players ?? 4) - 1 ? { ...hand, out } : DEALT;
  };
  switch (entry.type) {
    case "ready":
      return { ...hand, ready: [...hand.ready, entry.player] };
    case "instant":
      return { ...hand, earners: [...hand.earners, entry.player] };
    case "win":
      return leave(entry.winners.map(({ player }) => player));
    case "false-win":
      return play.deadHand && !play.winnersLeave && !entry.agreed ? hand : leave([entry.player]);
    case "draw":
    case "new-game":
      return DEALT;
    default:
      return hand;
  }
}

/** One for the moment before each line, and one more for after the last. */
export function handsSoFar(lines: readonly Line[], ruleset: Ruleset): HandSoFar[] {
  const hands = [DEALT];
  for (const [place, { entry, item }] of lines.entries())
    hands.push(item ? after(hands[place], entry, ruleset) : hands[place]);
  return hands;
}
