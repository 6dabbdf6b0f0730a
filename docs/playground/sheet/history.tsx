// The entries, the latest first. Any of them can be mended, moved or removed.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Card } from "../controls/card.js";
import type { Store } from "../state/store.js";
import { type Table, tableFor } from "../state/table.js";
import { names } from "../words/locale.js";
import { faultText } from "../words/names.js";
import { signed } from "../words/numbers.js";
import { changeDesk, closeRow, deskOf, openRow, type RowPad } from "./form/desk.js";
import { EntryForm } from "./form/entry-form.js";
import { sceneAt } from "./form/form.js";
import { formOf } from "./form/from-entry.js";
import { booksOf, type Line, seatingOf } from "./model/books.js";
import { move, remove } from "./model/edits.js";
import { handsSoFar } from "./model/hand-so-far.js";
import { everybody, placeOf, type Sheet } from "./model/sheet.js";
import { changeSheet } from "./model/shelf.js";
import { Story } from "./story.js";
import { once } from "./taps.js";
import { say } from "./words.js";

interface Props {
  store: Store;
  sheet: Sheet;
}

function Money({ people, line: { item, entry, fault } }: { people: readonly string[]; line: Line }): VNode {
  if (fault) return <p class="reason">{say.notCounted({ cause: faultText(fault) })}</p>;
  const moved = people.filter((name) => Object.hasOwn(item.net, name) && item.net[name] !== 0);
  const round = say.round({ wind: names().winds[item.round] });
  // Where the dice made another player east, the seats do not tell who dealt.
  const dealer = entry.type === "win" && entry.east ? undefined : seatingOf(item)[0];
  return (
    <div>
      <ul class="gains">
        {moved.map((name) => (
          <li key={name} data-sign={Math.sign(item.net[name])}>
            {name} <b>{signed(item.net[name])}</b>
          </li>
        ))}
      </ul>
      {entry.type !== "paid" && (
        <small class="when">{dealer ? `${round} · ${say.dealer({ who: dealer })}` : round}</small>
      )}
    </div>
  );
}

/** What each row says happened, and its money. */
function tellRows(sheet: Sheet, table: Table): VNode[] {
  const { lines } = booksOf(sheet);
  const hands = handsSoFar(lines, table.ruleset);
  const people = everybody(sheet);
  return lines.map((line, place) => (
    <>
      <Story line={line} table={table} soFar={hands[place]} />
      <Money people={people} line={line} />
    </>
  ));
}

function mendingPad(sheet: Sheet, place: number): RowPad {
  const { key, entry } = sheet.rows[place];
  return { key, inserts: false, kind: entry.type, forms: { [entry.type]: formOf(entry, sceneAt(sheet, place)) } };
}

function RowTools({ store, sheet, rowKey }: Props & { rowKey: number }): VNode {
  const place = placeOf(sheet, rowKey);
  const { inserts, isChanged } = deskOf(sheet).atRow ?? {};
  // Until it is touched the form follows its row, which Undo or another tab may change.
  useLayoutEffect(() => {
    if (!inserts && !isChanged) changeDesk(sheet, (desk) => ({ ...desk, atRow: mendingPad(sheet, place) }));
  }, [sheet]);
  const shift = (by: -1 | 1) => (): void => changeSheet(sheet, (latest) => move(latest, rowKey, by));
  const insert = (): void => openRow(sheet, { key: rowKey, inserts: true, forms: {} });
  const takeOut = (): void => {
    changeSheet(sheet, (latest) => remove(latest, rowKey));
    closeRow(sheet);
  };
  return (
    <div class="row-tools stack">
      {inserts ? (
        <p class="note">{say.inserting({ number: place + 1 })}</p>
      ) : (
        <div class="buttons">
          <button type="button" disabled={place === 0} onClick={shift(-1)}>
            {say.earlier}
          </button>
          <button type="button" disabled={place === sheet.rows.length - 1} onClick={shift(1)}>
            {say.later}
          </button>
          <button type="button" onClick={insert}>
            {say.insert}
          </button>
          <button type="button" class="danger" onClick={once(takeOut)}>
            {say.remove}
          </button>
        </div>
      )}
      <EntryForm store={store} sheet={sheet} name="atRow" />
    </div>
  );
}

export function History({ store, sheet }: Props): VNode {
  const { lines } = booksOf(sheet);
  const table = tableFor(sheet.rules);
  // Each key that is typed in a form draws the page again. Preact passes over the nodes that it was given last time.
  const told = useMemo(() => tellRows(sheet, table), [sheet, table]);
  const { atRow } = deskOf(sheet);
  const rows = lines.map((line, place) => {
    const { key } = line;
    const isOpen = atRow?.key === key;
    return (
      <li key={key} class={line.fault ? "unfit" : undefined}>
        <span class="number">{place + 1}</span>
        {told[place]}
        <button
          type="button"
          aria-label={say.editEntry({ number: place + 1 })}
          aria-expanded={isOpen}
          onClick={() => (isOpen ? closeRow(sheet) : openRow(sheet, mendingPad(sheet, place)))}
        >
          {say.edit}
        </button>
        {isOpen && <RowTools store={store} sheet={sheet} rowKey={key} />}
      </li>
    );
  });
  return (
    <Card title={say.soFar}>
      {atRow && placeOf(sheet, atRow.key) < 0 && (
        <div class="row-tools stack">
          <p class="notice">{say.rowIsGone}</p>
          <EntryForm store={store} sheet={sheet} name="atRow" />
        </div>
      )}
      {rows.length === 0 ? (
        <p class="note">{say.nothingYet}</p>
      ) : (
        <ol class="history" reversed>
          {rows.reverse()}
        </ol>
      )}
    </Card>
  );
}
