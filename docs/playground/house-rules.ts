// Each ruleset's own house rules: the controls, drawn from its description, and the ruleset that they make.

import { describeRuleset, type HouseRules, type Ruleset } from "mahjong-scoring";
import { withHouseRules } from "mahjong-scoring/config";
import { checkbox, html } from "./dom.js";
import { numberIn, type State } from "./state.js";

export function buildHouseControls(ruleset: Ruleset): HTMLElement {
  const { id, minimum, cap, variants, patterns } = describeRuleset(ruleset);
  const number = (key: string, label: string, placeholder: string): HTMLElement =>
    html("label", {}, label, html("input", { name: `${id}.${key}`, inputmode: "numeric", placeholder }));
  return html(
    "details",
    {},
    html("summary", {}, "House rules"),
    html(
      "div",
      { class: "fields three" },
      number("minimum", "Minimum", typeof minimum === "number" ? String(minimum) : "by round"),
      number("cap", "Cap", String(cap ?? "none")),
      number("stake", "Stake", "1"),
    ),
    html(
      "div",
      { class: "checks one" },
      ...variants.map(({ id: variant, name, description }) =>
        checkbox(`${id}.variants`, variant, name, html("small", {}, description)),
      ),
      ...patterns
        .filter(({ on }) => !on)
        .map(({ id: pattern, name, description }) =>
          checkbox(`${id}.on`, pattern, `Play ${name}`, html("small", {}, description)),
        ),
    ),
  );
}

export function hasHouseRules({ id }: Ruleset, state: State): boolean {
  return [...state.keys()].some((key) => key.startsWith(`${id}.`));
}

/** Throws a `ScoringError` for house rules that cannot be played. */
export function houseRuleset(ruleset: Ruleset, state: State): Ruleset {
  if (!hasHouseRules(ruleset, state)) return ruleset;
  const { id } = ruleset;
  const house = {
    minimum: numberIn(state, `${id}.minimum`),
    cap: numberIn(state, `${id}.cap`),
    stake: numberIn(state, `${id}.stake`),
    variants: state.getAll(`${id}.variants`),
    patterns: Object.fromEntries(state.getAll(`${id}.on`).map((pattern) => [pattern, true])),
  };
  return withHouseRules(ruleset, house as HouseRules);
}
