// The score sheet's page. `model/` is what is stored and the money that follows from it, `form/` is what is being
// edited, and the files beside this one show them.

import type { VNode } from "preact";
import { UndoRedo } from "../controls/undo-redo.js";
import { handover } from "../state/handover.js";
import type { Store } from "../state/store.js";
import { tableFor } from "../state/table.js";
import { openSheet, shelf } from "./model/shelf.js";
import { Unreadable } from "./model/text.js";
import { OpenSheet } from "./open-sheet.js";
import { Start } from "./opening.js";
import { OtherSheets, SaveButton } from "./sheets.js";
import { say } from "./words.js";

export function SheetView({ store }: { store: Store }): VNode {
  const sheet = openSheet.value;
  const win = handover.value;
  return (
    <div class="sheet">
      {(openSheet.isRefused || shelf.isRefused) && (
        <p class="notice" role="alert">
          {say.notStored} {sheet && <SaveButton sheet={sheet} />}
        </p>
      )}
      {sheet instanceof Unreadable && (
        <p class="notice">
          {say.cannotOpen({ cause: sheet.cause() })} <SaveButton sheet={sheet} />
        </p>
      )}
      {sheet && !(sheet instanceof Unreadable) ? (
        <OpenSheet key={sheet.id} store={store} sheet={sheet} />
      ) : (
        <div class="narrow sheet">
          {win && (
            <p class="notice">
              {say.winWaits}{" "}
              <button type="button" class="link" onClick={() => handover.change(() => undefined)}>
                {say.leaveOut}
              </button>
            </p>
          )}
          <Start store={store} table={win ? tableFor(win) : store.table} />
          {openSheet.canRedo && (
            <div class="buttons">
              <UndoRedo of={openSheet} />
            </div>
          )}
          <OtherSheets store={store} />
        </div>
      )}
    </div>
  );
}
