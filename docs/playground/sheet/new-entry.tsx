import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../controls/card.js";
import { Choice } from "../controls/choice.js";
import type { FormProps } from "./form.js";
import { DrawForm, FalseWinForm, InstantForm, NewGameForm, ReadyForm, TransferForm } from "./other-forms.js";
import { WinForm } from "./win-form.js";

export function NewEntry(props: Omit<FormProps, "players">): VNode {
  const { books, table } = props;
  const { payments, play } = table.ruleset;
  const isPlaying = !books.finished;
  const forms: [name: string, form: (props: FormProps) => VNode, isOffered: boolean][] = [
    ["Win", WinForm, isPlaying],
    ["No winner", DrawForm, isPlaying],
    ["Instant", InstantForm, isPlaying && table.about.instantPayments.length > 0],
    ["Ready", ReadyForm, isPlaying && payments.readyDeposit !== undefined],
    ["False win", FalseWinForm, isPlaying && (payments.falseWin !== undefined || play?.deadHand === true)],
    ["New game", NewGameForm, true],
    ["Transfer", TransferForm, true],
  ];
  const offered = forms.filter(([, , isOffered]) => isOffered);
  const [chosen, setChosen] = useState("");
  const [name, Form] = offered.find(([each]) => each === chosen) ?? offered[0];
  // The balances keep their order as the deal moves, so each name stays under the same finger.
  const players = Object.keys(books.balances).filter((player) => Object.hasOwn(books.seats, player));
  return (
    <Card title="What happened?">
      <div class="kinds">
        <Choice quiet label="Kind of entry" value={name} options={offered.map(([each]) => each)} onChange={setChosen} />
      </div>
      <Form {...props} players={players} />
    </Card>
  );
}
