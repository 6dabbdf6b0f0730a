// The page's state in the URL's fragment, which no server sees. People keep these links, so a key is never renamed.

import { EVENTS, type HouseRules, parseTiles, WINDS } from "mahjong-scoring";
import { attempt } from "./attempt.js";
import { type Draft, FRESH, TEXT_FIELDS } from "./draft.js";
import { parseObject, typedNumber } from "./json.js";
import { TABLE_NAMES } from "./table.js";

export const VIEWS = ["hand", "compare", "rules", "sheet"] as const;

export type View = (typeof VIEWS)[number];

/** House rules by the id of the built-in ruleset. */
export type Houses = Readonly<Record<string, HouseRules | undefined>>;

export interface Linked {
  tableId: string;
  view: View;
  draft: Draft;
  houses: Houses;
}

const KEYS: Partial<Record<keyof Draft, string>> = {
  winningTile: "win",
  extraSet: "extra",
  dealerStreak: "streak",
  tilesPlayed: "played",
};
const CHOICES = ["seat", "from", "round", "dealer", "liable"] as const;

/** The first release had a key for each of the few house rules that it offered. */
function readSeparateKeys(params: URLSearchParams, id: string): HouseRules | undefined {
  const [variants, on] = [params.getAll(`${id}.variants`), params.getAll(`${id}.on`)];
  const given = Object.entries({
    variants: variants.length > 0 ? variants : undefined,
    minimum: typedNumber(params.get(`${id}.minimum`)),
    cap: typedNumber(params.get(`${id}.cap`)),
    stake: typedNumber(params.get(`${id}.stake`)),
    patterns: on.length > 0 ? Object.fromEntries(on.map((pattern) => [pattern, true])) : undefined,
  }).filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

export function readLink(fragment: string, usualTable: string): Linked {
  const params = new URLSearchParams(fragment);
  const oneOf = <T extends string>(key: string, choices: readonly T[]): T | undefined =>
    choices.find((choice) => choice === params.get(key));
  const ids = [...TABLE_NAMES.keys()];
  return {
    tableId: oneOf("table", ids) ?? usualTable,
    // A link that names no table was made to show the hand under all of them.
    view: oneOf("view", VIEWS) ?? (params.has("table") ? "hand" : "compare"),
    draft: {
      ...FRESH,
      ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, params.get(KEYS[field] ?? field) ?? ""])),
      winningTile: attempt(() => parseTiles(params.get("win") ?? "")).value?.[0] ?? "",
      seat: oneOf("seat", WINDS) ?? FRESH.seat,
      from: oneOf("from", WINDS) ?? FRESH.from,
      round: oneOf("round", WINDS) ?? FRESH.round,
      dealer: oneOf("dealer", WINDS) ?? FRESH.dealer,
      liable: oneOf("liable", [...WINDS, "nobody"]) ?? FRESH.liable,
      events: EVENTS.filter((event) => params.getAll("events").includes(event)),
    },
    houses: Object.fromEntries(
      ids.map((id) => [id, parseObject(params.get(`${id}.house`)) ?? readSeparateKeys(params, id)]),
    ),
  };
}

export function writeLink({ tableId, view, draft, houses }: Linked): string {
  const params = new URLSearchParams({ table: tableId });
  if (view !== "hand") params.set("view", view);
  for (const field of [...TEXT_FIELDS, ...CHOICES])
    if (draft[field] !== FRESH[field]) params.set(KEYS[field] ?? field, draft[field]);
  for (const event of draft.events) params.append("events", event);
  for (const [id, house = {}] of Object.entries(houses))
    if (Object.keys(house).length > 0) params.set(`${id}.house`, JSON.stringify(house));
  return params.toString();
}
