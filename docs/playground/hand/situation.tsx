// How the hand was won. It asks what the table's rules use, and also shows whatever has a value, so that nothing
// that is scored is out of sight.

import { EVENTS, WINDS, type WinEvent } from "mahjong-scoring";
import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Check, Choice } from "../controls/choice.js";
import { Field, numberFault } from "../controls/field.js";
import { type Draft, FRESH, LABELS, NUMBER_FIELDS, TILE_FIELDS } from "../state/draft.js";
import { typedNumber } from "../state/json.js";
import { toggled } from "../state/lists.js";
import type { Rack } from "../state/rack.js";
import type { Store } from "../state/store.js";
import { eventName, inWords } from "../words.js";
import { TilesField } from "./tiles-field.js";

export function Situation({ store, rack }: { store: Store; rack: Rack }): VNode {
  const { draft, table } = store;
  const { about } = table;
  const set = (changes: Partial<Draft>, typingIn?: string): void => store.edit({ ...draft, ...changes }, typingIn);
  const matters = (field: keyof Draft): boolean => {
    if (field === "dealt") return rack.bonus.length > 0 && about.instantPayments.some(({ dealt }) => dealt);
    if (field === "lastKong" && !rack.melds.some(({ tiles }) => tiles.length > 3)) return false;
    return about.fields.some((each) => each === field);
  };
  const asks = (field: keyof Draft): boolean => matters(field) || draft[field] !== FRESH[field];
  const seatsWith = (value: string): typeof table.seats =>
    WINDS.filter((wind) => table.seats.includes(wind) || wind === value);
  const events = EVENTS.filter((event) => about.events.includes(event) || draft.events.includes(event));
  // Where patterns have Japanese names, players know an event by that of the pattern which it scores.
  const scoredAs = (event: WinEvent): string | undefined => {
    const id = table.ruleset.patterns.find(({ when, off }) => when === event && !off)?.id;
    return about.patterns.find((each) => each.id === id)?.japanese?.["ja-Latn"];
  };
  return (
    <Card title="How it was won" id="situation">
      <div class="pairs">
        <Choice
          label="Winner's seat"
          value={draft.seat}
          options={seatsWith(draft.seat)}
          onChange={(seat) => set({ seat })}
        />
        <Choice
          label="Winning tile came from"
          value={draft.from}
          options={["wall", ...seatsWith(draft.from)]}
          isOff={(from) => from === draft.seat}
          onChange={(from) => set({ from })}
        />
        {asks("round") && (
          <Choice label="Round" value={draft.round} options={WINDS} onChange={(round) => set({ round })} />
        )}
        {asks("dealer") && (
          <Choice
            label="Dealer"
            value={draft.dealer}
            options={seatsWith(draft.dealer)}
            onChange={(dealer) => set({ dealer })}
          />
        )}
        {asks("liable") && (
          <label class="field">
            <span>Liable for the whole table</span>
            <select
              value={draft.liable}
              onChange={(event) => set({ liable: event.currentTarget.value as Draft["liable"] })}
            >
              <option value="">As the melds' feeders say</option>
              {["nobody", ...seatsWith(draft.liable)].map((seat) => (
                <option key={seat} value={seat}>
                  {inWords(seat)}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <fieldset class="checks" aria-label="What was so at the win">
        {events.map((event) => (
          <Check
            key={event}
            checked={draft.events.includes(event)}
            onChange={(on) => set({ events: toggled(draft.events, event, on) })}
          >
            {eventName(event)} <small>{scoredAs(event)}</small>
          </Check>
        ))}
      </fieldset>
      <div class="pairs">
        {TILE_FIELDS.filter(asks).map((field) => (
          <TilesField
            key={field}
            store={store}
            field={field}
            choices={field === "dealt" ? [...new Set(rack.bonus)] : table.kinds}
          />
        ))}
        {NUMBER_FIELDS.filter(asks).map((field) => (
          <Field
            key={field}
            numeric
            label={LABELS[field]}
            value={draft[field]}
            fault={numberFault(typedNumber(draft[field]))}
            onInput={(text) => set({ [field]: text }, field)}
          />
        ))}
      </div>
    </Card>
  );
}
