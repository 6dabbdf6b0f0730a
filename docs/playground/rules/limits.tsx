import { WINDS } from "mahjong-scoring";
import type { VNode } from "preact";
import { Check } from "../controls/choice.js";
import { NumberField } from "../controls/field.js";
import { isObject } from "../state/json.js";
import { inWords } from "../words.js";
import type { RulesProps } from "./house.js";

export function Limits({ usual: { about, ruleset }, get, set }: RulesProps): VNode {
  const minimum = get("minimum") ?? about.minimum;
  const byRound = isObject(minimum);
  const lowest = typeof about.minimum === "number" ? about.minimum : about.minimum.east;
  const number = (label: string, path: string[], usual: number | string | undefined): VNode => (
    <NumberField label={label} value={get(...path)} usual={usual} onChange={(value) => set(path, value)} />
  );
  const setByRound = (on: boolean): void => {
    if (on === isObject(about.minimum)) set(["minimum"], undefined);
    else set(["minimum"], on ? Object.fromEntries(WINDS.map((wind) => [wind, minimum])) : lowest);
  };
  return (
    <>
      <div class="numbers">
        {byRound
          ? WINDS.map((wind) => (
              <NumberField
                key={wind}
                label={`Minimum, ${inWords(wind)} round`}
                value={get("minimum", wind)}
                usual={isObject(about.minimum) ? Number(about.minimum[wind]) : undefined}
                onChange={(value) => set(["minimum"], { ...minimum, [wind]: value })}
              />
            ))
          : number(`Minimum ${about.unit}`, ["minimum"], lowest)}
        {number("Cap", ["cap"], get("cap") === null ? "none" : (about.cap ?? "none"))}
        {number("Stake", ["stake"], about.stake)}
        {number("Players", ["play", "players"], about.players)}
        {!ruleset.card && number("Jokers", ["tiles", "jokers"], about.jokers)}
      </div>
      <div class="checks">
        <Check checked={byRound} onChange={setByRound}>
          The minimum changes with the round
        </Check>
        {about.cap !== null && (
          <Check checked={get("cap") === null} onChange={(on) => set(["cap"], on ? null : undefined)}>
            No cap
          </Check>
        )}
      </div>
      <p class="note">
        The stake multiplies every payment. It is a whole number, so count in cents if you play for them.
      </p>
    </>
  );
}
