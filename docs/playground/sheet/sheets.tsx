// Files, and the sheets that are put away in this browser.

import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../controls/card.js";
import type { Store } from "../state/store.js";
import { rulesOf, tableFor } from "../state/table.js";
import { locale } from "../words/locale.js";
import { listed } from "../words/names.js";
import { everybody, type Sheet } from "./model/sheet.js";
import { discard, erased, type Kept, openFromFile, otherSheets, restore, shelf, switchTo } from "./model/shelf.js";
import { fileText, readSheet, Unreadable } from "./model/text.js";
import { once } from "./taps.js";
import { rulesName, say } from "./words.js";

export function SaveButton({ sheet }: { sheet: Kept }): VNode {
  const download = (): void => {
    const link = document.createElement("a");
    link.href = `data:application/json,${encodeURIComponent(fileText(sheet))}`;
    link.download = `mahjong-${new Date().toISOString().slice(0, 10)}.json`;
    link.click();
  };
  return (
    <button type="button" onClick={download}>
      {say.saveFile}
    </button>
  );
}

function Shelved({ store, sheet }: { store: Store; sheet: Kept }): VNode {
  const isSheet = !(sheet instanceof Unreadable);
  const date =
    isSheet && sheet.id > 0 && new Date(sheet.id).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  const open = (next: Sheet): void => {
    switchTo(next);
    store.pickTable(next.rules.table);
    scrollTo(0, 0);
  };
  return (
    <li>
      {isSheet ? (
        <p>
          {listed(everybody(sheet))}{" "}
          <small class="under">
            {[rulesName(tableFor(sheet.rules)), say.entryCount({ count: sheet.rows.length }), date]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </p>
      ) : (
        <p>{say.cannotOpen({ cause: sheet.cause() })}</p>
      )}
      <div class="buttons">
        {isSheet && (
          <button type="button" onClick={once(() => open(sheet))}>
            {say.open}
          </button>
        )}
        {(!isSheet || shelf.isRefused) && <SaveButton sheet={sheet} />}
        <button type="button" onClick={once(() => discard(sheet))}>
          {say.erase}
        </button>
      </div>
    </li>
  );
}

export function OtherSheets({ store }: { store: Store }): VNode {
  const [refused, setRefused] = useState<Unreadable>();
  const openFile = async ({ currentTarget }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = currentTarget.files?.[0];
    if (!file) return;
    const sheet = readSheet(await file.text());
    currentTarget.value = "";
    if (sheet instanceof Unreadable) return setRefused(sheet);
    setRefused(undefined);
    openFromFile(sheet, rulesOf(store.tableWith(sheet.rules.table)));
    store.pickTable(sheet.rules.table);
    scrollTo(0, 0);
  };
  return (
    <Card title={say.otherSheets}>
      <ul class="shelf">
        {otherSheets().map((sheet, place) => (
          <Shelved key={place} store={store} sheet={sheet} />
        ))}
      </ul>
      {refused && (
        <p class="reason" role="alert">
          {refused.cause()}
        </p>
      )}
      <div class="buttons">
        <label class="file">
          {say.openFile}
          <input type="file" accept=".json,application/json" onChange={openFile} />
        </label>
        {erased.value.length > 0 && (
          <button type="button" onClick={restore}>
            {say.restore}
          </button>
        )}
      </div>
    </Card>
  );
}
