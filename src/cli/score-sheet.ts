// A ledger as a sheet for people: a table for each game, then the balances and who pays whom.

import { TABLE, WALL } from "../game/ledger/names.js";
import {
  type Entry,
  type FalseWinCause,
  type Game,
  type HistoryItem,
  type Ledger,
  labels,
  type Ruleset,
  type Winner,
} from "../index.js";
import { printable, unitFor } from "../input/wording.js";
import { wordUnclaimed } from "./assumed.js";
import { writeStandings } from "./standings.js";
import { table } from "./table.js";
import { paint } from "./terminal.js";

interface Line {
  /** The entry's place, counted from 0 as refusals count it. */
  index: number;
  entry: Entry;
  item: HistoryItem;
}

const CAUSES: Readonly<Record<FalseWinCause, string>> = {
  "below-minimum": "below the minimum",
  "not-a-winning-hand": "not a winning hand",
};

function signed(amount: number): string {
  return amount === 0 ? "" : `${amount > 0 ? "+" : ""}${amount}`;
}

function writeWinner(winner: Winner, result: HistoryItem["results"][number], unit: string): string {
  const typed = "total" in winner ? winner.total : undefined;
  const scored = "total" in result ? result : undefined;
  const patterns = scored?.patterns.map(({ name, count }) => (count > 1 ? `${name} x${count}` : name)) ?? [];
  const worth = `${winner.player} wins ${scored?.total ?? typed} ${unitFor(scored?.total ?? typed, unit)}`;
  return patterns.length > 0 ? `${worth} (${patterns.join(", ")})` : worth;
}

function writeEntry(entry: Entry, { results }: HistoryItem, unit: string): string {
  switch (entry.type) {
    case "win": {
      const winners = entry.winners.map((winner, place) => writeWinner(winner, results[place], unit));
      return `${winners.join(" and ")} from ${entry.from === WALL ? "the wall" : entry.from}`;
    }
    case "draw":
      return entry.aborted ? "Aborted hand" : "Drawn hand";
    case "false-win":
      return `False win by ${entry.player}${entry.cause ? `: ${CAUSES[entry.cause]}` : ""}`;
    case "instant":
      return `${entry.player} is paid for ${entry.kind}${(entry.count ?? 1) === 1 ? "" : ` x${entry.count}`}`;
    case "ready":
      return `${entry.player} declares ready`;
    case "transfer":
      return writeTransfer(entry);
    case "paid":
      return `${writeTransfer(entry)} of what is owed`;
    case "new-game":
      return "New game";
  }
}

function writeWhatHappened({ entry, item }: Line, unit: string): string {
  // Only an agreed win can have assumed anything.
  const unclaimed = new Set(item.results.flatMap((result) => ("valid" in result ? wordUnclaimed(result, "en") : [])));
  return [
    writeEntry(entry, item, unit) + (entry.agreed ? ", as agreed" : ""),
    unclaimed.size > 0 && `Assumed: ${[...unclaimed].join("; ")}`,
    entry.note && `Note: ${entry.note.replace(/\s+/g, " ")}`,
  ]
    .filter(Boolean)
    .join(". ");
}

function writeTransfer({ from, to, amount }: Ledger["debts"][number]): string {
  return `${from === TABLE ? "The table" : from} pays ${to === TABLE ? "the table" : to} ${amount}`;
}

/** Each game has columns for its own players, so the sheet stays as narrow however many come and go. */
function writeGame(lines: readonly Line[], players: readonly string[], unit: string): string[] {
  const onTable = ({ item }: Line): number => -Object.values(item.net).reduce((sum, gain) => sum + gain, 0);
  const usesTable = lines.some((line) => onTable(line) !== 0);
  const parties = usesTable ? [...players, TABLE] : players;
  const rows = lines.map((line) => [
    String(line.index),
    line.item.round,
    ...parties.map((name) => signed(name === TABLE ? onTable(line) : line.item.net[name])),
    writeWhatHappened(line, unit),
  ]);
  return [...table(["Entry", "Round", ...parties, "What happened"], rows, [0, ...parties.map((_, at) => at + 2)]), ""];
}

function writeGames({ players: opening, entries }: Game, { history }: Ledger, unit: string): string[] {
  const games = [{ players: opening, lines: [] as Line[] }];
  entries.forEach((entry, index) => {
    if (entry.type === "new-game") games.push({ players: entry.players ?? games[games.length - 1].players, lines: [] });
    games[games.length - 1].lines.push({ index, entry, item: history[index] });
  });
  return games.flatMap(({ players, lines }) => (lines.length > 0 ? writeGame(lines, players, unit) : []));
}

/** In the order of first sitting down, which an object does not keep for names that are numbers. */
function listEverybody({ players, entries }: Game): string[] {
  return [...new Set([...players, ...entries.flatMap((entry) => (entry.type === "new-game" && entry.players) || [])])];
}

function writeNext({ ending, round, dealerNumber, dealerStreak, counters, out }: Ledger): string {
  if (out.length > 0 && !ending) return printable(`The hand goes on without ${out.join(" and ")}.`);
  if (ending) return `The game is finished. ${labels().endings[ending]}.`;
  const extras = [dealerStreak > 0 ? `, streak ${dealerStreak}` : "", counters > 0 ? `, counters ${counters}` : ""];
  return `Next hand: ${round} round, dealer ${dealerNumber}${extras.join("")}`;
}

export function writeScoreSheet(game: Game, folded: Ledger, ruleset: Ruleset): string[] {
  const { balances, seats, finished, debts } = folded;
  const rows = listEverybody(game).map((name) => [
    name,
    String(balances[name]),
    !finished && Object.hasOwn(seats, name) ? seats[name] : "",
  ]);
  if (folded.table > 0) rows.push([TABLE, String(folded.table), ""]);
  return [
    ...writeGames(game, folded, ruleset.unit),
    ...table(["Player", "Balance", finished ? "" : "Next seat"], rows, [1]),
    "",
    ...writeStandings(folded, ruleset),
    writeNext(folded),
    "",
    paint("To settle up", "bold"),
    ...(debts.length > 0 ? debts.map(writeTransfer) : ["Nobody owes anything."]).map((line) => `  ${printable(line)}`),
  ];
}
