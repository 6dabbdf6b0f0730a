// The entries other than a win.

import type { DrawEntry, FalseWinCause } from "mahjong-scoring";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Check, Choice } from "../controls/choice.js";
import { Field, NumberField } from "../controls/field.js";
import { replacedAt, toggled } from "../state/lists.js";
import { inWords } from "../words.js";
import { type FormProps, Preview, Who } from "./form.js";

export function DrawForm(props: FormProps): VNode {
  const { payments, play } = props.table.ruleset;
  const [entry, setEntry] = useState<DrawEntry>({ type: "draw" });
  const names = (key: "ready" | "terminalDiscards", legend: string): VNode => (
    <fieldset class="checks">
      <legend>{legend}</legend>
      {props.players.map((name) => (
        <Check
          key={name}
          checked={entry[key]?.includes(name) === true}
          onChange={(on) => setEntry({ ...entry, [key]: toggled(entry[key] ?? [], name, on) })}
        >
          {name}
        </Check>
      ))}
    </fieldset>
  );
  const flag = (key: "kong" | "aborted", label: string): VNode => (
    <Check checked={entry[key] === true} onChange={(on) => setEntry({ ...entry, [key]: on })}>
      {label}
    </Check>
  );
  return (
    <>
      {(payments.notReady !== undefined || play?.repeatWhenReady) && names("ready", "Who was ready?")}
      {payments.terminalDiscards !== undefined &&
        names("terminalDiscards", "Who discarded only ones, nines and honours?")}
      {play?.repeatAfterDraw === "without-kong" && flag("kong", "Somebody made a kong")}
      {play?.repeatAfterAbort !== undefined && flag("aborted", "The hand was aborted")}
      <Preview {...props} entry={entry} />
    </>
  );
}

export function InstantForm(props: FormProps): VNode {
  const { players, table } = props;
  const kinds = table.about.instantPayments;
  const [player, setPlayer] = useState<string>();
  const [kind, setKind] = useState(kinds[0]);
  const [from, setFrom] = useState<string>();
  const [count, setCount] = useState<number>();
  const [dealt, setDealt] = useState(false);
  const details = { kind: kind.id, count, from: kind.paidBy && from, dealt: kind.dealt ? dealt : undefined };
  const lacking = kind.paidBy && !from ? "Say who fed it." : undefined;
  return (
    <>
      <Who label="Who is paid" value={player} options={players} onChange={setPlayer} />
      <div class="pairs">
        <label class="field">
          <span>For</span>
          <select value={kind.id} onChange={(event) => setKind(kinds[event.currentTarget.selectedIndex])}>
            {kinds.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <NumberField label="How many" value={count} usual={1} onChange={setCount} />
      </div>
      {kind.paidBy && <Who label="Fed by" value={from} options={players} not={player} onChange={setFrom} />}
      {kind.dealt && (
        <Check checked={dealt} onChange={setDealt}>
          The tiles were in the hand as dealt
        </Check>
      )}
      <Preview {...props} entry={player ? (lacking ?? { type: "instant", player, ...details }) : "Say who is paid."} />
    </>
  );
}

export function ReadyForm(props: FormProps): VNode {
  const [player, setPlayer] = useState<string>();
  return (
    <>
      <Who label="Who declares ready" value={player} options={props.players} onChange={setPlayer} />
      <Preview {...props} entry={player ? { type: "ready", player } : "Say who declares."} />
    </>
  );
}

const CAUSES: readonly FalseWinCause[] = ["below-minimum", "not-a-winning-hand"];

export function FalseWinForm(props: FormProps): VNode {
  const [cause, setCause] = useState<FalseWinCause>();
  const [player, setPlayer] = useState<string>();
  const [from, setFrom] = useState<string>();
  return (
    <>
      <Who label="Who declared it" value={player} options={props.players} onChange={setPlayer} />
      <Who label="On a tile from" value={from} options={["wall", ...props.players]} not={player} onChange={setFrom} />
      {props.table.about.needsCause && (
        <Choice label="Why it was no win" value={cause} options={CAUSES} onChange={setCause} />
      )}
      <Preview
        {...props}
        entry={player && from ? { type: "false-win", player, from, cause } : "Say who declared it, and on whose tile."}
      />
    </>
  );
}

export function TransferForm(props: FormProps): VNode {
  const parties = [...Object.keys(props.books.balances), "table"];
  const [from, setFrom] = useState<string>();
  const [to, setTo] = useState<string>();
  const [amount, setAmount] = useState<number>();
  const [paysDebt, setPaysDebt] = useState(false);
  const type = paysDebt ? "paid" : "transfer";
  return (
    <>
      <Who label="From" value={from} options={parties} onChange={setFrom} />
      <Who label="To" value={to} options={parties} not={from} onChange={setTo} />
      <NumberField label="Amount" value={amount} onChange={setAmount} />
      <Check checked={paysDebt} onChange={setPaysDebt}>
        It pays what is owed, so the balances stay
      </Check>
      <Preview
        {...props}
        entry={from && to && amount ? { type, from, to, amount } : "Say who pays whom, and how much."}
      />
    </>
  );
}

export function NewGameForm(props: FormProps): VNode {
  const [names, setNames] = useState(props.players);
  return (
    <>
      <p class="note">The deal starts again from east, and the balances stay. Change a name to seat somebody else.</p>
      <div class="pairs">
        {props.table.seats.map((seat, place) => (
          <Field
            key={seat}
            label={inWords(seat)}
            value={names[place]}
            onInput={(name) => setNames(replacedAt(names, place, name))}
          />
        ))}
      </div>
      <Preview {...props} entry={{ type: "new-game", players: names.map((name) => name.trim()) }} />
    </>
  );
}
