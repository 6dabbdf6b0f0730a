// The names and terms with which a sheet opens: asked at its start, and mended later with the same fields.

import { ledger, WINDS, type Wind } from "mahjong-scoring";
import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Select } from "../controls/choice.js";
import { Field } from "../controls/field.js";
import { attempt } from "../state/attempt.js";
import { replacedAt } from "../state/lists.js";
import type { Store } from "../state/store.js";
import { isPlayable, rulesOf, type Table, tableFor } from "../state/table.js";
import { names } from "../words/locale.js";
import { faultText } from "../words/names.js";
import { amount } from "../words/numbers.js";
import { Whole } from "./form/controls.js";
import { changeDesk, deskOf, type OpeningForm, startForm } from "./form/desk.js";
import { readName, readNumber } from "./form/typed.js";
import { renamed, reopen } from "./model/edits.js";
import { everybody, gameOf, type Opening, type Sheet } from "./model/sheet.js";
import { changeSheet, switchTo } from "./model/shelf.js";
import { rulesName, rulesSummary, say } from "./words.js";

interface FieldsProps {
  form: OpeningForm;
  table: Table;
  /** For each name, its label and what holds while it is empty. */
  people: readonly { label: string; usual: string }[];
  action: string;
  change(form: OpeningForm): void;
  /** `players` has everybody, those who joined later too. */
  submit(opening: Opening): void;
}

/** Each name is tried among the others in a game of the right size, so that the ledger is the one to judge it. */
function findFault({ players, ...terms }: Opening, { ruleset, about }: Table): string | undefined {
  const lineUps = players.flatMap((_, first) =>
    players.slice(first + 1).map((second, after) => {
      const rest = players.filter((_, place) => place !== first && place !== first + 1 + after);
      return [players[first], second, ...rest].slice(0, about.players);
    }),
  );
  const faults = lineUps.map(
    (seated) => attempt(() => ledger(gameOf({ ...terms, players: seated }, []), ruleset)).error,
  );
  const fault = faults.find(Boolean);
  return fault && faultText(fault);
}

function OpeningFields({ form, table, people, action, change, submit }: FieldsProps): VNode {
  const { points = 0, lastRound: usualRound = "north" } = table.about.game;
  const texts = people.map((_, place) => form.names[place] ?? "");
  const start = readNumber(form.start);
  const players = people.map(({ usual }, place) => readName(texts[place]) || usual);
  const opening = { players, start: start.value, lastRound: form.lastRound || undefined };
  const fault = isPlayable(table) ? findFault(opening, table) : say.mendRulesFirst;
  const roundName = (round: Wind | "none"): string => (round === "none" ? say.noEnd : names().winds[round]);
  const send = (event: Event): void => {
    event.preventDefault();
    submit(opening);
  };
  return (
    <form class="stack" onSubmit={send}>
      <div class="pairs">
        {people.map(({ label, usual }, place) => (
          <Field
            key={place}
            label={label}
            placeholder={usual}
            value={texts[place]}
            onInput={(name) => change({ ...form, names: replacedAt(texts, place, name) })}
          />
        ))}
      </div>
      <div class="pairs">
        <Whole
          label={say.startsWith}
          value={form.start}
          usual={amount(points)}
          onChange={(text) => change({ ...form, start: text })}
        />
        <Select
          label={say.lastRound}
          value={form.lastRound}
          options={["", ...WINDS, "none"] as const}
          nameOf={(round) => (round ? roundName(round) : say.byTheRules({ round: roundName(usualRound) }))}
          onChange={(lastRound) => change({ ...form, lastRound })}
        />
      </div>
      {fault && (
        <p class="reason" role="alert">
          {fault}
        </p>
      )}
      <button type="submit" class="primary" disabled={Boolean(fault || start.fault)}>
        {action}
      </button>
    </form>
  );
}

export function Start({ store, table }: { store: Store; table: Table }): VNode {
  const people = table.seats.map((seat, place) => ({
    label: place === 0 ? say.dealsFirst({ wind: names().winds[seat] }) : names().winds[seat],
    usual: say.usualName({ number: place + 1 }),
  }));
  const begin = (opening: Opening): void => {
    switchTo({ id: Date.now(), rules: rulesOf(table), opening, rows: [] });
    store.pickTable(table.id);
    scrollTo(0, 0);
    // The same people often play again, but what they start with goes with the game.
    startForm.change((form) => ({ ...form, start: "", lastRound: "" }));
  };
  return (
    <Card title={say.keepScore}>
      <p>
        <b>{rulesName(table)}</b> <small>{rulesSummary(table).join(" · ")}</small>
      </p>
      <p class="note">{say.aboutSheet}</p>
      <OpeningFields
        form={startForm.value}
        table={table}
        people={people}
        action={say.start}
        change={(form) => startForm.change(() => form)}
        submit={begin}
      />
    </Card>
  );
}

/** Only the fields that were changed here, so that saving them undoes nothing that another tab has mended. */
function withChanges(now: OpeningForm, was: OpeningForm, form: OpeningForm): OpeningForm {
  return {
    names: now.names.map((name, place) => (form.names[place] === was.names[place] ? name : form.names[place])),
    start: form.start === was.start ? now.start : form.start,
    lastRound: form.lastRound === was.lastRound ? now.lastRound : form.lastRound,
  };
}

export function MendOpening({ sheet }: { sheet: Sheet }): VNode {
  const known = everybody(sheet);
  const { start, lastRound } = sheet.opening;
  const { opening: begun } = deskOf(sheet);
  const now: OpeningForm = {
    names: known,
    start: start === undefined ? "" : amount(start),
    lastRound: lastRound ?? "",
  };
  const form = begun ? withChanges(now, begun.was, begun.form) : now;
  const save = ({ players, ...terms }: Opening): void => {
    const newNames = new Map(known.map((name, place) => [name, players[place]]));
    changeSheet(sheet, (latest) => reopen(latest, newNames, terms));
    changeDesk(sheet, (desk) => ({ ...renamed(desk, newNames), opening: undefined }));
  };
  return (
    <details open={begun ? true : undefined}>
      <summary>{say.mendNames}</summary>
      <OpeningFields
        form={form}
        table={tableFor(sheet.rules)}
        people={known.map((name) => ({ label: say.nameOf({ who: name }), usual: name }))}
        action={say.saveNames}
        change={(next) => changeDesk(sheet, (desk) => ({ ...desk, opening: { form: next, was: now } }))}
        submit={save}
      />
    </details>
  );
}
