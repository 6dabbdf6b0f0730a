// Takes the win that "Add to score sheet" handed over, once. It asks first where that would lose or change anything.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Handover, handover } from "../state/handover.js";
import { tableFor } from "../state/table.js";
import { changePad, deskOf, formOn, placeFor } from "./form/desk.js";
import { sceneAt, type WinnerForm } from "./form/form.js";
import { arePartiesInDoubt, partiesOf, withHand } from "./form/hand-page.js";
import { HandPicture } from "./hand-picture.js";
import { areSameRules } from "./model/same-rules.js";
import { type Sheet, WALL } from "./model/sheet.js";
import { switchTo } from "./model/shelf.js";
import { once } from "./taps.js";
import { rulesName, say } from "./words.js";

function hasWorth({ patterns, total, hand }: WinnerForm): boolean {
  return Object.keys(patterns).length > 0 || total !== "" || hand.tiles !== "";
}

interface Question {
  text: string;
  answers: [label: string, choose: () => void][];
}

interface Answers {
  acceptsRules?: boolean;
  place?: number;
  keepsParties?: boolean;
}

export function HandedWin({ sheet, win }: { sheet: Sheet; win: Handover }): VNode | null {
  const [answers, setAnswers] = useState<Answers>({});
  const desk = deskOf(sheet);
  const atRow = desk.atRow?.awaits === undefined ? undefined : desk.atRow;
  const pad = atRow ?? desk.next;
  const form = formOn(pad, "win");
  const scene = sceneAt(sheet, placeFor(sheet, atRow));
  const place = answers.place ?? pad.awaits ?? form.winners.findIndex((winner) => !hasWorth(winner));
  const answer = (more: Answers) => (): void => setAnswers({ ...answers, ...more });
  const drop = (): void => handover.change(() => undefined);

  const nextQuestion = (): Question | undefined => {
    if (!answers.acceptsRules && !areSameRules(win, sheet.rules))
      return {
        text: say.otherRules({ theirs: rulesName(tableFor(win)), ours: rulesName(scene.table) }),
        answers: [
          [say.useOurRules, answer({ acceptsRules: true })],
          [say.newSheet, () => switchTo(undefined)],
        ],
      };
    if (place < 0) {
      const choices: Question["answers"] = [[say.replaceWin, answer({ place: 0 })]];
      if (form.winners.length < scene.table.about.mostWinners)
        choices.push([say.asAnotherWinner, answer({ place: form.winners.length })]);
      return { text: say.formIsFull, answers: choices };
    }
    if (answers.keepsParties !== undefined || !arePartiesInDoubt(form, place, win.hand, scene)) return undefined;
    const { player: who, from } = partiesOf(win.hand, scene);
    const blanks = { who, worth: say.aHand };
    return {
      text: say.otherParties({ story: from === WALL ? say.selfDraws(blanks) : say.winsFrom({ ...blanks, from }) }),
      answers: [
        [say.asOnForm, answer({ keepsParties: true })],
        [say.asOnHandPage, answer({ keepsParties: false })],
      ],
    };
  };
  const question = nextQuestion();

  useLayoutEffect(() => {
    if (question) return;
    changePad(sheet, atRow ? "atRow" : "next", ({ forms }) => ({
      kind: "win",
      awaits: undefined,
      forms: { ...forms, win: withHand(form, place, win.hand, scene, answers.keepsParties === true) },
    }));
    drop();
    // An old row may be far down the page.
    if (atRow) document.querySelector(".row-tools")?.scrollIntoView();
  }, [question === undefined, win]);
  if (!question) return null;
  return (
    <div class="notice stack handed">
      <p>{question.text}</p>
      <HandPicture hand={win.hand} />
      <div class="buttons">
        {question.answers.map(([label, choose]) => (
          <button key={label} type="button" onClick={once(choose)}>
            {label}
          </button>
        ))}
        <button type="button" onClick={once(drop)}>
          {say.leaveOut}
        </button>
      </div>
    </div>
  );
}
