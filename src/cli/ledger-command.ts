// The command that reads a stored game.

import { parseJson } from "../config/json-text.js";
import { migrateGame } from "../game/ledger/migrate.js";
import { type Game, ledger } from "../index.js";
import { readText, STANDARD_INPUT } from "./files.js";
import type { Arguments } from "./flags.js";
import { loadOne } from "./load-rules.js";
import { writeScoreSheet } from "./score-sheet.js";
import { print, toJson, UsageError } from "./terminal.js";

export async function runLedger(args: Arguments): Promise<void> {
  const { operands, values } = args;
  if (operands.length !== 1) throw new UsageError("Name one game file, or - for standard input.");
  const [path] = operands;
  if (path === STANDARD_INPUT && [values.rules, values.house].some((paths) => paths?.includes(STANDARD_INPUT)))
    throw new UsageError("The game and the rules each read standard input. Name a file for one.");
  const ruleset = await loadOne(args);
  const parsed = parseJson(await readText(path));
  if ("fault" in parsed) throw new UsageError(`${path} cannot be used:`, `  ${parsed.fault}`);
  const game = parsed.value as Game;
  const folded = ledger(game, ruleset);
  print(values.json ? toJson(folded, 2) : writeScoreSheet(migrateGame(game), folded, ruleset).join("\n"));
}
