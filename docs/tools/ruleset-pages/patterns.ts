// The tables of what scores: patterns, fu and card lines.

import {
  describeRuleset,
  type Hand,
  type JapaneseNames,
  type PatternDescription,
  type Ruleset,
  type RulesetDescription,
} from "mahjong-scoring";
import { withHouseRules } from "mahjong-scoring/config";
import { code, codes, section, sentences, table } from "./markdown.js";

const BASES =
  "**Basis** says where a value comes from. *Stated*: the table's own published rules state it. *Common*: they do not, " +
  "and other public tables agree on it. *Picked*: sources differ or are silent, and this project picked. Confirm the " +
  "last two at your own table, and change them with [house rules](../house-rules.md).";
const QUALIFIES: Readonly<Record<PatternDescription["qualifies"], string>> = {
  always: "",
  never: "Does not count toward the minimum.",
  "with-others": "Counts toward the minimum only beside a row that always counts.",
  outright: "Needs no minimum.",
};

function writeExample({ tiles, winningTile, seat, from, round, ...more }: Hand): string {
  const situation = {
    ...(seat !== "south" && { seat }),
    ...(from !== "west" && { from }),
    ...(round && round !== "east" && { round }),
    ...more,
  };
  return [
    `${code(String(tiles))} on ${code(winningTile)}`,
    ...Object.entries(situation).map(([key, value]) => `${key} ${[value].flat().join(" and ")}`),
  ].join(", ");
}

function writeJapanese(names: JapaneseNames | undefined, chinese: string): string | undefined {
  return names && `(${sentences(names.ja !== chinese && names.ja, names["ja-Latn"] && `*${names["ja-Latn"]}*`)})`;
}

function writeReplaces({ replaces, replacesWithin = [], replacesOne = [] }: PatternDescription): string {
  const whole = replaces.filter((id) => !replacesWithin.includes(id) && !replacesOne.includes(id));
  return sentences(
    whole.length > 0 && `Replaces ${codes(whole)}.`,
    replacesWithin.length > 0 && `Replaces ${codes(replacesWithin)} inside its own tiles.`,
    replacesOne.length > 0 && `Takes one hit from ${codes(replacesOne)}.`,
  );
}

function writeValue({ valueText, limit, each, alone, displaces, pool, multiplies, on }: PatternDescription): string {
  return [
    limit ? `limit (${valueText})` : valueText,
    pool === undefined ? each && "each" : "pooled",
    alone && "alone",
    displaces && "displaces",
    multiplies && `pays ×${multiplies}`,
    !on && "*off*",
  ]
    .filter(Boolean)
    .join(", ");
}

function patternTable(ruleset: Ruleset, key: "patterns" | "fuPatterns", first = 0): string[] {
  const [patterns, chinese] = (["en", "zh-Hant"] as const).map(
    (locale) => describeRuleset(ruleset, { locale })[key] ?? [],
  );
  const sources = key === "patterns" ? ruleset.patterns : (ruleset.fu?.patterns ?? []);
  const rows = patterns.map((pattern, place) => {
    const { id, name, japanese, description, qualifies, basis, basisNote, example } = pattern;
    const { appliesTo } = sources[place];
    return [
      code(id),
      sentences(name, chinese[place].name, writeJapanese(japanese, chinese[place].name)),
      writeValue(pattern),
      sentences(
        description,
        appliesTo && `Shapes: ${appliesTo.join(", ")}.`,
        writeReplaces(pattern),
        QUALIFIES[qualifies],
      ),
      [basis, basisNote].filter(Boolean).join(". "),
      example ? writeExample(example) : "",
    ];
  });
  return table(["Id", "Name", "Value", "When", "Basis", "Example"], rows.slice(first));
}

/** It explains only the marks that the table has. */
function writeLegend({ patterns }: RulesetDescription): string {
  const some = (has: (pattern: PatternDescription) => unknown): boolean => patterns.some(has);
  return sentences(
    some(({ open }) => open !== undefined) &&
      "Of two values, the second is for a hand with a claimed meld, and a dash means that the pattern needs a closed hand.",
    some(({ value }) => typeof value === "object" && "east" in value) && "A value with four numbers is by round.",
    some(({ value }) => typeof value === "object" && "perStreak" in value) && "In a value, n is the dealer's streak.",
    some(({ alone }) => alone) && "An *alone* pattern is the whole score.",
    some(({ displaces }) => displaces) &&
      "A hand with a pattern that *displaces* scores only such patterns, and they add up past the cap.",
    some(({ pool }) => pool) &&
      "*Pooled* patterns link sets, and only their [best legal choice](../rule-language-advanced.md#pools) scores.",
    some(({ on }) => !on) && "An *off* pattern scores nothing until house rules turn it on.",
    "In an example, south wins on west's discard in the east round, unless it says otherwise.",
  );
}

export function fuSection(ruleset: Ruleset): string[] {
  if (!ruleset.fu) return [];
  const { roundUpTo, unrounded = [] } = ruleset.fu;
  const except = unrounded.length > 0 ? `, unless it is ${unrounded.join(" or ")}` : "";
  return section("Fu", [
    sentences(
      "Every hand also has this second sum.",
      roundUpTo !== undefined && `It is rounded up to a multiple of ${roundUpTo}${except}.`,
    ),
    ...patternTable(ruleset, "fuPatterns"),
  ]);
}

/** The rows that a variant adds are in no other table. */
function addedByVariants(ruleset: Ruleset): string[] {
  return (ruleset.variants ?? []).flatMap(({ id, patch: { add = [] } }) => {
    if (add.length === 0) return [];
    const rows = patternTable(withHouseRules(ruleset, { variants: [id] }), "patterns", ruleset.patterns.length);
    return [`The variant ${code(id)} adds these:`, ...rows];
  });
}

export function patternSection(described: RulesetDescription, ruleset: Ruleset): string[] {
  return section("Patterns", [
    BASES,
    writeLegend(described),
    ...patternTable(ruleset, "patterns"),
    ...addedByVariants(ruleset),
  ]);
}

export function cardSection({ patterns }: RulesetDescription): string[] {
  const rows = patterns.map(({ id, description, concealed, valueText, hands = 0, basis = "", example }) => [
    id,
    code(description),
    `${concealed ? "C" : "X"}${valueText}`,
    basis,
    hands,
    code(String(example?.tiles)),
  ]);
  return section("The card", [
    "This project invented these lines and picked their values. To play the League's card, [type in your own copy](../cards.md).",
    ...table(["Id", "Line", "Value", "Basis", "Concrete hands", "Sample"], rows),
  ]);
}
