// How a total becomes money, and what each total then costs.

import type { Rate } from "mahjong-scoring";
import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Choice } from "../controls/choice.js";
import { NumberField } from "../controls/field.js";
import { isObject } from "../state/json.js";
import { isPlayable, type Table } from "../state/table.js";
import { amount, inWords } from "../words.js";
import type { RulesProps } from "./house.js";

const FORMS = ["usual", "table", "perPoint", "doublesAfter"] as const;

type Form = (typeof FORMS)[number];

const FORM_NAMES: Record<Form, string> = {
  usual: "As usual",
  table: "A table",
  perPoint: "Per point",
  doublesAfter: "Doubling",
};
const PARTS: Readonly<Record<string, string>> = {
  base: "Base",
  perPoint: "Each point adds",
  start: "Starts at",
  doublesAfter: "Doubles past",
};

function startingRate(form: Form, { about }: Table): Rate | undefined {
  if (form === "usual") return undefined;
  if (form in about.payout) return about.payout;
  if (form === "perPoint") return { base: 0, perPoint: 1 };
  if (form === "doublesAfter") return { start: 1, doublesAfter: 0 };
  return { table: Object.fromEntries(about.payoutTable.map(({ total }) => [total, Math.max(total, 1)])) };
}

function PayoutTable({ table: { about } }: { table: Table }): VNode {
  return (
    <table>
      <thead>
        <tr>
          <th>{inWords(about.unit)}</th>
          <th>Discarder pays</th>
          <th>Others pay</th>
          <th>Self-draw, each</th>
        </tr>
      </thead>
      <tbody>
        {about.payoutTable.map(({ total, fu, tier, discarder, others, selfDraw }) => (
          <tr key={total}>
            <th scope="row">
              {total} <small>{tier ?? (fu && `${fu} fu`)}</small>
            </th>
            <td>{amount(discarder)}</td>
            <td>{amount(others)}</td>
            <td>{amount(selfDraw)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Payout({ table, usual, get, set }: RulesProps): VNode {
  const given = get("payout");
  const rate = isObject(given) ? given : {};
  const form = FORMS.find((each) => each in rate) ?? "usual";
  const bands = isObject(rate.table) ? rate.table : {};
  const totals = new Set([...Object.keys(bands).map(Number), ...table.about.payoutTable.map(({ total }) => total)]);
  return (
    <Card title="Payouts">
      <Choice
        label="The rate"
        value={form}
        options={FORMS}
        nameOf={(each) => FORM_NAMES[each]}
        onChange={(next) => set(["payout"], startingRate(next, usual))}
      />
      <div class="numbers">
        {form === "table"
          ? [...totals]
              .sort((a, b) => a - b)
              .map((total) => (
                <NumberField
                  key={total}
                  label={`From ${total} ${table.about.unit}`}
                  value={bands[total]}
                  onChange={(value) =>
                    set(["payout"], { table: JSON.parse(JSON.stringify({ ...bands, [total]: value })) })
                  }
                />
              ))
          : Object.keys(rate).map((part) => (
              <NumberField
                key={part}
                label={PARTS[part] ?? part}
                value={rate[part]}
                onChange={(value) => set(["payout", part], value ?? "")}
              />
            ))}
      </div>
      {isPlayable(table) && <PayoutTable table={table} />}
      <p class="note">These are for a winner who is not the dealer, with no liability and no dealer's extra.</p>
    </Card>
  );
}
