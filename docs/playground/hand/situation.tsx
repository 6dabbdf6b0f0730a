// How the hand was won. It asks what the table's rules use, and also shows whatever has a value, so that nothing
// that is scored is out of sight.

import { EVENTS, WINDS, type Wind, type WinEvent } from "mahjong-scoring";
import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Check, Choice, Select } from "../controls/choice.js";
import { Field } from "../controls/field.js";
import { TilesField } from "../controls/tiles-field.js";
import { type Draft, FRESH, labelOf, NUMBER_FIELDS, SUITS, TILE_FIELDS } from "../state/draft.js";
import type { FieldFaults } from "../state/faults.js";
import { isSame } from "../state/json.js";
import { toggled } from "../state/lists.js";
import type { Rack } from "../state/rack.js";
import type { Store } from "../state/store.js";
import type { Table } from "../state/table.js";
import { locale, names } from "../words/locale.js";
import { common } from "../words/words.js";
import { say } from "./words.js";

interface PartProps {
  draft: Draft;
  table: Table;
  asks(field: keyof Draft): boolean;
  set(changes: Partial<Draft>, typingIn?: string): void;
}

function Seats({ draft, table, asks, set }: PartProps): VNode {
  const { winds, suits } = names();
  const seatsWith = (...values: string[]): Wind[] =>
    WINDS.filter((wind) => table.seats.includes(wind) || values.includes(wind));
  const wind = (field: "seat" | "round" | "dealer", label: string, options: readonly Wind[]): VNode => (
    <Choice
      {...{ label, options }}
      value={draft[field]}
      nameOf={(each) => winds[each]}
      onChange={(value) => set({ [field]: value })}
    />
  );
  return (
    <div class="pairs">
      {wind("seat", say.seat, seatsWith(draft.seat))}
      <Choice
        label={common.cameFrom}
        value={draft.from}
        options={["wall", ...seatsWith(draft.from)]}
        nameOf={(from) => (from === "wall" ? common.wall : winds[from])}
        isOff={(from) => from === draft.seat}
        onChange={(from) => set({ from })}
      />
      {asks("round") && wind("round", labelOf("round"), WINDS)}
      {asks("dealer") && wind("dealer", labelOf("dealer"), seatsWith(draft.dealer))}
      {asks("voidSuit") && (
        <Choice
          label={labelOf("voidSuit")}
          value={draft.voidSuit}
          options={["", ...SUITS]}
          nameOf={(suit) => (suit ? suits[suit] : say.anySuit)}
          onChange={(voidSuit) => set({ voidSuit })}
        />
      )}
      {asks("out") && (
        <fieldset class="seats">
          <legend>{labelOf("out")}</legend>
          {seatsWith(...draft.out)
            .filter((seat) => seat !== draft.seat || draft.out.includes(seat))
            .map((seat) => (
              <Check
                key={seat}
                checked={draft.out.includes(seat)}
                onChange={(on) => set({ out: toggled(draft.out, seat, on) })}
              >
                {winds[seat]}
              </Check>
            ))}
        </fieldset>
      )}
      {asks("liable") && (
        <Select<Draft["liable"]>
          label={labelOf("liable")}
          value={draft.liable}
          options={["", "nobody", ...table.seats]}
          nameOf={(seat) => (seat === "" ? say.byFeeders : seat === "nobody" ? common.nobody : winds[seat])}
          onChange={(liable) => set({ liable })}
        />
      )}
    </div>
  );
}

function Events({ draft, table: { about, ruleset }, set }: PartProps): VNode {
  const events = EVENTS.filter((event) => about.events.includes(event) || draft.events.includes(event));
  // Where patterns have Japanese names, players know an event by that of the pattern which it scores.
  const scoredAs = (event: WinEvent): string | undefined => {
    const id = ruleset.patterns.find(({ when, off }) => when === event && !off)?.id;
    return locale() === "en" ? about.patterns.find((each) => each.id === id)?.japanese?.["ja-Latn"] : undefined;
  };
  return (
    <fieldset class="checks" aria-label={say.atTheWin}>
      {events.map((event) => (
        <Check
          key={event}
          checked={draft.events.includes(event)}
          onChange={(on) => set({ events: toggled(draft.events, event, on) })}
        >
          {names().events[event]} <small>{scoredAs(event)}</small>
        </Check>
      ))}
      {about.patterns
        .filter(({ announced, on }) => announced && on)
        .map(({ id, name }) => (
          <Check
            key={id}
            checked={draft.announced.includes(id)}
            onChange={(on) => set({ announced: toggled(draft.announced, id, on) })}
          >
            {name}
          </Check>
        ))}
    </fieldset>
  );
}

export function Situation({ store, rack, faults }: { store: Store; rack: Rack; faults: FieldFaults }): VNode {
  const { draft, table } = store;
  const { about } = table;
  const set: PartProps["set"] = (changes, typingIn) => store.edit({ ...draft, ...changes }, typingIn);
  const matters = (field: keyof Draft): boolean => {
    if (field === "dealt") return rack.bonus.length > 0 && about.instantPayments.some(({ dealt }) => dealt);
    if (field === "lastKong" && !rack.melds.some(({ tiles }) => tiles.length > 3)) return false;
    return about.fields.some((each) => each === field);
  };
  const asks = (field: keyof Draft): boolean => matters(field) || !isSame(draft[field], FRESH[field]);
  return (
    <Card title={say.howWon} id="situation">
      <Seats {...{ draft, table, asks, set }} />
      <Events {...{ draft, table, asks, set }} />
      <div class="pairs">
        {TILE_FIELDS.filter(asks).map((field) => (
          <TilesField
            key={field}
            label={labelOf(field)}
            value={draft[field]}
            fault={faults[field]}
            choices={field === "dealt" ? rack.bonus : table.kinds}
            holdsOne={field === "lastKong"}
            onChange={(text, wasTyped) => set({ [field]: text }, wasTyped ? field : undefined)}
          />
        ))}
        {NUMBER_FIELDS.filter(asks).map((field) => (
          <Field
            key={field}
            numeric
            label={labelOf(field)}
            value={draft[field]}
            fault={faults[field]}
            onInput={(text) => set({ [field]: text }, field)}
          />
        ))}
      </div>
    </Card>
  );
}
