// The table's customs: who pays, who wins a contested tile, who deals next, and the fixed amounts.

import type { VNode } from "preact";
import { Card } from "../controls/card.js";
import { Check } from "../controls/choice.js";
import { type RulesProps, valueAt } from "./house.js";
import { RuleNumber } from "./rule-number.js";
import { say } from "./words.js";

/** Each with what holds where a ruleset leaves the key out. */
const SWITCHES = [
  ["payments", "discarderPaysAll", false],
  ["play", "multipleWinners", false],
  ["play", "repeatAfterWin", true],
  ["play", "repeatAfterDraw", true],
] as const;

/** Each is offered where the ruleset has it. */
const AMOUNTS = [
  "selfDrawBonus",
  "dealerTimes",
  "jokerless",
  "counter",
  "readyDeposit",
  "notReady",
  "draw",
  "par",
] as const;

export function Customs(rules: RulesProps): VNode {
  const { get, set } = rules;
  const { ruleset } = rules.usual;
  return (
    <Card title={say.customs}>
      <div>
        {SWITCHES.map(([part, key, otherwise]) => {
          const path = [part, key];
          const usual = Boolean(valueAt(ruleset, path) ?? otherwise);
          return (
            <Check
              key={key}
              checked={Boolean(get(...path) ?? usual)}
              onChange={(on) => set(path, on === usual ? undefined : on)}
            >
              {say[key]} {valueAt(ruleset, path) === "without-kong" && <small>{say.withoutKong}</small>}
            </Check>
          );
        })}
      </div>
      <div class="numbers">
        {AMOUNTS.map((key) => {
          const usual = ruleset.payments[key];
          return (
            typeof usual === "number" && (
              <RuleNumber key={key} {...{ rules, usual }} label={say[key]} path={["payments", key]} />
            )
          );
        })}
      </div>
    </Card>
  );
}
