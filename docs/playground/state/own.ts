// What is the player's own, and is kept in this browser: a table, a card, and each table's house rules. Nothing that
// comes in a link is written here unless the player asks.

import type { HouseRules, PatternChange } from "mahjong-scoring";
import { isObject } from "./json.js";
import type { Houses } from "./link.js";
import { migrateHouseRules } from "./old-rules.js";
import { asJson, PLAIN_TEXT, type Stored, stored } from "./stored.js";
import { TABLE_IDS, tableOf, takesCard } from "./table.js";

/**
 * A card's lines are numbered by their place, which editing the card moves. So a change to a line is kept by the line's
 * text, and waits while the card has no such line.
 */
interface KeptRules {
  house: HouseRules;
  lines: Record<string, PatternChange>;
}

// These two are from 0.2.0. They are only read, for whatever has not been changed since.
const oldCard = stored("card", PLAIN_TEXT);
const oldHouses = stored(
  "house-rules",
  asJson<Houses>(() => ({})),
);

export const ownTable: Stored<string> = stored("table", PLAIN_TEXT, { steps: 0 });

export const ownCard: Stored<{ text: string }> = stored(
  "own-card",
  asJson(() => ({ text: oldCard.value })),
);

/** The text of each line of the card, by its id. */
function linesOf(id: string, card: string): Map<string, string> {
  const patterns = takesCard(id) ? tableOf(id, {}, card).base.patterns : [];
  return new Map(patterns.flatMap(({ id: lineId, line }) => (line ? [[lineId, line]] : [])));
}

function toKept(all: HouseRules, lines: ReadonlyMap<string, string>, before: KeptRules["lines"]): KeptRules {
  const { patterns = {}, ...rest } = all;
  if (lines.size === 0 || !isObject(patterns)) return { house: all, lines: before };
  const changes = Object.entries(patterns);
  const others = changes.filter(([id]) => !lines.has(id));
  const present = new Set(lines.values());
  return {
    house: others.length > 0 ? { ...rest, patterns: Object.fromEntries(others) } : rest,
    lines: Object.fromEntries([
      ...Object.entries(before).filter(([line]) => !present.has(line)),
      ...changes.filter(([id]) => lines.has(id)).map(([id, change]) => [lines.get(id), change]),
    ]),
  };
}

function fromKept({ house, lines: changed }: KeptRules, lines: ReadonlyMap<string, string>): HouseRules {
  const changes = [...lines].filter(([, line]) => line in changed).map(([id, line]) => [id, changed[line]]);
  return changes.length > 0 ? { ...house, patterns: { ...house.patterns, ...Object.fromEntries(changes) } } : house;
}

function keepRules(id: string): Stored<HouseRules> {
  const fromOld = (): KeptRules => {
    const [old, card] = [oldHouses.value[id], oldCard.value];
    return isObject(old) ? toKept(migrateHouseRules(id, old, card), linesOf(id, card), {}) : { house: {}, lines: {} };
  };
  const kept = stored(`house-rules.${id}`, asJson(fromOld));
  const lines = (): Map<string, string> => linesOf(id, ownCard.value.text);
  return {
    get value() {
      return fromKept(kept.value, lines());
    },
    get isRefused() {
      return kept.isRefused;
    },
    get canUndo() {
      return kept.canUndo;
    },
    get canRedo() {
      return kept.canRedo;
    },
    change: (update, run) => kept.change((last) => toKept(update(fromKept(last, lines())), lines(), last.lines), run),
    undo: kept.undo,
    redo: kept.redo,
  };
}

/** By the id of the built-in ruleset. Each has its own undo. */
export const ownRules: Readonly<Record<string, Stored<HouseRules>>> = Object.fromEntries(
  TABLE_IDS.map((id) => [id, keepRules(id)]),
);
