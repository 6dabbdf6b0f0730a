import { formatScore, type Standing } from "mahjong-scoring";
import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { type Table, tableFor } from "../state/table.js";
import { names } from "../words/locale.js";
import { amount } from "../words/numbers.js";
import { booksOf } from "./model/books.js";
import type { Sheet } from "./model/sheet.js";
import { say, withMinus } from "./words.js";

function Ranking({
  caption,
  standings,
  table,
}: {
  caption: string;
  standings: readonly Standing[];
  table: Table;
}): VNode {
  const hasScores = table.about.game.placesOnly || standings.some(({ points, score }) => points !== score);
  return (
    <table class="standings">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{say.place}</th>
          <th scope="col" class="name">
            {say.player}
          </th>
          <th scope="col">{say.points}</th>
          {hasScores && <th scope="col">{table.about.game.placesOnly ? say.tablePoints : say.result}</th>}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ player, place, points, score }) => (
          <tr key={player} data-place={place}>
            <td>{place}</td>
            <th scope="row">{player}</th>
            <td>{withMinus(amount(points))}</td>
            {hasScores && <td>{withMinus(formatScore(score, table.ruleset))}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FinalStandings({ sheet }: { sheet: Sheet }): VNode | null {
  const { ending, standings, table: onTable } = booksOf(sheet);
  const table = tableFor(sheet.rules);
  if (!ending) return null;
  // The ledger has already given them away, so the table no longer shows them.
  const moved = booksOf(sheet).history.flatMap(({ net }) => Object.values(net));
  const leftovers = -moved.reduce((sum, net) => sum + net, 0) - onTable;
  return (
    <Card title={say.standings}>
      <Ranking caption={names().endings[ending]} standings={standings} table={table} />
      {leftovers > 0 && <p class="note">{`${say.leftovers}: ${amount(leftovers)}`}</p>}
    </Card>
  );
}

export function EarlierGames({ sheet }: { sheet: Sheet }): VNode | null {
  const rankings = booksOf(sheet).games.map((standings, place) => (
    <Ranking
      key={place}
      caption={say.gameNumber({ number: place + 1 })}
      standings={standings}
      table={tableFor(sheet.rules)}
    />
  ));
  return rankings.length === 0 ? null : <Card title={say.earlierGames}>{rankings.reverse()}</Card>;
}
