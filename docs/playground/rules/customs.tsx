// The table's customs: who pays, who wins a contested tile, who deals next, and the fixed amounts.

import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Check } from "../controls/choice.js";
import { NumberField } from "../controls/field.js";
import { type Path, type RulesProps, valueAt } from "./house.js";

/** Each with what holds where a ruleset leaves the key out. */
const SWITCHES: readonly [path: Path, label: string, otherwise: boolean][] = [
  [["payments", "discarderPaysAll"], "The discarder pays the others' shares too", false],
  [["play", "multipleWinners"], "Several players may win on one discard", false],
  [["play", "repeatAfterWin"], "A dealer who wins deals again", true],
  [["play", "repeatAfterDraw"], "The dealer deals again when nobody wins", true],
];

/** Each is offered where the ruleset has it. */
const AMOUNTS: readonly [key: string, label: string][] = [
  ["selfDrawBonus", "Self-draw bonus"],
  ["dealerTimes", "Dealer's multiple"],
  ["jokerless", "No-joker multiple"],
  ["counter", "Counter, from each"],
  ["readyDeposit", "Ready deposit"],
  ["notReady", "Not ready, in all"],
  ["draw", "Kitty, from each"],
];

export function Customs({ usual: { ruleset }, get, set }: RulesProps): VNode {
  return (
    <Card title="Customs">
      <div>
        {SWITCHES.map(([path, label, otherwise]) => {
          const usual = Boolean(valueAt(ruleset, path) ?? otherwise);
          return (
            <Check
              key={label}
              checked={Boolean(get(...path) ?? usual)}
              onChange={(on) => set(path, on === usual ? undefined : on)}
            >
              {label} {valueAt(ruleset, path) === "without-kong" && <small>unless there was a kong</small>}
            </Check>
          );
        })}
      </div>
      <div class="numbers">
        {AMOUNTS.map(([key, label]) => {
          const path = ["payments", key];
          const usual = valueAt(ruleset, path);
          return (
            typeof usual === "number" && (
              <NumberField
                key={key}
                label={label}
                value={get(...path)}
                usual={usual}
                onChange={(value) => set(path, value)}
              />
            )
          );
        })}
      </div>
    </Card>
  );
}
