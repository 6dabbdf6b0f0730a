// The clues of the circumstances, with what each event needs of a hand.

import { EVENT_NAMES, EVENT_RULES, type EventNeed } from "../hand/events.js";
import { ofEvent } from "../hand/features/circumstances.js";
import { JOKER } from "../tiles/tile.js";
import type { WinEvent } from "../types/hand.js";
import { ALWAYS, allOf, anyOf, atLeast, type Clue, count, exactly, flag, NEVER, NONE, number } from "./clue.js";
import type { ClueScope } from "./scope.js";
import type { Stock } from "./stock.js";

export function closedClue(isClosed: boolean, stock: Stock): Clue {
  return count(stock.passing({ claimed: true }), isClosed ? NONE : atLeast(1));
}

function needClue(need: EventNeed, { stock, rules }: ClueScope): Clue {
  const kongs = (least: number): Clue => count(stock.passing({ kind: "kong" }), atLeast(least));
  // With jokers, a pair or pung can be made of one natural copy.
  const noSecondCopy = (): Clue =>
    rules.supply.copies[JOKER] > 0 ? ALWAYS : count(stock.alike.intersection(stock.passing({ winning: true })), NONE);
  const clues: Readonly<Record<EventNeed, () => Clue>> = {
    wall: () => flag("self-drawn", true),
    seat: () => flag("self-drawn", false),
    kong: () => kongs(1),
    "two-kongs": () => kongs(2),
    "bonus-tile": () => count(stock.bonus, atLeast(1)),
    "only-copy": noSecondCopy,
    "only-concealed-copy": noSecondCopy,
    "closed-hand": () => closedClue(true, stock),
    "early-game": () => allOf(["last-tile", "robbing-kong", "declared-ready"].map((event) => flag(event, false))),
    "later-discard": () => allOf(["robbing-kong", "first-turn"].map((event) => flag(event, false))),
    "dealer-from-wall": () => anyOf([flag("dealer-wins", false), flag("self-drawn", true)]),
    joker: () => ALWAYS,
  };
  return clues[need]();
}

function eventClue(event: WinEvent, scope: ClueScope): Clue {
  if (!(scope.rules.setup.events & ofEvent(event))) return NEVER;
  const { needs, implies } = EVENT_RULES[event];
  return allOf([
    flag(event, true),
    ...needs.map((need) => needClue(need, scope)),
    implies ? eventClue(implies, scope) : ALWAYS,
  ]);
}

/** For a condition that is a bare name, and none of the ruleset's own. */
export function situationClue(name: string, isSo: boolean, scope: ClueScope): Clue {
  if (name === "two-sided-chow") return scope.hits({ chowWait: "two-sided" }, exactly(Number(isSo)));
  // Only what is not agreed is judged.
  if (name === "agreed") return isSo ? NEVER : ALWAYS;
  if (!isSo) return flag(name, false);
  if (name === "open-wait") return allOf([flag(name, true), number("waits", exactly(2))]);
  const event = EVENT_NAMES.find((each) => each === name);
  return event ? eventClue(event, scope) : flag(name, true);
}

/** What is so of every win. */
export function winClue(stock: Stock): Clue {
  const winning = (concealed: boolean): Clue => count(stock.passing({ winning: true, concealed }), NONE);
  return allOf([
    anyOf([
      allOf([flag("self-drawn", true), flag("dealer-discarded", false), winning(false)]),
      allOf([flag("self-drawn", false), winning(true)]),
    ]),
    anyOf([flag("dealer-wins", false), flag("dealer-discarded", false)]),
  ]);
}
