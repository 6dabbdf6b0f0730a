import type { Entry, Ledger } from "mahjong-scoring";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Card } from "../controls/card.js";
import { Nets } from "../result/payments.js";
import { isSame } from "../state/json.js";
import type { Store } from "../state/store.js";
import { hasHouseRules } from "../state/table.js";
import { amount, counted, inWords } from "../words.js";
import { History } from "./history.js";
import { NewEntry } from "./new-entry.js";
import { add, download, keepBooks, type Sheet, sheetAt, tableFor, withEntries } from "./sheet.js";

interface Props {
  store: Store;
  sheet: Sheet;
  save(sheet: Sheet | undefined): void;
}

function stateText({ finished, round, dealerNumber, dealerStreak, counters }: Ledger): string {
  if (finished) return "The game is over";
  const parts = [dealerStreak > 0 && `streak of ${dealerStreak}`, counters > 0 && counted(counters, "counter")];
  return [`${inWords(round)} round`, `dealer ${dealerNumber}`, ...parts].filter(Boolean).join(", ");
}

function RulesNote({ store, sheet, save }: Props): VNode | null {
  const updated = sheetAt(store.table, sheet.game);
  if (sheet.table !== store.table.id || isSame(updated, sheet)) return null;
  return (
    <p class="notice">
      This sheet keeps the rules that it was started with, and yours have changed.{" "}
      {keepBooks(updated).value && (
        <button type="button" onClick={() => save(updated)}>
          Rescore it by the new rules
        </button>
      )}
    </p>
  );
}

function Closing({ sheet, save }: Props): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="buttons">
      <button type="button" onClick={() => download(JSON.stringify(sheet, null, 2))}>
        Save as a file
      </button>
      <button type="button" onClick={() => setAsking(!isAsking)}>
        {isAsking ? "Keep the sheet" : "Close the sheet"}
      </button>
      {isAsking && (
        <button type="button" class="danger" onClick={() => save(undefined)}>
          Erase it from this browser
        </button>
      )}
    </div>
  );
}

export function OpenSheet(props: Props): VNode {
  const { store, sheet, save } = props;
  const { entries, start = 0 } = sheet.game;
  const table = tableFor(sheet);
  // Only a sound sheet is ever opened.
  const books = useMemo(() => keepBooks(sheet).value as Ledger, [sheet]);
  const nets = Object.entries(books.balances).map(([name, balance]): [string, number, string] => {
    const seat = Object.hasOwn(books.seats, name) ? inWords(books.seats[name]) : "left";
    return [name, balance - start, start === 0 ? seat : `${seat}, has ${amount(balance)}`];
  });
  // The entries that were undone are kept, so that a slip of the finger loses no entry.
  const [undone, setUndone] = useState<Entry[]>([]);
  const record = (next: Sheet): void => {
    setUndone([]);
    save(next);
    scrollTo(0, 0);
  };
  const takeBack = (): void => {
    setUndone([...entries.slice(-1), ...undone]);
    save(withEntries(sheet, entries.slice(0, -1)));
  };
  const putBack = (): void => {
    setUndone(undone.slice(1));
    save(add(sheet, undone[0]));
  };
  const canRedo = undone.length > 0 && !keepBooks(add(sheet, undone[0])).error;
  const undo = (
    <div class="buttons">
      <button type="button" disabled={!canRedo} onClick={putBack}>
        Redo
      </button>
      <button type="button" disabled={entries.length === 0} onClick={takeBack}>
        Undo
      </button>
    </div>
  );
  return (
    <div class="columns">
      <div>
        <Card title="Balances" aside={<small>{stateText(books)}</small>}>
          <Nets nets={nets} />
          <p class="note">
            {table.name}
            {hasHouseRules(table) && ", with house rules"}.
            {books.table > 0 && ` ${amount(books.table)} lies on the table.`}
          </p>
          <RulesNote {...props} />
        </Card>
        <NewEntry key={entries.length} {...{ store, sheet, table, books }} save={record} />
      </div>
      <div>
        <Card title="Who owes whom">
          {books.debts.length === 0 && <p class="note">Everybody is even.</p>}
          <ul class="rows">
            {books.debts.map((debt, place) => (
              <li key={place} class="row">
                <span>
                  {debt.from} owes {debt.to === "table" ? "the table" : debt.to}
                </span>{" "}
                <b>{amount(debt.amount)}</b>
              </li>
            ))}
          </ul>
        </Card>
        <Card title="So far" aside={undo}>
          <History entries={entries} books={books} table={table} />
          <Closing {...props} />
        </Card>
      </div>
    </div>
  );
}
