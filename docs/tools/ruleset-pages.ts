// Writes a page for each built-in ruleset from its data. With --check, it fails if a page is stale instead.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describeRuleset, type Ruleset } from "mahjong-scoring";
import { rulesets } from "mahjong-scoring/rulesets";
import { listPictures, showShapes } from "./pictures.js";
import { conditionSection } from "./ruleset-pages/conditions.js";
import { gameSection } from "./ruleset-pages/game.js";
import { code, codes, english, section, sentences, table } from "./ruleset-pages/markdown.js";
import { cardSection, fuSection, patternSection } from "./ruleset-pages/patterns.js";
import { paymentSection } from "./ruleset-pages/payments.js";
import { playSection } from "./ruleset-pages/play.js";
import { tileSection } from "./ruleset-pages/tiles.js";

const FOLDER = "docs/rulesets";

function writePage(ruleset: Ruleset): string {
  const described = describeRuleset(ruleset);
  const { id, name, description, players = 4, handSize, unit, minimum, cap, variants } = described;
  const { basisNote } = ruleset.payments;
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
    ...(ruleset.card ? cardSection(described) : patternSection(described, ruleset)),
    ...section("In pictures", showShapes(ruleset)),
    ...fuSection(ruleset),
    ...paymentSection(described, ruleset),
    ...playSection(described, ruleset),
    ...gameSection(described, ruleset),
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
    ...section("The basis of the other values", basisNote ? [english(basisNote)] : []),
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
