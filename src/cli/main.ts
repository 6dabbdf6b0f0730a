#!/usr/bin/env node

import { version } from "../../package.json";
import { ScoringError } from "../index.js";
import { printable, unknownAmong } from "../input/wording.js";
import { alignColumns } from "../report/columns.js";
import { STANDARD_INPUT } from "./files.js";
import { type Arguments, FLAGS, type Flag, readArguments, withFlagAdvice } from "./flags.js";
import { runCompare, runScore, runWaits } from "./hand-commands.js";
import { SITUATION_FLAGS } from "./hand-flags.js";
import { runLedger } from "./ledger-command.js";
import { RULES_FLAGS } from "./load-rules.js";
import { runClosest, runDistance } from "./progress-commands.js";
import { runCard, runRules } from "./rules-commands.js";
import { runSettle, SETTLE_FLAGS } from "./settle-command.js";
import { print, printError, toJson, UsageError } from "./terminal.js";

interface Command {
  usage: string;
  summary: string;
  flags: readonly Flag[];
  run: (args: Arguments) => Promise<void>;
}

const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries<Command>({
    score: {
      usage: "TILES --rules ID|FILE",
      summary: "score a hand, or a file of hands with --batch",
      flags: [...RULES_FLAGS, "win", ...SITUATION_FLAGS, "batch", "svg", "locale"],
      run: runScore,
    },
    compare: {
      usage: "TILES",
      summary: "score a hand under every ruleset, or under each --rules",
      flags: [...RULES_FLAGS, "win", ...SITUATION_FLAGS, "extra-set", "locale"],
      run: runCompare,
    },
    waits: {
      usage: "TILES --rules ID|FILE",
      summary: "list the tiles that complete a hand that is one short",
      flags: [...RULES_FLAGS, ...SITUATION_FLAGS, "visible", "locale"],
      run: runWaits,
    },
    distance: {
      usage: "TILES --rules ID|FILE",
      summary: "say how far a hand is, which tiles help, and what to discard",
      flags: [
        ...RULES_FLAGS,
        "bonus",
        "visible",
        "indicators",
        "hidden-indicators",
        "discards",
        "void-suit",
        "dialect",
        "locale",
      ],
      run: runDistance,
    },
    closest: {
      usage: "TILES --rules ID|FILE",
      summary: "list the lines of an American card that a hand is nearest to",
      flags: [...RULES_FLAGS, "limit", "visible", "dialect", "locale"],
      run: runClosest,
    },
    settle: {
      usage: "TOTAL|PATTERNS --rules ID|FILE",
      summary: "pay a total, or patterns such as half-flush dragon-pung=2",
      flags: [...RULES_FLAGS, ...SETTLE_FLAGS, "locale"],
      run: runSettle,
    },
    ledger: {
      usage: "FILE --rules ID|FILE",
      summary: "print a game's score sheet, and who owes whom",
      flags: RULES_FLAGS,
      run: runLedger,
    },
    rules: {
      usage: "[ID|FILE]",
      summary: "list the rulesets, or show one",
      flags: [...RULES_FLAGS, "locale"],
      run: runRules,
    },
    card: { usage: "FILE", summary: "check an American card, and list its lines", flags: [], run: runCard },
  }),
);

function indent(rows: string[][]): string[] {
  return alignColumns(rows).map((line) => `  ${line}`);
}

function overview(): string[] {
  return [
    "Usage: mahjong-scoring COMMAND [flags]",
    "",
    ...indent([...COMMANDS].map(([name, { usage, summary }]) => [`${name} ${usage}`, summary])),
    "",
    'Example: mahjong-scoring score "123m 456m 789m [777z] 33z" --rules hkos --seat south --from west',
    "Each command has its own --help, and takes --json.",
    "The exit status is 0 for a win, a wait, a hand or line that can still be made, or a sound game, ruleset or card.",
    "It is 1 when there is none, or a hand or game is refused (with --batch, any one of the hands).",
    "It is 2 for wrong usage, or a file that cannot be used, such as a faulty ruleset or card.",
  ];
}

function helpFor(name: string, { usage, summary }: Command, flags: readonly Flag[]): string[] {
  const rows = flags.map((flag) => {
    const spec = FLAGS[flag];
    return ["value" in spec ? `--${flag} ${spec.value}` : `--${flag}`, spec.help];
  });
  return [
    `Usage: mahjong-scoring ${name} ${usage} [flags]`,
    "",
    `${summary[0].toUpperCase()}${summary.slice(1)}.`,
    "",
    ...indent(rows),
  ];
}

function keepToOneStandardInput({ values }: Arguments): void {
  const readers = ([...RULES_FLAGS, "batch"] as const).filter((flag) => values[flag]?.includes(STANDARD_INPUT));
  if (readers.length > 1)
    throw new UsageError(
      `--${readers.join(" and --")} each read standard input. Keep - for one, and name a file for the rest.`,
    );
}

async function main([name, ...rest]: string[]): Promise<void> {
  if (name === undefined) throw new UsageError(...overview());
  if (["--help", "-h", "help"].includes(name)) return print(...overview());
  if (name === "--version") return print(version);
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(`${unknownAmong("command", name, [...COMMANDS.keys()])} See --help.`);
  const flags: Flag[] = [...command.flags, "json", "help"];
  const args = readArguments(rest, flags);
  if (args.values.help) return print(...helpFor(name, command, flags));
  keepToOneStandardInput(args);
  try {
    await command.run(args);
  } catch (error) {
    // A hand that is refused before it meets a ruleset.
    if (!(error instanceof ScoringError)) throw error;
    print(
      args.values.json
        ? toJson({ valid: false, reason: { ...error, message: error.message } }, 2)
        : printable(withFlagAdvice(error.message)),
    );
    process.exitCode = 1;
  }
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` that has seen enough is no fault, and changes no verdict.
  if (error.code === "EPIPE") process.exit();
  printError(`Cannot write the output: ${error.message}.`);
  process.exit(2);
});

// There is nowhere left to report this, and the exit status must stay what it is.
process.stderr.on("error", () => undefined);

main(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof UsageError)) throw error;
  printError(error.message);
  process.exitCode = 2;
});
