import { explain, WINDS, type Wind } from "mahjong-scoring";
import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../controls/card.js";
import { Choice } from "../controls/choice.js";
import { Field, NumberField } from "../controls/field.js";
import { replacedAt } from "../state/lists.js";
import { hasHouseRules, type Table } from "../state/table.js";
import { inWords } from "../words.js";
import { keepBooks, readSheet, type Sheet, sheetAt } from "./sheet.js";

const usualName = (place: number): string => `Player ${place + 1}`;

export function Start({ table, save }: { table: Table; save(sheet: Sheet): void }): VNode {
  const [names, setNames] = useState(WINDS.map(() => ""));
  const [start, setStart] = useState<number>();
  const [lastRound, setLastRound] = useState<Wind>("north");
  const [fault, setFault] = useState("");
  const begin = (event: Event): void => {
    event.preventDefault();
    const players = table.seats.map((_, place) => names[place].trim() || usualName(place));
    const sheet = sheetAt(table, { format: 2, players, start, lastRound, entries: [] });
    const { error } = keepBooks(sheet);
    if (error) setFault(explain(error));
    else save(sheet);
  };
  const open = async ({ currentTarget }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const sheet = readSheet((await currentTarget.files?.[0]?.text()) ?? "");
    currentTarget.value = "";
    if (typeof sheet === "string") setFault(sheet);
    else save(sheet);
  };
  return (
    <form class="narrow" onSubmit={begin}>
      <Card title="Keep the evening's score">
        <p class="note">
          {table.name}
          {hasHouseRules(table) && ", with your house rules"}. The sheet moves the deal, keeps each balance, and says
          who owes whom.
        </p>
        <div class="pairs">
          {table.seats.map((seat, place) => (
            <Field
              key={seat}
              label={place === 0 ? `${inWords(seat)}, who deals first` : inWords(seat)}
              placeholder={usualName(place)}
              value={names[place]}
              onInput={(name) => setNames(replacedAt(names, place, name))}
            />
          ))}
        </div>
        <div class="pairs">
          <NumberField label="Each starts with" value={start} usual={0} onChange={setStart} />
          <Choice label="Last round" value={lastRound} options={WINDS} onChange={setLastRound} />
        </div>
        {fault && (
          <p class="reason" role="alert">
            {fault}
          </p>
        )}
        <div class="buttons">
          <button type="submit" class="primary">
            Start the sheet
          </button>
          <label class="file">
            Open a saved sheet
            <input type="file" accept=".json,application/json" onChange={open} />
          </label>
        </div>
      </Card>
    </form>
  );
}
