// Ranking a game, and dealing with the deposits that it leaves.

import type { Standing } from "../../types/game.js";
import { standingsOf } from "../standings.js";
import { type Books, credit, exact, playerNamed } from "./books.js";
import { TABLE } from "./names.js";

/** As the game stands, with `leftovers` for whoever leads. */
export function rankGame({ players, terms }: Books, leftovers = 0): Standing[] {
  const standings = standingsOf(players, leftovers, terms);
  for (const { score } of standings) exact(score);
  return standings;
}

/** The final standings, and what the leftovers gave each leader. */
export function closeGame(books: Books): { standings: Standing[]; gains: [player: string, gain: number][] } {
  const { leftover } = books.terms;
  const standings = rankGame(books, leftover === "leader" ? books.table : 0);
  const gains = standings
    .map(({ player, points }): [string, number] => [player, points - (playerNamed(player, books)?.points ?? 0)])
    .filter(([, gain]) => gain !== 0);
  for (const [player, gain] of gains) {
    credit(books, player, gain);
    credit(books, TABLE, -gain);
  }
  if (leftover === "lost") books.lost = books.table;
  return { standings, gains };
}
