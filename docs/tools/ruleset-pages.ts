// Writes a page for each built-in ruleset from its data. With --check, it fails if a page is stale instead.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import {
  describeRuleset,
  falseWin,
  type Hand,
  type PatternDescription,
  type Ruleset,
  type RulesetDescription,
} from "mahjong-scoring";
import { rulesets } from "mahjong-scoring/rulesets";

const FOLDER = "docs/rulesets";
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

const code = (text: string): string => `\`${text}\``;
const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

function table(heading: string[], rows: (string | number)[][]): string[] {
  const lines = [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return rows.length === 0 ? [] : [lines.join("\n")];
}

function section(title: string, blocks: string[]): string[] {
  return blocks.length === 0 ? [] : [`## ${title}`, ...blocks];
}

function writeExample({ tiles, winningTile, seat, from, ...more }: Hand): string {
  const situation = { ...(seat !== "south" && { seat }), ...(from !== "west" && { from }), ...more };
  return [
    `${code(String(tiles))} on ${code(winningTile)}`,
    ...Object.entries(situation).map(([key, value]) => `${key} ${value}`),
  ].join(", ");
}

function patternSection({ patterns }: RulesetDescription, ruleset: Ruleset): string[] {
  const chinese = describeRuleset(ruleset, { locale: "zh-Hant" }).patterns;
  const rows = patterns.map((pattern, place) => {
    const { id, name, valueText, limit, each, alone, on, description, qualifies, replaces, basis, basisNote, example } =
      pattern;
    const { appliesTo, replacesWithin } = ruleset.patterns[place];
    const value = [limit ? `limit (${valueText})` : valueText, each && "each", alone && "alone", !on && "*off*"]
      .filter(Boolean)
      .join(", ");
    const when = sentences(
      description,
      appliesTo && `Shapes: ${appliesTo.join(", ")}.`,
      replaces.length > 0 &&
        `Replaces ${replaces.map(code).join(", ")}${replacesWithin ? " inside its own tiles" : ""}.`,
      QUALIFIES[qualifies],
    );
    return [
      code(id),
      `${name} ${chinese[place].name}`,
      value,
      when,
      [basis, basisNote].filter(Boolean).join(". "),
      example ? writeExample(example) : "",
    ];
  });
  return section("Patterns", [
    BASES,
    "An *alone* pattern is the whole score, and an *off* one scores nothing until house rules turn it on. A value with " +
      "four numbers is by round, and n is the dealer's streak. In an example, south wins on west's discard unless it says otherwise.",
    ...table(["Id", "Name", "Value", "When", "Basis", "Example"], rows),
  ]);
}

function cardSection({ patterns }: RulesetDescription): string[] {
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

function paymentSection({ payoutTable, instantPayments, liability }: RulesetDescription, ruleset: Ruleset): string[] {
  const { dealerExtra, jokerless, basisNote } = ruleset.payments;
  const { net } = falseWin({ seat: "south", from: "west" }, ruleset);
  const penalty =
    net.west === net.east
      ? `pays each other player ${net.east}`
      : `on a discard pays the discarder ${net.west} and each other player ${net.east}`;
  return section("Payments", [
    ...table(
      ["Total", "Discarder pays", "Each other pays", "Self-draw, each pays"],
      payoutTable.map((row) => [row.total, row.discarder, row.others, row.selfDraw]),
    ),
    sentences(
      dealerExtra &&
        `A payment that the dealer makes or receives adds ${dealerExtra.perStreak}n + ${dealerExtra.base} to the total, for a streak of n.`,
      jokerless !== undefined &&
        `A hand with no joker multiplies every payment by ${jokerless}, except in ${ruleset.payments.jokerlessExcept?.join(", ")}.`,
      net.south === 0 ? "A false win costs nothing." : `A false win ${penalty}.`,
      typeof basisNote === "string" && basisNote,
    ),
    ...table(
      ["Liability rule", "Who pays for the table"],
      liability.map(({ id, description }) => [code(id), description]),
    ),
    ...table(
      ["Instant payment", "From each opponent", "Basis"],
      instantPayments.map(({ name, amount, basis = "" }) => [name, amount, basis]),
    ),
  ]);
}

function playSection({ play = {} }: Ruleset): string[] {
  const { multipleWinners, anyDealer, repeatAfterWin = true, repeatAfterDraw = true } = play;
  const afterDraw =
    repeatAfterDraw === "without-kong" ? "repeats, unless a kong was made" : repeatAfterDraw ? "repeats" : "changes";
  return section("Between hands", [
    sentences(
      multipleWinners
        ? "All who claim a discard win."
        : "Of several who claim a discard, the nearest after the discarder wins.",
      `After the dealer wins, the dealer ${repeatAfterWin ? "repeats" : "changes"}. After a drawn hand, the dealer ${afterDraw}.`,
      anyDealer && "The dealer need not sit east.",
    ),
  ]);
}

function writePage(ruleset: Ruleset): string {
  const described = describeRuleset(ruleset);
  const { id, name, description, handSize, unit, minimum, cap, variants } = described;
  const minimums =
    typeof minimum === "number"
      ? minimum
      : Object.entries(minimum)
          .map(([round, points]) => `${points} in the ${round} round`)
          .join(", ");
  const blocks = [
    `<!-- Made from the ruleset's data by \`npm run docs:rulesets\`. -->\n# ${name}`,
    description,
    ...table(
      ["Id", "Tiles in a hand", "Unit", "Minimum", "Cap"],
      [[code(id), handSize, unit, minimums, cap ?? "none"]],
    ),
    ...(ruleset.card ? cardSection(described) : patternSection(described, ruleset)),
    ...paymentSection(described, ruleset),
    ...playSection(ruleset),
    ...section(
      "Variants",
      table(
        ["Id", "Effect", "Contradicts"],
        variants.map((variant) => [code(variant.id), variant.description, variant.contradicts.map(code).join(", ")]),
      ),
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}

mkdirSync(FOLDER, { recursive: true });
for (const ruleset of rulesets) {
  const path = `${FOLDER}/${ruleset.id}.md`;
  if (!process.argv.includes("--check")) {
    writeFileSync(path, writePage(ruleset));
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== writePage(ruleset)) {
    console.error(`${path} is stale. Run: npm run docs:rulesets`);
    process.exitCode = 1;
  }
}
