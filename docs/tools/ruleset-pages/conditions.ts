// The conditions that a ruleset names.

import type { Ruleset } from "mahjong-scoring";
import { code, section, table } from "./markdown.js";

/** What the built-ins' named conditions mean. */
const CONDITIONS: Readonly<Record<string, string>> = {
  closed: "The hand has no claimed meld. A concealed kong is allowed.",
  replacement: "The winning tile replaced a kong or a bonus tile.",
  "valued-pair": "The pair is of dragons, the seat wind or the round wind.",
  "full-flush": "The hand has one suit and no honour.",
  "flower-set": "All four flowers, or all four seasons, are held. Each is a hit.",
  "four-chows": "The hand has four chows.",
  "ping-hu-tiles": "The hand has four chows and no valued pair, and was self-drawn or had two waits or more.",
  "ping-hu": "`ping-hu-tiles` holds, and there is no bonus tile.",
  "nine-gates": "Before the win the hand was 1112345678999 of one suit, with no meld, and it won in that suit.",
  "four-concealed-pungs": "The hand has four concealed pungs.",
  "sole-wait": "Only one kind of tile would complete the hand, counting a kind of which it holds all four.",
  "pinfu-tiles": "The hand has four chows and no valued pair, and won on either end of a two-sided wait.",
};

export function conditionSection({ conditions = {} }: Ruleset): string[] {
  const rows = Object.entries(conditions).map(([name, condition]) => [
    code(name),
    CONDITIONS[name] ?? "",
    code(
      JSON.stringify(condition)
        .replace(/"(\w+)":/g, "$1: ")
        .replaceAll(",", ", "),
    ),
  ]);
  if (rows.length === 0) return [];
  return section("Named conditions", [
    "A [pattern of your own](../rule-language.md) may use these names wherever it takes a test.",
    ...table(["Name", "Holds when", "Written out"], rows),
  ]);
}
