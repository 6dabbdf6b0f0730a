// Reads the tables of cases in rows/. docs/testing.md describes how a case is written.

import { existsSync } from "node:fs";
import { readShortGame } from "./short-game.js";
import { readField, readValue, wordsOf } from "./values.js";

export interface Table {
  /** A situation that every case starts from. */
  usual?: string;
  /** One case a line, under `## headings`. */
  cases: string;
  /** The id of a ruleset whose table pins the parts that this one has from it, and its parts that this one changes or lacks. */
  shares?: { with: string; except: string[] };
  /** For each reason, the mutants that cannot alter a result. `*` is any text, and `{a,b}` is either. */
  harmless?: Record<string, string[]>;
}

export interface Case {
  text: string;
  heading: string;
  /** The name of a public function, and the arguments that go before and after the ruleset. */
  call: string;
  args: unknown[];
  options?: unknown;
  house: { variants?: string[]; [key: string]: unknown };
  expected: Record<string, unknown>;
}

function readSituation(text, ruleset) {
  const fields = { seat: "south", from: "west", round: "east" };
  const house = {};
  for (const word of wordsOf(text)) {
    const [key, value] = readField(word) ?? [];
    const [sign, id] = [word[0], word.slice(1)];
    if (key === "house")
      Object.assign(house, value, value.patterns && { patterns: { ...house.patterns, ...value.patterns } });
    else if (key) fields[key === "win" ? "winningTile" : key] = value;
    else if (word === "self") fields.from = "wall";
    else if (sign === "+" && ruleset.variants?.some((variant) => variant.id === id))
      house.variants = [...(house.variants ?? []), id];
    else if (sign === "+" || sign === "-") house.patterns = { ...house.patterns, [id]: sign === "+" };
    else fields.events = [...(fields.events ?? []), word];
  }
  const { options, ...rest } = fields;
  return { house, options, fields: Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== "none")) };
}

function lastConcealedTile(tiles) {
  return tiles.replace(/\[.*?\]|\(.*?\)/g, "").match(/(\d[a-z]|[A-Z])\s*$/)?.[1];
}

const isBreakdown = (text) => text === "nothing" || /^[^=]+ \d+$/.test(text);

function readBreakdown(text) {
  const rows = text === "nothing" ? [] : text.split(", ").map((row) => row.match(/^(.+) (\d+)$/));
  return Object.fromEntries(rows.map(([, id, points]) => [id, Number(points)]));
}

function readExpected(text) {
  const parts = text.split(" | ").map((part) => part.trim());
  const expected = { refused: "none" };
  if (isBreakdown(parts[0])) expected.patterns = readBreakdown(parts.shift());
  for (const word of wordsOf(parts.join(" "))) {
    const [key, value] = readField(word) ?? ["refused", word];
    expected[key] = value;
  }
  if ("net" in expected) expected.liable ??= "none";
  return expected;
}

function readCase(text, { heading, usual, alwaysScored }, ruleset): Case {
  const [given, outcome] = text.replace(/ \/\/ .*/, "").split(" => ");
  const [subject, situation = ""] = given.split(" | ").map((part) => part.trim());
  const { house, options, fields } = readSituation(`${usual} ${situation}`, ruleset);
  const expected = readExpected(outcome);
  if (expected.patterns) expected.patterns = { ...alwaysScored, ...expected.patterns };
  const common = { text, heading, house, options, expected };
  const game = readShortGame(subject);
  if (game) return { ...common, call: "ledger", args: [game] };
  if (/^[a-z]\w+ \{/.test(subject)) {
    const [call, ...args] = wordsOf(subject);
    return { ...common, call, args: args.map(readValue) };
  }
  if (!expected.patterns && expected.refused === "none") throw new Error("A win needs its whole breakdown.");
  return { ...common, call: "score", args: [{ tiles: subject, winningTile: lastConcealedTile(subject), ...fields }] };
}

function readHeading(text, usual) {
  const [given, breakdown = "nothing"] = text.split(" => ");
  const [heading, situation = ""] = given.split(" | ");
  return { heading, usual: `${usual} ${situation}`, alwaysScored: readBreakdown(breakdown) };
}

export function readCases({ usual = "", cases }: Table, ruleset): Case[] {
  let section = readHeading("", usual);
  return cases.split("\n").flatMap((line) => {
    const text = line.trim();
    if (text.startsWith("## ")) section = readHeading(text.slice(3), usual);
    if (text === "" || /^(##|\/\/) /.test(text)) return [];
    try {
      return [readCase(text, section, ruleset)];
    } catch (cause) {
      throw new Error(`This case of ${ruleset.id} cannot be read: ${text}`, { cause });
    }
  });
}

/** The default export of rows/ID.ts, or of rows/ID/index.ts. */
export async function loadTable(id: string): Promise<Table> {
  const file = [`${id}.ts`, `${id}/index.ts`].map((name) => new URL(`rows/${name}`, import.meta.url)).find(existsSync);
  if (!file) throw new Error(`The ruleset ${id} has no table. Add test/rulesets/rows/${id}.ts.`);
  return (await import(/* @vite-ignore */ file.href)).default;
}
