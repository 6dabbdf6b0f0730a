// Takes the win that "Add to score sheet" handed over, once. It asks first where that would lose or change anything.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Handover, handover } from "../state/handover.js";
import { tableFor } from "../state/table.js";
import { changePad, deskOf, formOn, placeFor } from "./form/desk.js";
import { sceneAt, type WinnerForm } from "./form/form.js";
import { withHand } from "./form/hand-page.js";
import { HandPicture } from "./hand-picture.js";
import { areSameRules } from "./model/same-rules.js";
import type { Sheet } from "./model/sheet.js";
import { switchTo } from "./model/shelf.js";
import { rulesName, say } from "./words.js";

function hasWorth({ patterns, total, hand }: WinnerForm): boolean {
  return Object.keys(patterns).length > 0 || total !== "" || hand.tiles !== "";
}

export function HandedWin({ sheet, win }: { sheet: Sheet; win: Handover }): VNode | null {
  const desk = deskOf(sheet);
  const atRow = desk.atRow?.awaits === undefined ? undefined : desk.atRow;
  const pad = atRow ?? desk.next;
  const form = formOn(pad, "win");
  const scene = sceneAt(sheet, placeFor(sheet, atRow));
  const free = pad.awaits ?? form.winners.findIndex((winner) => !hasWorth(winner));
  const drop = (): void => handover.change(() => undefined);
  const take = (place: number): void => {
    changePad(sheet, atRow ? "atRow" : "next", ({ forms }) => ({
      kind: "win",
      awaits: undefined,
      forms: { ...forms, win: withHand(form, place, win.hand, scene) },
    }));
    drop();
  };
  const { table, houseRules, card } = win;
  const differs = pad.awaits === undefined && !areSameRules({ table, houseRules, card }, sheet.rules);
  const asks = differs || free < 0;
  useLayoutEffect(() => {
    if (!asks) take(free);
  }, [asks, win]);
  if (!asks) return null;
  return (
    <div class="notice stack handed">
      <p>
        {differs ? say.otherRules({ theirs: rulesName(tableFor(win)), ours: rulesName(scene.table) }) : say.formIsFull}
      </p>
      <HandPicture hand={win.hand} />
      <div class="buttons">
        <button type="button" onClick={() => take(Math.max(free, 0))}>
          {free < 0 ? say.replaceWin : say.useOurRules}
        </button>
        {free < 0 && form.winners.length < scene.table.about.mostWinners && (
          <button type="button" onClick={() => take(form.winners.length)}>
            {say.asAnotherWinner}
          </button>
        )}
        {differs && (
          <button type="button" onClick={() => switchTo(undefined)}>
            {say.newSheet}
          </button>
        )}
        <button type="button" onClick={drop}>
          {say.leaveOut}
        </button>
      </div>
    </div>
  );
}
