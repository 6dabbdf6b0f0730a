import { type Comparison, compare, describeRuleset, type Hand, type Ruleset, ScoringError } from "mahjong-scoring";
import { rulesets } from "mahjong-scoring/rulesets";
import { type Child, find, html } from "./dom.js";
import { buildEditor, showHand } from "./editor.js";
import { buildHouseControls, hasHouseRules, houseRuleset } from "./house-rules.js";
import { EXAMPLES, numberIn, type State, saveInUrl, showInControls, stateOfControls, stateOfUrl } from "./state.js";
import { drawVerdict, headline } from "./verdict.js";

/** A ruleset's column. Its controls are made once, so that they keep the focus while the verdict is redrawn. */
interface Panel {
  ruleset: Ruleset;
  name: string;
  element: HTMLElement;
  badge: HTMLElement;
  verdict: HTMLElement;
}

function buildPanel(ruleset: Ruleset): Panel {
  const { name } = describeRuleset(ruleset);
  const badge = html("strong", { class: "badge" });
  const verdict = html("div", { class: "verdict" });
  const element = html(
    "section",
    { id: ruleset.id, "aria-label": name },
    html("h2", {}, name, badge),
    verdict,
    buildHouseControls(ruleset),
  );
  return { ruleset, name, element, badge, verdict };
}

function handOf(state: State, winningTile: string): Hand {
  const hand = {
    tiles: state.get("tiles") ?? "",
    winningTile,
    from: state.get("from"),
    seat: state.get("seat"),
    round: state.get("round"),
    bonus: state.get("bonus"),
    events: state.getAll("events"),
    dealerStreak: numberIn(state, "streak"),
    tilesPlayed: numberIn(state, "played"),
  };
  return hand as Hand;
}

function show({ element, badge, verdict }: Panel, status: string, summary: string, details: Child[]): void {
  element.dataset.status = status;
  badge.textContent = summary;
  verdict.replaceChildren(...details);
}

function update(panels: readonly Panel[], state: State): void {
  const hand = handOf(state, showHand(state.get("win")));
  const playable = panels.flatMap((panel) => {
    panel.element.classList.toggle("house", hasHouseRules(panel.ruleset, state));
    try {
      return [{ panel, ruleset: houseRuleset(panel.ruleset, state) }];
    } catch (error) {
      if (!(error instanceof ScoringError)) throw error;
      show(panel, "refused", "Check house rules", [html("p", { class: "reason" }, error.message)]);
      return [];
    }
  });
  compare(
    hand,
    playable.map(({ ruleset }) => ruleset),
    { extraSet: state.get("extra") ?? undefined },
  ).forEach((comparison: Comparison, place) => {
    show(playable[place].panel, comparison.status, headline(comparison), drawVerdict(comparison));
  });
  find("#announcement").textContent = panels.map(({ name, badge }) => `${name}: ${badge.textContent}.`).join(" ");
}

function start(): void {
  const panels = rulesets.map(buildPanel);
  find("#results").append(...panels.map(({ element }) => element));
  find("#examples").append(
    ...Object.entries(EXAMPLES).map(([name, state]) => html("a", { href: `#${new URLSearchParams(state)}` }, name)),
  );
  buildEditor();
  const load = (): void => {
    const state = stateOfUrl();
    showInControls(state);
    update(panels, state);
  };
  find("main").addEventListener("input", () => {
    update(panels, stateOfControls());
    saveInUrl(stateOfControls());
  });
  addEventListener("hashchange", load);
  load();
}

start();
