// The commands for a hand in progress: distance and closest.

import { closest, type Distance, distance, type Help, type Locale } from "../index.js";
import { translate } from "../report/phrases.js";
import { joinIds } from "../tiles/notation/write-short.js";
import { type Arguments, wholeOf } from "./flags.js";
import { localeOf, tilesOf, waitingHandOf } from "./hand-flags.js";
import { loadOne } from "./load-rules.js";
import { table } from "./table.js";
import { print, toJson, UsageError } from "./terminal.js";

function headingOf(words: readonly string[], locale: Locale): string[] {
  return words.map((word) => translate(word, locale));
}

function writeLive(helps: readonly Help[]): string {
  return String(helps.reduce((sum, { live }) => sum + live, 0));
}

function writeDistance({ away, helps, discards }: Distance, locale: Locale): string[] {
  if (away === null) return [translate("No complete hand can keep these melds.", locale)];
  const state = ["complete", "ready"][away];
  const opening = `${translate("Tiles away", locale)}: ${away}${state ? ` (${translate(state, locale)})` : ""}`;
  if (discards) {
    const rows = discards.map((discard) => [
      discard.tile,
      String(discard.away),
      writeLive(discard.helps),
      joinIds(discard.helps.map(({ tile }) => tile)),
    ]);
    return [opening, "", ...table(headingOf(["Discard", "Away", "Live", "Helps"], locale), rows, [1, 2])];
  }
  const rows = [...helps.map(({ tile, live }) => [tile, String(live)]), [translate("Total", locale), writeLive(helps)]];
  return [opening, "", ...table(headingOf(["Helps", "Live"], locale), rows, [1])];
}

export async function runDistance(args: Arguments): Promise<void> {
  const locale = localeOf(args);
  const ruleset = await loadOne(args);
  const found = distance(waitingHandOf(args, [ruleset]), ruleset, {
    visible: tilesOf(args, "visible"),
    partHand: true,
  });
  const granted = found.setsGranted ? ["", `${translate("Sets taken as melded", locale)}: ${found.setsGranted}`] : [];
  print(...(args.values.json ? [toJson(found, 2)] : [...writeDistance(found, locale), ...granted]));
  process.exitCode = found.away === null ? 1 : 0;
}

export async function runClosest(args: Arguments): Promise<void> {
  const locale = localeOf(args);
  const card = await loadOne(args);
  if (!card.card)
    throw new UsageError(`${card.id} has no card. Give --rules american or a card file, or use distance.`);
  const limit = wholeOf(args, "limit");
  if (limit === 0) throw new UsageError("--limit is 0. Give a whole number from 1.");
  const found = closest(waitingHandOf(args, [card]), card, { limit, visible: tilesOf(args, "visible") });
  const rows = found.map(({ line, value, away, keep, lacks }) => {
    const mark = card.patterns.find(({ id }) => id === line)?.concealed ? "C" : "X";
    return [line, `${mark}${value}`, String(away), joinIds(keep), joinIds(lacks)];
  });
  const heading = headingOf(["Line", "Value", "Away", "Keep", "Lacks"], locale);
  if (args.values.json) print(toJson(found, 2));
  else print(...(found.length > 0 ? table(heading, rows, [1, 2]) : [translate("No line can still be made.", locale)]));
  process.exitCode = found.length > 0 ? 0 : 1;
}
