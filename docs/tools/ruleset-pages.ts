// Writes a page for each built-in ruleset from its data. With --check, it fails if a page is stale instead.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import {
  describeRuleset,
  falseWin,
  formatTiles,
  type Hand,
  type JapaneseNames,
  type PatternDescription,
  type PayoutRow,
  type Ruleset,
  type RulesetDescription,
  type Text,
} from "mahjong-scoring";
import { rulesets } from "mahjong-scoring/rulesets";
import { listPictures, showShapes } from "./pictures.js";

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

const code = (text: string): string => `\`${text}\``;
const codes = (texts: readonly string[]): string => texts.map(code).join(", ");
const english = (text: Text): string => (typeof text === "string" ? text : text.en);
const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

function table(heading: string[], rows: (string | number)[][]): string[] {
  const lines = [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return rows.length === 0 ? [] : [lines.join("\n")];
}

function section(title: string, blocks: string[]): string[] {
  return blocks.length === 0 ? [] : [`## ${title}`, ...blocks];
}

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

function patternTable(ruleset: Ruleset, key: "patterns" | "fuPatterns"): string[] {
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
  return table(["Id", "Name", "Value", "When", "Basis", "Example"], rows);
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

function fuSection(ruleset: Ruleset): string[] {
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

function tileSection(
  { tiles = {}, redFives, jokers, bonusTiles, fields, events }: RulesetDescription,
  ruleset: Ruleset,
): string[] {
  const having = (copies: number): string => formatTiles(Object.keys(tiles).filter((tile) => tiles[tile] === copies));
  const sum = Object.values(tiles).reduce((total, copies) => total + copies);
  const kinds = [...new Set(Object.values(tiles))].map((copies) => `${copies} each of ${code(having(copies))}`);
  return section("Tiles and hands", [
    sentences(
      `There are ${sum} tiles: ${kinds.join(", and ")}.`,
      redFives && "One five of each suit is red, and is written `0m`, `0p` or `0s`.",
      !ruleset.card && jokers !== 0 && "A joker stands for any suit tile or honour, in any group.",
      bonusTiles.includes("J") && "A joker may also be set aside, in `bonus`.",
      ruleset.play?.locksAllWaits &&
        "A player wins on no discard while any of their waits is in `discards` or `locked`.",
    ),
    `These optional [fields of a hand](../scoring.md#a-hand) matter here: ${codes(fields)}. These events are checked: ${codes(events)}.`,
    ...table(
      ["Refused as impossible", "Why"],
      Object.entries(ruleset.impossible ?? {}).map(([id, { message }]) => [code(id), english(message)]),
    ),
  ]);
}

function conditionSection({ conditions = {} }: Ruleset): string[] {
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

function payoutTable({ payoutTable: totals, tiers = [] }: RulesetDescription): string[] {
  const beyond = tiers.map(({ payout }) => payout).filter(({ total }) => totals.every((row) => row.total < total));
  const rows = [...totals, ...beyond];
  const columns: [string, (row: PayoutRow) => string | number | undefined][] = [
    ["Total", ({ total, fu }) => (fu ? `${total}, at ${fu} fu` : total)],
    ["Tier", ({ tier }) => tier],
    ["Discarder pays", ({ discarder }) => discarder],
    ["Each other pays", ({ others }) => others],
    [
      "Self-draw, each pays",
      ({ selfDraw, dealer }) => (dealer ? `${selfDraw}, the dealer ${dealer.paysSelfDraw}` : selfDraw),
    ],
    ["Dealer wins, discarder pays", ({ dealer }) => dealer?.fromDiscarder],
    ["Dealer's self-draw, each pays", ({ dealer }) => dealer?.fromEach],
  ];
  const used = columns.filter(([, cell]) => rows.some((row) => cell(row) !== undefined));
  return table(
    used.map(([title]) => title),
    rows.map((row) => used.map(([, cell]) => cell(row) ?? "")),
  );
}

function writeFalseWin(ruleset: Ruleset): string {
  const [{ net }, incomplete] = (["below-minimum", "not-a-winning-hand"] as const).map((cause) =>
    falseWin({ seat: "south", from: "west", cause }, ruleset),
  );
  if (net.east !== incomplete.net.east)
    return `A false win pays each other player ${net.east} if the hand is below the minimum, and ${incomplete.net.east} if it is not complete.`;
  if (net.south === 0) return "A false win costs nothing.";
  if (net.west === net.east) return `A false win pays each other player ${net.east}.`;
  return ruleset.payments.dealerTimes
    ? `A false win pays the dealer ${net.east} and each other player ${net.west}. The dealer's own pays each ${net.east}.`
    : `A false win on a discard pays the discarder ${net.west} and each other player ${net.east}.`;
}

function paymentSection(described: RulesetDescription, ruleset: Ruleset): string[] {
  const { instantPayments, liability, needsFu, counter, readyDeposit, jokerless } = described;
  const { rate, tiers = [], dealerExtra, roundUpTo, jokerlessExcept, halfLiability, basisNote } = ruleset.payments;
  return section("Payments", [
    ...payoutTable(described),
    sentences(
      needsFu &&
        "start" in rate &&
        `Below the tiers, the rate is the fu × ${rate.start}, doubled for each ${described.unit}${rate.doublesAfter > 0 ? ` past ${rate.doublesAfter}` : ""}.`,
      ...tiers.map(
        ({ id, name = id, fromRate }) =>
          fromRate !== undefined && `A rate of ${fromRate} or more is a ${english(name)} too.`,
      ),
      roundUpTo !== undefined && `Each payment is rounded up to a multiple of ${roundUpTo}.`,
      dealerExtra &&
        `A payment that the dealer makes or receives adds ${dealerExtra.perStreak}n + ${dealerExtra.base} to the total, for a streak of n.`,
      jokerless !== undefined &&
        `A hand with no joker multiplies every payment by ${jokerless}, except in ${jokerlessExcept?.join(", ")}.`,
      counter !== undefined && `Each counter costs each opponent ${counter}, and a discarder pays for them all.`,
      readyDeposit !== undefined && `Declaring ready puts ${readyDeposit} on the table, which the next winner takes.`,
      halfLiability && "On another player's discard, a liable player and the discarder pay half each.",
      writeFalseWin(ruleset),
      basisNote && english(basisNote),
    ),
    ...table(
      ["Liability rule", "Who pays for the table"],
      liability.map(({ id, description }) => [code(id), description]),
    ),
    ...table(
      ["Instant payment", "Name", "From each opponent", "Basis"],
      instantPayments.map(({ id, name, amount, paidBy, dealt, basis = "" }) => [
        code(id),
        name,
        [amount, paidBy && "all paid by the feeder", dealt && `×${dealt} if dealt`].filter(Boolean).join(", "),
        basis,
      ]),
    ),
  ]);
}

function playSection(
  { mostWinners, kitty, notReady, terminalDiscards, unit }: RulesetDescription,
  { play = {} }: Ruleset,
): string[] {
  const {
    multipleWinners,
    anyDealer,
    repeatAfterWin = true,
    repeatAfterDraw = true,
    repeatWhenReady,
    repeatAfterAbort,
  } = play;
  const verb = (repeats: boolean): string => (repeats ? "repeats" : "changes");
  const afterDraw = repeatAfterDraw === "without-kong" ? "repeats, unless a kong was made" : verb(repeatAfterDraw);
  return section("Between hands", [
    sentences(
      !multipleWinners && "Of several who claim a discard, the nearest after the discarder wins.",
      multipleWinners &&
        (play.mostWinners
          ? `Up to ${mostWinners} who claim a discard all win, and more abort the hand.`
          : "All who claim a discard win."),
      `After the dealer wins, the dealer ${verb(repeatAfterWin)}.`,
      `After a drawn hand, the dealer ${afterDraw}${repeatWhenReady ? ", unless they were ready" : ""}.`,
      repeatAfterAbort !== undefined && `After an aborted hand, the dealer ${verb(repeatAfterAbort)}.`,
      play.deadHand && "After a false win play goes on. That player cannot win the hand, and still pays.",
      anyDealer && "The dealer need not sit east.",
      kitty !== undefined && `After a drawn hand, each player puts ${kitty} into a kitty, which the next winner takes.`,
      notReady !== undefined && `In a drawn hand, those who are not ready pay ${notReady} in all to those who are.`,
      terminalDiscards !== undefined &&
        `A player who discarded only 1s, 9s and honours, none of them claimed, is instead paid as for a self-draw of ${terminalDiscards} ${unit}.`,
    ),
  ]);
}

function writePage(ruleset: Ruleset): string {
  const described = describeRuleset(ruleset);
  const { id, name, description, players = 4, handSize, unit, minimum, cap, variants } = described;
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
      ["Id", "Players", "Tiles in a hand", "Unit", "Minimum", "Cap"],
      [[code(id), players, handSize, unit, minimums, cap ?? "none"]],
    ),
    ...(described.minimumNote ? [`Below the minimum, a player is told: "${described.minimumNote}"`] : []),
    ...tileSection(described, ruleset),
    ...(ruleset.card
      ? cardSection(described)
      : section("Patterns", [BASES, writeLegend(described), ...patternTable(ruleset, "patterns")])),
    ...section("In pictures", showShapes(ruleset)),
    ...fuSection(ruleset),
    ...paymentSection(described, ruleset),
    ...playSection(described, ruleset),
    ...section(
      "Variants",
      table(
        ["Id", "Effect", "Contradicts"],
        variants.map((variant) => [
          code(variant.id),
          sentences(variant.description, variant.includes && `It chooses ${codes(variant.includes)}.`),
          codes(variant.contradicts),
        ]),
      ),
    ),
    ...conditionSection(ruleset),
  ];
  return `${blocks.join("\n\n")}\n`;
}

const pages = rulesets.map((ruleset) => [`${FOLDER}/${ruleset.id}.md`, writePage(ruleset)]);
for (const [path, text] of [...pages, ...listPictures()]) {
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run: npm run docs:rulesets`);
    process.exitCode = 1;
  }
}
