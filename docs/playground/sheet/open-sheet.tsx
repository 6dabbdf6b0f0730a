import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { UndoRedo } from "../controls/undo-redo.js";
import { handover } from "../state/handover.js";
import type { Store } from "../state/store.js";
import { tableFor } from "../state/table.js";
import { Balances, Debts } from "./balances.js";
import { EntryForm } from "./form/entry-form.js";
import { HandedWin } from "./handed-win.js";
import { History } from "./history.js";
import type { Sheet } from "./model/sheet.js";
import { openSheet, switchTo } from "./model/shelf.js";
import { MendOpening } from "./opening.js";
import { OtherRules } from "./rescore.js";
import { OtherSheets, SaveButton } from "./sheets.js";
import { EarlierGames, FinalStandings } from "./standings.js";
import { rulesName, rulesSummary, say } from "./words.js";

function Heading({ sheet }: { sheet: Sheet }): VNode {
  const table = tableFor(sheet.rules);
  return (
    <div class="sheet-heading">
      <h2>
        {rulesName(table)} <small class="under">{rulesSummary(table).join(" · ")}</small>
      </h2>
      <UndoRedo of={openSheet} />
    </div>
  );
}

export function OpenSheet({ store, sheet }: { store: Store; sheet: Sheet }): VNode {
  const win = handover.value;
  return (
    <>
      <Heading sheet={sheet} />
      {win ? <HandedWin sheet={sheet} win={win} /> : <OtherRules sheet={sheet} table={store.table} />}
      <div class="columns">
        <div>
          <FinalStandings sheet={sheet} />
          <Balances sheet={sheet} />
          <Card title={say.whatHappened}>
            <EntryForm store={store} sheet={sheet} name="next" />
          </Card>
        </div>
        <div>
          <Debts sheet={sheet} />
          <History store={store} sheet={sheet} />
          <EarlierGames sheet={sheet} />
          <Card title={say.thisSheet}>
            <MendOpening sheet={sheet} />
            <div class="buttons">
              <SaveButton sheet={sheet} />
              <button type="button" onClick={() => switchTo(undefined)}>
                {say.putAway}
              </button>
            </div>
          </Card>
          <OtherSheets store={store} />
        </div>
      </div>
    </>
  );
}
