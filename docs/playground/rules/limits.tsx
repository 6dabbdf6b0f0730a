import { WINDS } from "mahjong-scoring";
import type { VNode } from "preact";
import { Check } from "../controls/choice.js";
import { isObject } from "../state/json.js";
import { names } from "../words/locale.js";
import type { Path, RulesProps } from "./house.js";
import { RuleNumber } from "./rule-number.js";
import { shelve, shelved } from "./shelf.js";
import { say } from "./words.js";

export function Limits(rules: RulesProps): VNode {
  const { table, get, set } = rules;
  const { about, ruleset } = rules.usual;
  const minimum = get("minimum") ?? about.minimum;
  const byRound = isObject(minimum);
  const lowest = typeof about.minimum === "number" ? about.minimum : about.minimum.east;
  const number = (label: string, path: Path, usual: number | string): VNode => (
    <RuleNumber {...{ rules, label, path, usual }} />
  );
  const setByRound = (on: boolean): void => {
    const [leaves, takes] = on ? ["minimum", "minimum by round"] : ["minimum by round", "minimum"];
    const fresh = on ? Object.fromEntries(WINDS.map((wind) => [wind, minimum])) : lowest;
    shelve(table.id, leaves, get("minimum"));
    set(["minimum"], shelved(table.id, takes) ?? (on === isObject(about.minimum) ? undefined : fresh));
  };
  const setNoCap = (on: boolean): void => {
    if (on) shelve(table.id, "cap", get("cap"));
    set(["cap"], on ? null : shelved(table.id, "cap"));
  };
  return (
    <>
      <div class="numbers">
        {byRound
          ? WINDS.map((wind) => {
              const usual = typeof about.minimum === "number" ? lowest : about.minimum[wind];
              return (
                <RuleNumber
                  key={wind}
                  {...{ rules, usual }}
                  label={say.minimumIn({ round: names().winds[wind] })}
                  path={["minimum", wind]}
                  change={(value) => [["minimum"], { ...minimum, [wind]: value }]}
                />
              );
            })
          : number(say.minimum({ unit: about.unit }), ["minimum"], lowest)}
        {number(say.cap, ["cap"], get("cap") === null ? say.none : (about.cap ?? say.none))}
        {number(say.stake, ["stake"], about.stake)}
        {number(say.players, ["play", "players"], about.players)}
        {!ruleset.card && number(say.jokers, ["tiles", "jokers"], about.jokers)}
      </div>
      <div class="checks">
        <Check checked={byRound} onChange={setByRound}>
          {say.byRound}
        </Check>
        {about.cap !== null && (
          <Check checked={get("cap") === null} onChange={setNoCap}>
            {say.noCap}
          </Check>
        )}
      </div>
      <p class="note">{say.stakeNote}</p>
    </>
  );
}
