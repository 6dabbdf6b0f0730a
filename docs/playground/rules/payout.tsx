// How a total becomes money, and what each total then costs.

import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Choice } from "../controls/choice.js";
import { isObject, isSame } from "../state/json.js";
import { isPlayable, type Table } from "../state/table.js";
import { amount } from "../words/numbers.js";
import { common } from "../words/words.js";
import type { RulesProps } from "./house.js";
import { FORMS, type Form, formOf, PARTS, startingRate, takesForm } from "./rates.js";
import { RuleNumber } from "./rule-number.js";
import { shelve, shelved } from "./shelf.js";
import { say } from "./words.js";

function PayoutTable({ table: { about } }: { table: Table }): VNode {
  return (
    <table>
      <thead>
        <tr>
          <th>{about.unit}</th>
          <th>{say.discarderPays}</th>
          <th>{say.othersPay}</th>
          <th>{say.selfDrawEach}</th>
        </tr>
      </thead>
      <tbody>
        {about.payoutTable.map(({ total, fu, tier, discarder, others, selfDraw }) => (
          <tr key={total}>
            <th scope="row">
              {total} <small>{tier ?? (fu && common.fu({ fu }))}</small>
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

function Bands(rules: RulesProps): VNode {
  const { payoutTable, unit } = rules.table.about;
  const given = rules.get("payout", "table");
  const bands = isObject(given) ? given : {};
  const totals = new Set([...Object.keys(bands).map(Number), ...payoutTable.map(({ total }) => total)]);
  const without = (total: number): object =>
    Object.fromEntries(Object.entries(bands).filter(([key]) => key !== `${total}`));
  return (
    <>
      {[...totals]
        .sort((a, b) => a - b)
        .map((total) => (
          <RuleNumber
            key={total}
            rules={rules}
            label={say.band({ total, unit })}
            path={["payout", "table", `${total}`]}
            change={(value) => [
              ["payout"],
              { table: value === undefined ? without(total) : { ...bands, [total]: value } },
            ]}
          />
        ))}
    </>
  );
}

export function Payout(rules: RulesProps): VNode {
  const { table, get, set } = rules;
  const form = formOf(get("payout"));
  const choose = (next: Form): void => {
    const kept = shelved(table.id, `payout ${next}`);
    const fresh = next === "usual" ? undefined : startingRate(next, table);
    // A rate that was never edited is not kept, so that it starts from the present one next time too.
    shelve(
      table.id,
      `payout ${form}`,
      isSame(get("payout"), shelved(table.id, "payout at first")) ? undefined : get("payout"),
    );
    shelve(table.id, "payout at first", kept ? undefined : fresh);
    set(["payout"], next === "usual" ? undefined : (kept ?? fresh));
  };
  return (
    <Card title={say.payouts}>
      <Choice
        label={say.rate}
        value={form}
        options={FORMS}
        nameOf={(each) => say[each]}
        isOff={(each) => !takesForm(each, table)}
        onChange={choose}
      />
      {!takesForm("doubling", table) && <p class="note">{takesForm("table", table) ? say.needsCap : say.ownRates}</p>}
      <div class="numbers">
        {form === "table" && <Bands {...rules} />}
        {(form === "linear" || form === "doubling") &&
          PARTS[form].map((part) => (
            <RuleNumber
              key={part}
              rules={rules}
              label={say[part]}
              path={["payout", part]}
              change={(value) => [["payout", part], value ?? ""]}
            />
          ))}
      </div>
      {form === "table" && <p class="note">{say.lastBand}</p>}
      {isPlayable(table) && <PayoutTable table={table} />}
      <p class="note">{say.payoutNote}</p>
    </Card>
  );
}
