// A visit begins when the page is opened, with a link or without. It belongs to one tab, and holds what came in the
// link and what has been edited since. Each entry in the browser's history names its visit, so a reload, Back and
// Forward find all of it again, and opening another link takes nothing from it.

import type { HouseRules } from "mahjong-scoring";
import { type Draft, FRESH } from "./draft.js";
import { isSame, parseObject } from "./json.js";
import { type Doubt, findDoubt, type Houses, readDraft, readLink, writeDraft } from "./link.js";
import { ownCard, ownRules, ownTable } from "./own.js";
import { asJson, type Stored, stored } from "./stored.js";
import { TABLE_IDS } from "./table.js";

interface Facts {
  tableId: string;
  /** The hand as it came. */
  hand: string;
  /** The link's rules as they came, for each table where they were not the player's own. */
  borrowed: Houses;
  /** Until the player accepts it, nothing is scored. */
  doubt?: Doubt;
}

export interface Visit {
  id: string;
  facts: Stored<Facts>;
  draft: Stored<Draft>;
  /** Copies of the link's rules, which can be edited without touching the player's own. */
  borrowed: Readonly<Record<string, Stored<HouseRules> | undefined>>;
}

const FIRST_HAND: Draft = {
  ...FRESH,
  ...{ tiles: "123m 456m 789m 33z [777z]", bonus: "1f", winningTile: "3z", seat: "south", from: "west" },
};
const IN_THIS_TAB = { perTab: true };

function readFacts(fragment: string): Facts {
  const usualTable = TABLE_IDS.find((id) => id === ownTable.value) ?? TABLE_IDS[0];
  if (!fragment) return { tableId: usualTable, hand: writeDraft(ownTable.value ? FRESH : FIRST_HAND), borrowed: {} };
  const card = ownCard.value.text;
  const { tableId, draft, houses } = readLink(fragment, usualTable, card);
  const others = Object.entries(houses).filter(([id, house]) => house && !isSame(house, ownRules[id].value));
  return { tableId, hand: writeDraft(draft), borrowed: Object.fromEntries(others), doubt: findDoubt(fragment, card) };
}

function openVisit(id: string): Visit {
  const known = stored<object | undefined>(
    `visit.${id}`,
    { read: parseObject, write: (value) => JSON.stringify(value) },
    { ...IN_THIS_TAB, steps: 0 },
  );
  known.change((last) => last ?? readFacts(location.hash.slice(1)));
  const facts = known as Stored<Facts>;
  const { hand, borrowed } = facts.value;
  const draft = stored<Draft>(
    `visit.${id}.hand`,
    // The question mark tells a cleared hand from one that was never edited.
    { read: (text) => readDraft(text || hand), write: (value) => `?${writeDraft(value)}` },
    IN_THIS_TAB,
  );
  const copies = Object.entries(borrowed).map(([table, house = {}]) => [
    table,
    stored(
      `visit.${id}.${table}`,
      asJson(() => house),
      IN_THIS_TAB,
    ),
  ]);
  return { id, facts, draft, borrowed: Object.fromEntries(copies) };
}

const visits = new Map<string, Visit>();

/** The visit of the history's present entry. An entry that names none has a new link, and begins one. */
export function currentVisit(): Visit {
  if (typeof history.state !== "string") history.replaceState(Math.random().toString(36).slice(2), "");
  const id: string = history.state;
  const visit = visits.get(id) ?? openVisit(id);
  visits.set(id, visit);
  return visit;
}
