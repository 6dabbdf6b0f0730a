// Where the money stands, and who owes whom.

import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Nets } from "../result/payments.js";
import { tableFor } from "../state/table.js";
import { names } from "../words/locale.js";
import { listed } from "../words/names.js";
import { amount } from "../words/numbers.js";
import { type Books, booksOf, holdersOf, netOf, seatingOf } from "./model/books.js";
import { add } from "./model/edits.js";
import type { Sheet } from "./model/sheet.js";
import { changeSheet } from "./model/shelf.js";
import { once } from "./taps.js";
import { partyName, payeeName, say, withMinus } from "./words.js";

function stateText(books: Books): string {
  const { ending, round, dealerNumber, dealerStreak, counters } = books;
  if (ending) return say.gameOver;
  const parts = [
    say.roundAndHand({ wind: names().winds[round], number: dealerNumber }),
    say.dealer({ who: seatingOf(books)[0] }),
    dealerStreak > 0 && say.streak({ count: dealerStreak }),
    counters > 0 && say.counterCount({ count: counters }),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Balances({ sheet }: { sheet: Sheet }): VNode {
  const books = booksOf(sheet);
  const hasPoints = Boolean(sheet.opening.start || tableFor(sheet.rules).about.game.points);
  const detailOf = (name: string): string => {
    const standing = books.standings.find(({ player }) => player === name);
    if (!standing) return say.hasLeft;
    const parts = [
      !books.finished && names().winds[books.seats[name]],
      books.out.includes(name) && say.isOut,
      hasPoints && withMinus(amount(standing.points)),
    ];
    return parts.filter(Boolean).join(" · ");
  };
  const unfit = books.lines.flatMap(({ fault }, place) => (fault ? [place + 1] : []));
  return (
    <Card title={say.balances} id="balances">
      <p class="note state">{stateText(books)}</p>
      <Nets nets={holdersOf(sheet).map((name) => [name, netOf(sheet, name), detailOf(name)])} />
      {books.table > 0 && <p class="note">{say.onTable({ amount: books.table })}</p>}
      {unfit.length > 0 && (
        <p class="reason" role="alert">
          {say.someUnfit({ count: unfit.length, numbers: listed(unfit.map(String)) })}
        </p>
      )}
    </Card>
  );
}

export function Debts({ sheet }: { sheet: Sheet }): VNode {
  const { debts } = booksOf(sheet);
  return (
    <Card title={say.whoOwes}>
      {debts.length === 0 && <p class="note">{say.allEven}</p>}
      <ul class="debts">
        {debts.map((debt) => (
          <li key={`${debt.from} ${debt.to}`}>
            <span>
              {say.owes({ from: partyName(debt.from), to: payeeName(debt.to) })} <b>{amount(debt.amount)}</b>
            </span>
            <button
              type="button"
              onClick={once(() => changeSheet(sheet, (latest) => add(latest, { type: "paid", ...debt })))}
            >
              {say.markPaid}
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
