// The commands that take a hand: score, compare and waits.

import { rulesets } from "../../rulesets/index.js";
import { inLocale, nameOf } from "../data/names.js";
import {
  type Code,
  compare,
  explain,
  type Locale,
  type Reason,
  type Result,
  score,
  type TickedResult,
  type Wait,
  waits,
} from "../index.js";
import { printable } from "../input/wording.js";
import { translate, writeAmount } from "../report/phrases.js";
import { refusalFor } from "../scoring/road/road.js";
import { joinIds } from "../tiles/notation/write-short.js";
import { inEastIfAsked, printAssumed, wordUnclaimed } from "./assumed.js";
import { scoreBatch } from "./batch.js";
import { type Arguments, onlyValue, withFlagAdvice } from "./flags.js";
import { finishedHandOf, flagOf, localeOf, tilesOf, waitingHandOf } from "./hand-flags.js";
import { loadEach, loadOne, RULES_FLAGS } from "./load-rules.js";
import { writePicture } from "./picture.js";
import { table } from "./table.js";
import { paint, print, toJson, UsageError } from "./terminal.js";

const FAULTS_IN_TEXT: readonly Code[] = [
  "bad-input",
  "bad-notation",
  "tile-not-in-set",
  "bad-meld",
  "winning-tile-not-in-hand",
];

/** `explain` speaks to a player. Whoever typed the command also needs its flag, and the notation that would be read. */
function whatToMend({ code, why, field, message }: Reason, locale: Locale): string[] {
  const flag = field && flagOf(field);
  const isInText = FAULTS_IN_TEXT.includes(code) || why === "undeclared-kong";
  const parts = [
    flag === "closed" ? "--closed or --open" : flag && `--${flag}`,
    isInText && withFlagAdvice(message),
  ].filter(Boolean);
  return parts.length === 0 ? [] : ["", translate("To mend", locale), `  ${printable(parts.join(": "))}`];
}

export function printResult(args: Arguments, result: Result | TickedResult, locale: Locale): void {
  const [verdict, ...rest] = explain(result, { locale }).split("\n");
  if (!result.valid) rest.push(...whatToMend(result.reason, locale));
  print(...(args.values.json ? [toJson(result, 2)] : [paint(verdict, result.valid ? "green" : "red"), ...rest]));
  process.exitCode = result.valid ? 0 : 1;
}

export async function runScore(args: Arguments): Promise<void> {
  const locale = localeOf(args);
  const ruleset = await loadOne(args);
  const batch = onlyValue(args, "batch");
  if (batch !== undefined) {
    const stray = Object.keys(args.values).find((flag) => !["batch", ...RULES_FLAGS, "json"].includes(flag));
    if (stray || args.operands.length > 0)
      throw new UsageError(
        `--batch reads each hand whole from its line. Leave out ${stray ? `--${stray}` : "the tiles"}.`,
      );
    return scoreBatch(batch, ruleset);
  }
  try {
    const { hand, assumed } = finishedHandOf(args, [ruleset]);
    const result = inEastIfAsked(assumed, (round) => score({ ...hand, ...round }, ruleset), Array.of<Result>);
    printResult(args, result, locale);
    printAssumed(args, { flags: assumed, underHeading: result.valid && result.assumed.length > 0 }, locale);
    const picture = onlyValue(args, "svg");
    if (picture !== undefined) writePicture(picture, result, hand, locale);
  } catch (error) {
    printResult(args, refusalFor(error, ruleset.id), locale);
  }
}

function writeTotal(result: Result, locale: Locale): string {
  const scored = result.valid ? result : result.score;
  return scored ? writeAmount(scored.total, scored.unit, locale) : "";
}

function writeCollected(result: Result): string {
  return result.valid ? String(Math.max(...Object.values(result.net))) : "";
}

function writeWhy(result: Result, locale: Locale): string {
  if (!result.valid) return explain(result, { locale }).split("\n")[1];
  return result.patterns.map((pattern) => `${nameOf(pattern, locale)} ${pattern.points}`).join(", ");
}

export async function runCompare(args: Arguments): Promise<void> {
  const locale = localeOf(args);
  const names = args.values.rules ?? rulesets.map(({ id }) => id);
  const chosen = await loadEach(names, args);
  const { hand, assumed } = finishedHandOf(args, chosen);
  const compared = inEastIfAsked(
    assumed,
    (round) => compare({ ...hand, ...round }, chosen, { extraSet: tilesOf(args, "extra-set") }),
    (all) => all.map(({ result }) => result),
  );
  const rows = compared.map(({ ruleset, status, result, ignored }, place) => [
    ruleset,
    inLocale(chosen[place].name ?? "", locale === "en" ? "zh-Hant" : locale),
    translate(status, locale),
    writeTotal(result, locale),
    writeCollected(result),
    writeWhy(result, locale) + (ignored.length > 0 ? ` (${translate("ignored", locale)} ${joinIds(ignored)})` : ""),
  ]);
  const heading = ["Ruleset", "Name", "Status", "Total", "Collects", "Why"].map((word) => translate(word, locale));
  print(...(args.values.json ? [toJson(compared, 2)] : table(heading, rows, [3, 4])));
  const unclaimed = compared.flatMap(({ ruleset, result }) =>
    wordUnclaimed(result, locale).map((words) => `${ruleset}: ${words}`),
  );
  printAssumed(args, { flags: assumed, unclaimed }, locale);
  process.exitCode = compared.some(({ status }) => status === "wins") ? 0 : 1;
}

function resultsOfWaits(found: readonly Wait[]): Result[] {
  return found.flatMap(({ onDiscard, onSelfDraw }) => [onDiscard, onSelfDraw]);
}

export async function runWaits(args: Arguments): Promise<void> {
  const locale = localeOf(args);
  const ruleset = await loadOne(args);
  const assumed = args.values.seat ? [] : ["--seat east"];
  const found = inEastIfAsked(
    assumed,
    (round) => waits({ ...waitingHandOf(args, [ruleset]), ...round }, ruleset, { visible: tilesOf(args, "visible") }),
    resultsOfWaits,
  );
  const cell = (result: Result): string =>
    result.valid
      ? `${writeTotal(result, locale)}, ${translate("collects", locale)} ${writeCollected(result)}`
      : [result.reason.code, writeTotal(result, locale)].filter(Boolean).join(", ");
  const rows = found.map(({ tile, live, onDiscard, onSelfDraw }) => [
    tile,
    String(live),
    cell(onDiscard),
    cell(onSelfDraw),
  ]);
  const heading = ["Tile", "Live", "On a discard", "Self-drawn"].map((word) => translate(word, locale));
  if (args.values.json) print(toJson(found, 2));
  else print(...(found.length > 0 ? table(heading, rows, [1]) : [translate("No tile completes this hand.", locale)]));
  const unclaimed = resultsOfWaits(found).flatMap((result) => wordUnclaimed(result, locale));
  printAssumed(args, { flags: assumed, unclaimed }, locale);
  process.exitCode = found.length > 0 ? 0 : 1;
}
