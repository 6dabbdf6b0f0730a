// The entries that take only a few fields.

import { WINDS } from "mahjong-scoring";
import type { VNode } from "preact";
import { Check, Choice, Select } from "../../controls/choice.js";
import { Field } from "../../controls/field.js";
import { replacedAt } from "../../state/lists.js";
import { names } from "../../words/locale.js";
import { listed } from "../../words/names.js";
import { common } from "../../words/words.js";
import { TABLE, WALL } from "../model/sheet.js";
import { causeName } from "../words.js";
import { Who, Whole } from "./controls.js";
import type { FieldsProps } from "./form.js";
import { instantOf } from "./to-entry.js";
import { readName } from "./typed.js";
import { say } from "./words.js";

function Player({ form, scene, change, label }: FieldsProps & { label: string }): VNode {
  const choose = (player: string): void => change({ player, from: form.from === player ? "" : form.from });
  return <Who label={label} value={form.player} options={scene.players} not={scene.books.out} onChange={choose} />;
}

function Source({
  form,
  scene,
  change,
  label,
  options,
}: FieldsProps & { label: string; options: readonly string[] }): VNode {
  return (
    <Who
      label={label}
      value={form.from}
      options={options}
      not={[form.player, ...scene.books.out]}
      onChange={(from) => change({ from })}
    />
  );
}

export function InstantFields(props: FieldsProps): VNode {
  const { form, scene, change } = props;
  const { instantPayments, notReady } = scene.table.about;
  const chosen = instantOf(form, scene);
  return (
    <>
      <Player {...props} label={say.whoIsPaid} />
      <div class="pairs">
        <Select
          label={say.paidFor}
          value={form.instant}
          options={["", ...instantPayments.map(({ id }) => id)]}
          nameOf={(id) => instantPayments.find((each) => each.id === id)?.name ?? (id || say.notSaid)}
          onChange={(instant) => change({ instant })}
        />
        {((chosen?.most ?? 0) > 1 || form.count) && (
          <Whole label={say.howMany} value={form.count} usual="1" onChange={(count) => change({ count })} />
        )}
      </div>
      {chosen?.paidBy && <Source {...props} label={common.fedBy} options={scene.players} />}
      {chosen?.dealt && (
        <Check checked={form.dealt} onChange={(dealt) => change({ dealt })}>
          {say.dealt}
        </Check>
      )}
      {notReady === "best-wait" && <p class="note">{say.unearnedKong}</p>}
    </>
  );
}

export function ReadyFields(props: FieldsProps): VNode {
  return (
    <>
      <Player {...props} label={say.whoDeclares} />
      <p class="note">{say.whenReady}</p>
    </>
  );
}

export function FalseWinFields(props: FieldsProps): VNode {
  const { form, scene, change } = props;
  return (
    <>
      <Player {...props} label={say.whoDeclared} />
      <Source {...props} label={say.onTileFrom} options={[WALL, ...scene.players]} />
      {scene.table.about.needsCause && (
        <Choice
          label={say.whyNoWin}
          value={form.cause || undefined}
          options={["below-minimum", "not-a-winning-hand"] as const}
          nameOf={causeName}
          onChange={(cause) => change({ cause })}
        />
      )}
    </>
  );
}

function MoneyFields({ form, scene, change, labels }: FieldsProps & { labels: [note: string, from: string] }): VNode {
  const parties = [...scene.everybody, TABLE];
  return (
    <>
      <p class="note">{labels[0]}</p>
      <Who
        label={labels[1]}
        value={form.from}
        options={parties}
        onChange={(from) => change({ from, to: form.to === from ? "" : form.to })}
      />
      <Who label={say.toWhom} value={form.to} options={parties} not={[form.from]} onChange={(to) => change({ to })} />
      <Whole label={say.amount} value={form.amount} onChange={(amount) => change({ amount })} />
    </>
  );
}

export function PaidFields(props: FieldsProps): VNode {
  return <MoneyFields {...props} labels={[say.aboutPaid, say.whoPaid]} />;
}

export function TransferFields(props: FieldsProps): VNode {
  return <MoneyFields {...props} labels={[say.aboutTransfer, say.whoOwes]} />;
}

export function NewGameFields({ form, scene, change }: FieldsProps): VNode {
  const players = form.players.length > 0 ? form.players : scene.players;
  const newcomers = players.map(readName).filter((name) => name && !Object.hasOwn(scene.books.balances, name));
  return (
    <>
      <p class="note">{say.aboutNewGame}</p>
      <div class="pairs">
        {players.map((name, seat) => (
          <Field
            key={seat}
            label={names().winds[WINDS[seat]]}
            value={name}
            onInput={(text) => change({ players: replacedAt(players, seat, text) })}
          />
        ))}
      </div>
      {newcomers.length > 0 && <p class="notice">{say.newcomers({ who: listed(newcomers) })}</p>}
    </>
  );
}
