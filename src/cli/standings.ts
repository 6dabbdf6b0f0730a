// The standings of each game, as players write them.

import { formatScore, type Ledger, type Ruleset, type Standing } from "../index.js";
import { table } from "./table.js";
import { paint } from "./terminal.js";

function writeGame(title: string, standings: readonly Standing[], ruleset: Ruleset): string[] {
  const heading = ["Place", "Player", "Points", ruleset.game?.placesOnly ? "Table points" : "Score"];
  const rows = standings.map(({ place, player, points, score }) => [
    String(place),
    player,
    String(points),
    formatScore(score, ruleset),
  ]);
  return [paint(title, "bold"), ...table(heading, rows, [0, 2, 3]), ""];
}

export function writeStandings({ games, standings }: Ledger, ruleset: Ruleset): string[] {
  return [...games, standings].flatMap((game, before) =>
    writeGame(games.length > 0 ? `Standings of game ${before + 1}` : "Standings", game, ruleset),
  );
}
