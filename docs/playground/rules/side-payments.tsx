// The instant payments and the liability rules.

import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Check } from "../controls/choice.js";
import type { Path, RulesProps } from "./house.js";
import { RuleNumber } from "./rule-number.js";
import { shelve, shelved } from "./shelf.js";
import { say } from "./words.js";

export function SidePayments(rules: RulesProps): VNode {
  const { table, get, set } = rules;
  const { about, ruleset } = rules.usual;
  // House rules remove one of these with null.
  const switchAt = (path: Path): { checked: boolean; onChange(on: boolean): void } => ({
    checked: get(...path) !== null,
    onChange(on) {
      if (!on) shelve(table.id, path.join(" "), get(...path));
      set(path, on ? shelved(table.id, path.join(" ")) : null);
    },
  });
  return (
    <>
      {about.instantPayments.length > 0 && (
        <Card title={say.instant}>
          <p class="note">{say.instantNote}</p>
          {about.instantPayments.map(({ id, name, paidBy }) => {
            const path = ["payments", "instant", id];
            return (
              <div key={id} class="setting">
                <Check {...switchAt(path)}>
                  {name} {paidBy && <small class="under">{say[paidBy]}</small>}
                </Check>
                <RuleNumber
                  quiet
                  rules={rules}
                  label={say.amountFor({ name })}
                  path={[...path, "amount"]}
                  usual={ruleset.payments.instant?.[id].amount}
                />
              </div>
            );
          })}
        </Card>
      )}
      {about.liability.length > 0 && (
        <Card title={say.liability}>
          {about.liability.map(({ id, description }) => (
            <Check key={id} {...switchAt(["payments", "liability", id])}>
              {description || id}
            </Check>
          ))}
        </Card>
      )}
    </>
  );
}
