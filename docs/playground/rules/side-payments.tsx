// The instant payments and the liability rules.

import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Check } from "../controls/choice.js";
import { NumberField } from "../controls/field.js";
import { inWords } from "../words.js";
import type { Path, RulesProps } from "./house.js";

export function SidePayments({ usual: { about, ruleset }, get, set }: RulesProps): VNode {
  // House rules remove one of these with null.
  const switchAt = (path: Path): { checked: boolean; onChange(on: boolean): void } => ({
    checked: get(...path) !== null,
    onChange: (on) => set(path, on ? undefined : null),
  });
  return (
    <>
      {about.instantPayments.length > 0 && (
        <Card title="Instant payments">
          <p class="note">What each opponent pays during play, before the stake.</p>
          {about.instantPayments.map(({ id, name, paidBy }) => {
            const path = ["payments", "instant", id];
            return (
              <div key={id} class="setting">
                <Check {...switchAt(path)}>
                  {name} {paidBy && <small class="under">The feeder pays for all.</small>}
                </Check>
                <NumberField
                  quiet
                  label={`Amount for ${name}`}
                  value={get(...path, "amount")}
                  usual={ruleset.payments.instant?.[id].amount}
                  onChange={(value) => set([...path, "amount"], value)}
                />
              </div>
            );
          })}
        </Card>
      )}
      {about.liability.length > 0 && (
        <Card title="Who is liable for the whole table">
          {about.liability.map(({ id, description }) => (
            <Check key={id} {...switchAt(["payments", "liability", id])}>
              {description || inWords(id)}
            </Check>
          ))}
        </Card>
      )}
    </>
  );
}
