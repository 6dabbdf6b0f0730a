// The page's state and the changes to it. The link always has the whole of it but the card. This browser remembers
// only what its own player chose, so opening somebody's link overwrites nothing.

import type { HouseRules } from "mahjong-scoring";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Draft, FRESH } from "./draft.js";
import { isObject, isSame, parseObject } from "./json.js";
import { type Houses, type Linked, readLink, type View, writeLink } from "./link.js";
import { recall, remember } from "./storage.js";
import { TABLE_NAMES, type Table, tableOf } from "./table.js";

interface State extends Linked {
  card: string;
  /** Earlier drafts, the latest last. */
  past: Draft[];
  /** The field that was typed in last, so that one undo takes back all that typing. */
  typingIn?: string;
  /** The house rules came with a link. */
  fromLink?: boolean;
  /** The player brought the hand to the score sheet. */
  bringsHand?: boolean;
}

export interface Store {
  view: View;
  table: Table;
  draft: Draft;
  canUndo: boolean;
  hasBorrowedRules: boolean;
  bringsHand: boolean;
  allTables(): Table[];
  sendToSheet(): void;
  show(view: View): void;
  pickTable(id: string): void;
  edit(draft: Draft, typingIn?: string): void;
  undo(): void;
  setHouse(house: HouseRules): void;
  setCard(card: string): void;
  restoreRules(): void;
}

const FIRST_VISIT: Draft = {
  ...FRESH,
  ...{ tiles: "123m 456m 789m 33z [777z]", bonus: "1f", winningTile: "3z", seat: "south", from: "west" },
};
const MOST_UNDONE = 200;

function savedHouses(): Houses {
  const saved = Object.entries(parseObject(recall("house-rules")) ?? {});
  return Object.fromEntries(saved.filter(([, house]) => isObject(house))) as Houses;
}

function open(): State {
  const saved = recall("table");
  const tableId = saved ?? [...TABLE_NAMES.keys()][0];
  const fragment = location.hash.slice(1);
  const own = { card: recall("card") ?? "", past: [] };
  if (fragment) return { ...own, ...readLink(fragment, tableId), fromLink: true };
  return { ...own, tableId, view: "hand", draft: saved ? FRESH : FIRST_VISIT, houses: savedHouses() };
}

function saveInUrl(state: State): void {
  try {
    history.replaceState(null, "", `#${writeLink(state)}`);
  } catch {
    // Safari refuses after many changes in a few seconds. The next change writes the link again.
  }
}

export function useStore(): Store {
  const [state, setState] = useState(open);
  const change = (changes: Partial<State>): void => setState((last) => ({ ...last, ...changes }));
  useLayoutEffect(() => saveInUrl(state), [state]);
  useEffect(() => {
    const reopen = (): void => setState(open());
    addEventListener("hashchange", reopen);
    return () => removeEventListener("hashchange", reopen);
  }, []);

  const { view, draft, houses, card, past } = state;
  const tableWith = (id: string): Table => tableOf(id, houses[id], card);
  const table = tableWith(state.tableId);
  const saved = savedHouses()[table.id] ?? {};
  const goTo = (next: View, bringsHand: boolean): void => {
    change({ view: next, bringsHand });
    scrollTo(0, 0);
  };
  return {
    ...{ view, table, draft },
    canUndo: past.length > 0,
    hasBorrowedRules: state.fromLink === true && Object.keys(saved).length > 0 && !isSame(saved, table.house),
    allTables: () => [...TABLE_NAMES.keys()].map(tableWith),
    bringsHand: state.bringsHand === true,
    show: (next) => goTo(next, false),
    sendToSheet: () => goTo("sheet", true),
    pickTable(tableId) {
      remember("table", tableId);
      change({ tableId });
    },
    edit(next, typingIn) {
      if (isSame(next, draft)) return;
      const goesOn = typingIn !== undefined && typingIn === state.typingIn;
      change({ draft: next, typingIn, past: goesOn ? past : [...past.slice(-MOST_UNDONE), draft] });
    },
    undo: () => change({ draft: past.at(-1) ?? draft, past: past.slice(0, -1), typingIn: undefined }),
    setHouse(house) {
      remember("house-rules", JSON.stringify({ ...savedHouses(), [table.id]: house }));
      change({ houses: { ...houses, [table.id]: house } });
    },
    setCard(next) {
      remember("card", next);
      change({ card: next });
    },
    restoreRules: () => change({ houses: savedHouses(), fromLink: false }),
  };
}
