// A built-in ruleset with one table's house rules and card.

import {
  describeRuleset,
  type HouseRules,
  type Issue,
  type Ruleset,
  type RulesetDescription,
  WINDS,
  type Wind,
} from "mahjong-scoring";
import { defineCard, withHouseRules } from "mahjong-scoring/config";
import { rulesets } from "mahjong-scoring/rulesets";
import { locale } from "../words/locale.js";
import { type Attempt, attempt } from "./attempt.js";
import { say } from "./words.js";

/** All that decides how a hand is paid, as it is stored. */
export interface Rules {
  /** The id of a built-in ruleset. */
  table: string;
  houseRules: HouseRules;
  card: string;
}

export interface Table {
  /** The id of the built-in ruleset. */
  id: string;
  name: string;
  house: HouseRules;
  /** The player's own card, where the ruleset takes one. */
  card: string;
  /** The rules without the house rules. */
  base: Ruleset;
  /** The rules to play by. While there are faults this is `base`, and nothing may be scored. */
  ruleset: Ruleset;
  /** In the page's language. */
  about: RulesetDescription;
  seats: Wind[];
  /** The suit tiles and honours in play. */
  kinds: string[];
  cardFaults: Issue[];
  houseFaults: Issue[];
}

export const TABLE_IDS: readonly string[] = rulesets.map(({ id }) => id);

function builtInOf(id: string): Ruleset {
  return rulesets.find((ruleset) => ruleset.id === id) ?? rulesets[0];
}

/** A built-in ruleset's name, without the work of describing it. */
export function tableName(id: string): string {
  const { name = id } = builtInOf(id);
  return typeof name === "string" ? name : (name[locale()] ?? name.en);
}

export function takesCard(id: string): boolean {
  return builtInOf(id).card !== undefined;
}

function faultsOf({ error }: Attempt<unknown>): Issue[] {
  return error ? (error.issues ?? [{ path: "", message: error.message }]) : [];
}

function makeTable(builtIn: Ruleset, house: HouseRules, card: string): Table {
  const carded = attempt(() => (card.trim() ? defineCard(card) : builtIn));
  const base = carded.value ?? builtIn;
  const housed = attempt(() => (Object.keys(house).length > 0 ? withHouseRules(base, house) : base));
  const ruleset = housed.value ?? base;
  const about = describeRuleset(ruleset, { locale: locale() });
  return {
    ...{ id: builtIn.id, house, card, base, ruleset, about },
    name: card.trim() ? say.ownCard : tableName(builtIn.id),
    seats: WINDS.slice(0, about.players),
    kinds: Object.keys(about.tiles ?? {}).filter((tile) => /[mpsz]$/.test(tile)),
    cardFaults: faultsOf(carded),
    houseFaults: faultsOf(housed),
  };
}

/** Checking rules takes too long to repeat for each tap. */
const made = new Map<string, Table>();
const MOST_KEPT = 60;

export function tableOf(id: string, house: HouseRules = {}, ownCard = ""): Table {
  const builtIn = builtInOf(id);
  const card = builtIn.card ? ownCard : "";
  const key = JSON.stringify([builtIn.id, house, card, locale()]);
  const table = made.get(key) ?? makeTable(builtIn, house, card);
  if (made.size > MOST_KEPT) made.clear();
  made.set(key, table);
  return table;
}

export function rulesOf({ id, house, card }: Table): Rules {
  return { table: id, houseRules: house, card };
}

export function tableFor({ table, houseRules, card }: Rules): Table {
  return tableOf(table, houseRules, card);
}

export function isPlayable({ cardFaults, houseFaults }: Table): boolean {
  return cardFaults.length + houseFaults.length === 0;
}

export function hasHouseRules({ house }: Table): boolean {
  return Object.keys(house).length > 0;
}
