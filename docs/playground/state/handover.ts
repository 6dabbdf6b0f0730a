// The win that "Add to score sheet" hands over. It waits here, through a reload too, until the sheet has taken it. The
// sheet then calls `handover.change(() => undefined)`, so that it is offered once.

import type { Hand } from "mahjong-scoring";
import { isObject, parseObject } from "./json.js";
import { type Stored, stored } from "./stored.js";
import type { Rules } from "./table.js";

/** With the rules that the Hand page scored it by. */
export interface Handover extends Rules {
  /** As it was given to `score`, with `seat`, `from`, `liable` and every other field that the player set. */
  hand: Hand;
}

function read(text: string): Handover | undefined {
  const value = parseObject(text);
  return isObject(value?.hand) ? (value as unknown as Handover) : undefined;
}

export const handover: Stored<Handover | undefined> = stored(
  "handover",
  { read, write: (win) => (win ? JSON.stringify(win) : "") },
  { steps: 0, perTab: true },
);
