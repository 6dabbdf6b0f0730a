// The events, with what each needs of a hand.

import type { WinEvent } from "../types/hand.js";

/** What an event can need, and how a refusal words it. */
export const EVENT_NEEDS = {
  wall: 'from to be "wall"',
  seat: "from to be a seat",
  kong: "a declared kong",
  "two-kongs": "two declared kongs",
  "bonus-tile": "a bonus tile",
  "only-copy": "the winning tile to be the hand's only copy, as the other three are in the pung",
  "only-concealed-copy": "the winning tile to be the only concealed copy, as the other three are face up",
  "closed-hand": "a hand with no claimed meld",
  "early-game": "no last-tile, robbing-kong or declared-ready",
  "later-discard": "no robbing-kong or first-turn",
  "dealer-from-wall": "the dealer, who plays first, to win from the wall",
  joker: "the winning tile to be J",
} as const;

export type EventNeed = keyof typeof EVENT_NEEDS;

interface EventRule {
  /** The rulesets that heed it: games of sets, games played from a card, or those whose conditions name it. */
  heededBy: "sets" | "card" | "name";
  needs: readonly EventNeed[];
  implies?: WinEvent;
}

export const EVENT_RULES: Readonly<Record<WinEvent, EventRule>> = {
  "last-tile": { heededBy: "sets", needs: [] },
  "kong-replacement": { heededBy: "sets", needs: ["kong", "wall"] },
  "double-kong": { heededBy: "sets", needs: ["two-kongs", "wall"], implies: "kong-replacement" },
  "flower-replacement": { heededBy: "sets", needs: ["wall", "bonus-tile"] },
  "robbing-kong": { heededBy: "sets", needs: ["seat", "only-copy"] },
  "first-turn": { heededBy: "sets", needs: ["closed-hand", "early-game", "dealer-from-wall"] },
  "declared-ready": { heededBy: "sets", needs: [] },
  "joker-exchange": { heededBy: "card", needs: ["wall", "joker"] },
  "misnamed-discard": { heededBy: "card", needs: ["seat"] },
  "last-copy": { heededBy: "name", needs: ["only-concealed-copy"] },
  "first-turn-ready": { heededBy: "name", needs: [], implies: "declared-ready" },
  "one-shot": { heededBy: "name", needs: [] },
  "kong-discard": { heededBy: "name", needs: ["seat", "later-discard"] },
};

export const EVENT_NAMES: readonly WinEvent[] = Object.keys(EVENT_RULES) as WinEvent[];
