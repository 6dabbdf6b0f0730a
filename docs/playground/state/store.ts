// What the pages draw from and change. It keeps nothing itself, and joins two things that never write to each other:
// what is the player's own (own.ts), and this tab's visit (visit.ts).

import type { HouseRules } from "mahjong-scoring";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "./draft.js";
import { handover } from "./handover.js";
import { type Doubt, readView, tablesShown, type View, writeLink } from "./link.js";
import { ownCard, ownRules, ownTable } from "./own.js";
import { handAt, rackOf } from "./rack.js";
import { type Stored, watchStored } from "./stored.js";
import { rulesOf, TABLE_IDS, type Table, tableOf } from "./table.js";
import { currentVisit, type Visit } from "./visit.js";

export interface Store {
  view: View;
  table: Table;
  draft: Draft;
  /** The draft with its undo. */
  hand: Stored<Draft>;
  /** The table's house rules with their undo: the link's if it brought others, and else the player's own. */
  rules: Stored<HouseRules>;
  /** Some of the rules in sight came with a link. */
  hasBorrowedRules: boolean;
  doubt?: Doubt;
  /** Another table, under the rules that hold for it in this visit. */
  tableWith(id: string): Table;
  /** The address of what this page shows. */
  link(): string;
  show(view: View): void;
  pickTable(id: string): void;
  /** One undo takes back all that was typed in one field. */
  edit(draft: Draft, typingIn?: string): void;
  sendToSheet(): void;
  acceptDoubt(): void;
  /** Goes on under the player's own rules. Back returns to the link's. */
  leaveBorrowedRules(): void;
  keepBorrowedRules(): void;
}

function storeOf({ id: visitId, facts, draft: hand, borrowed }: Visit, redraw: () => void): Store {
  const { tableId, doubt } = facts.value;
  const [view, draft, card] = [readView(location.hash.slice(1)), hand.value, ownCard.value.text];
  const houseOf = (id: string): Stored<HouseRules> => borrowed[id] ?? ownRules[id];
  const tableWith = (id: string): Table => tableOf(id, houseOf(id).value, card);
  const table = tableWith(tableId);
  const borrowedIds = (view === "compare" ? TABLE_IDS : [tableId]).filter((id) => borrowed[id]);

  const linkTo = (page: View, rules = houseOf): string => {
    const houses = Object.fromEntries(tablesShown(page, tableId).map((id) => [id, rules(id).value]));
    return `${location.href.split("#")[0]}#${writeLink({ tableId, view: page, draft: hand.value, houses }, card)}`;
  };
  const show = (page: View): void => {
    if (page !== view) history.pushState(visitId, "", linkTo(page));
    scrollTo(0, 0);
    redraw();
  };
  const leaveBorrowedRules = (): void => {
    history.pushState(
      null,
      "",
      linkTo(view, (id) => ownRules[id]),
    );
    // Not every page's link has the hand.
    currentVisit().draft.change(() => draft);
    redraw();
  };
  return {
    ...{ view, table, draft, hand, doubt, show, leaveBorrowedRules },
    rules: houseOf(tableId),
    hasBorrowedRules: borrowedIds.length > 0,
    tableWith,
    link: () => (doubt ? location.href : linkTo(view)),
    pickTable(id) {
      ownTable.change(() => id);
      facts.change((last) => ({ ...last, tableId: id }));
    },
    edit: (next, typingIn) => hand.change(() => next, typingIn),
    sendToSheet() {
      const won = handAt(draft, rackOf(draft, table), table);
      handover.change(() => ({ ...rulesOf(table), hand: won }));
      show("sheet");
    },
    acceptDoubt: () => facts.change((last) => ({ ...last, doubt: undefined })),
    keepBorrowedRules() {
      ownRules[tableId].change(() => table.house);
      leaveBorrowedRules();
    },
  };
}

function showInAddressBar(link: string): void {
  try {
    if (link !== location.href) history.replaceState(history.state, "", link);
  } catch {
    // Safari refuses after many changes in a few seconds. The next change writes the link again.
  }
}

export function useStore(): Store {
  const [, setDrawn] = useState({});
  const redraw = (): void => setDrawn({});
  useLayoutEffect(() => {
    addEventListener("popstate", redraw);
    const stopWatching = watchStored(redraw);
    return () => {
      removeEventListener("popstate", redraw);
      stopWatching();
    };
  }, []);
  const store = storeOf(currentVisit(), redraw);
  useLayoutEffect(() => showInAddressBar(store.link()));
  return store;
}
