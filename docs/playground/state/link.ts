// What a link carries, in the URL's fragment, which no server sees. People keep links, so a key is never renamed.

import { EVENTS, type HouseRules, parseTiles, WINDS } from "mahjong-scoring";
import { attempt } from "./attempt.js";
import { type Draft, FRESH, SUITS, TEXT_FIELDS } from "./draft.js";
import { parseObject, typedNumber } from "./json.js";
import { migrateHouseRules } from "./old-rules.js";
import { TABLE_IDS, takesCard } from "./table.js";

export const VIEWS = ["hand", "compare", "rules", "sheet"] as const;

export type View = (typeof VIEWS)[number];

/** House rules by the id of the built-in ruleset. */
export type Houses = Readonly<Record<string, HouseRules | undefined>>;

/** Why a link may not show what its sender saw. */
export type Doubt = "cut" | "card";

export interface Link {
  tableId: string;
  view: View;
  draft: Draft;
  /** The rules of each table that the link speaks for. */
  houses: Houses;
}

const KEYS: Partial<Record<keyof Draft, string>> = {
  winningTile: "win",
  extraSet: "extra",
  dealerStreak: "streak",
  tilesPlayed: "played",
  voidSuit: "void",
};
const CHOICES = ["seat", "from", "round", "dealer", "liable", "voidSuit"] as const;
const LISTS = ["events", "announced", "out"] as const;

/** Tells texts apart, and gives nothing of them away. */
function fingerprint(text: string): string {
  return [...text].reduce((sum, each) => (Math.imul(sum, 31) + each.charCodeAt(0)) >>> 0, 7).toString(36);
}

function oneOf<T extends string>(params: URLSearchParams, key: string, choices: readonly T[]): T | undefined {
  return choices.find((choice) => choice === params.get(key));
}

/** The tables whose rules a page shows. */
export function tablesShown(view: View, tableId: string): readonly string[] {
  return view === "compare" ? TABLE_IDS : view === "sheet" ? [] : [tableId];
}

export function readDraft(text: string): Draft {
  const params = new URLSearchParams(text);
  return {
    ...FRESH,
    ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, params.get(KEYS[field] ?? field) ?? ""])),
    winningTile: attempt(() => parseTiles(params.get("win") ?? "")).value?.[0] ?? "",
    seat: oneOf(params, "seat", WINDS) ?? FRESH.seat,
    from: oneOf(params, "from", WINDS) ?? FRESH.from,
    round: oneOf(params, "round", WINDS) ?? FRESH.round,
    dealer: oneOf(params, "dealer", WINDS) ?? FRESH.dealer,
    liable: oneOf(params, "liable", [...WINDS, "nobody"]) ?? FRESH.liable,
    voidSuit: oneOf(params, "void", SUITS) ?? FRESH.voidSuit,
    events: EVENTS.filter((event) => params.getAll("events").includes(event)),
    announced: params.getAll("announced"),
    out: WINDS.filter((seat) => params.getAll("out").includes(seat)),
  };
}

export function writeDraft(draft: Draft): string {
  const params = new URLSearchParams();
  for (const field of [...TEXT_FIELDS, ...CHOICES])
    if (draft[field] !== FRESH[field]) params.set(KEYS[field] ?? field, draft[field]);
  for (const field of LISTS) for (const item of draft[field]) params.append(field, item);
  return params.toString();
}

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

function readHouse(params: URLSearchParams, id: string, card: string): HouseRules | undefined {
  const house = parseObject(params.get(`${id}.house`));
  // Links have had a check since 0.3.0.
  if (params.has("check")) return house;
  return house ? migrateHouseRules(id, house, card) : readSeparateKeys(params, id);
}

export function readView(fragment: string): View {
  const params = new URLSearchParams(fragment);
  // A link that names no table was made to show the hand under all of them.
  return oneOf(params, "view", VIEWS) ?? (params.has("table") || !params.has("tiles") ? "hand" : "compare");
}

export function readLink(fragment: string, usualTable: string, card: string): Link {
  const params = new URLSearchParams(fragment);
  const tableId = oneOf(params, "table", TABLE_IDS) ?? usualTable;
  const view = readView(fragment);
  const shown = tablesShown(view, tableId);
  const houses = TABLE_IDS.map((id) => [id, readHouse(params, id, card) ?? (shown.includes(id) ? {} : undefined)]);
  return { tableId, view, draft: readDraft(fragment), houses: Object.fromEntries(houses) };
}

export function findDoubt(fragment: string, card: string): Doubt | undefined {
  const params = new URLSearchParams(fragment);
  const [check, table] = [params.get("check"), params.get("table")];
  params.delete("check");
  const isBroken = (id: string): boolean => params.has(`${id}.house`) && !parseObject(params.get(`${id}.house`));
  if (TABLE_IDS.some(isBroken) || (table !== null && !TABLE_IDS.includes(table))) return "cut";
  if (check !== null && check !== fingerprint(params.toString())) return "cut";
  return params.has("card") && params.get("card") !== fingerprint(card.trim()) ? "card" : undefined;
}

/** Only what that page shows goes into it. The check comes first, so that a link which is cut short still has it. */
export function writeLink({ tableId, view, draft, houses }: Link, card: string): string {
  const hasHand = view === "hand" || view === "compare";
  const params = new URLSearchParams([["table", tableId], ...new URLSearchParams(hasHand ? writeDraft(draft) : "")]);
  if (view !== "hand") params.set("view", view);
  if (hasHand && draft.tiles !== "" && takesCard(tableId)) params.set("card", fingerprint(card.trim()));
  for (const id of tablesShown(view, tableId))
    if (Object.keys(houses[id] ?? {}).length > 0) params.set(`${id}.house`, JSON.stringify(houses[id]));
  return `check=${fingerprint(params.toString())}&${params}`;
}
