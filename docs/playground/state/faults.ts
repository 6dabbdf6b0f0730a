// What is wrong with each field of a draft, to be said at that field. Any such fault stops the scoring, since the rest
// of the hand would give a wrong answer.

import { distance, type Ruleset, score } from "mahjong-scoring";
import { rulesets } from "mahjong-scoring/rulesets";
import { faultText } from "../words/names.js";
import { attempt } from "./attempt.js";
import { type Draft, NUMBER_FIELDS, type TextField, TILE_FIELDS } from "./draft.js";
import { typedNumber } from "./json.js";
import { readTyped } from "./notation.js";
import { holdingAt, type Rack } from "./rack.js";
import type { Table } from "./table.js";
import { say } from "./words.js";

export type FieldFaults = Partial<Record<TextField, string>>;

/** The library reads a hand's numbers before its tiles, so any tile will do to ask about one. */
function numberFault(field: string, text: string): string | undefined {
  const value = typedNumber(text);
  if (typeof value !== "number") return value && say.notWhole;
  const result = score(
    { tiles: "1p", winningTile: "1p", seat: "east", from: "wall", [field]: value },
    rulesets[0] as Ruleset,
  );
  return !result.valid && result.reason.code === "bad-input" ? say.tooLarge : undefined;
}

/** The faults that are so at any table. */
export function findUnread(draft: Draft, { typed }: Rack): FieldFaults {
  const faults = [
    ["tiles", typed.tiles.fault],
    ["bonus", typed.bonus.fault],
    ...TILE_FIELDS.map((field) => [field, readTyped(draft[field]).fault]),
    ...NUMBER_FIELDS.map((field) => [field, numberFault(field, draft[field])]),
  ];
  return Object.fromEntries(faults.filter(([, fault]) => fault));
}

/** A tile or meld that cannot be at this table, such as a fifth copy. It is blamed on the field that brings it in. */
function findImpossible(draft: Draft, rack: Rack, table: Table): FieldFaults {
  const { bonus, ...inHand } = holdingAt(rack, table);
  const { indicators, hiddenIndicators, discards } = draft;
  let hand = inHand;
  for (const [field, tiles] of Object.entries({ tiles: inHand.tiles, bonus, indicators, hiddenIndicators, discards })) {
    if (field !== "tiles" && !tiles?.length) continue;
    hand = { ...hand, [field]: tiles };
    const { error } = attempt(() => distance(hand, table.ruleset));
    if (error && /^(too-many-copies|tile-not-in-set|bad-meld)$/.test(error.code)) {
      const blamed = field === "bonus" && draft.bonus === "" ? "tiles" : field;
      return { [blamed]: faultText(error) };
    }
  }
  return {};
}

export function findFaults(draft: Draft, rack: Rack, table: Table): FieldFaults {
  const unread = findUnread(draft, rack);
  return Object.keys(unread).length > 0 ? unread : findImpossible(draft, rack, table);
}
