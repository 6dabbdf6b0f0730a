// How one ruleset takes the hand.

import { type Comparison, formatTiles, type Reading, type Score, type ScoredPattern, type Win } from "mahjong-scoring";
import { button, type Child, html } from "./dom.js";
import { drawTile } from "./draw-tile.js";

function drawReading({ groups, winningTile, bonus }: Reading): HTMLElement {
  const drawn = groups.map(({ tiles, claimed, winning }, place) =>
    html(
      "span",
      { class: claimed ? "group claimed" : "group", "data-place": place },
      ...tiles.map((tile, at) => drawTile(tile, winning && at === tiles.lastIndexOf(winningTile))),
    ),
  );
  const beside = bonus.map((tile) =>
    html("span", { class: "group", "data-place": tile }, drawTile(tile, tile === winningTile)),
  );
  return html("div", { class: "reading" }, ...drawn, ...beside);
}

function patternRow(
  { name, names, count, points, groups, bonus = [] }: ScoredPattern,
  reading: HTMLElement,
): HTMLElement {
  const light = (places: readonly (number | string)[]): void => {
    reading.classList.toggle("lighting", places.length > 0);
    for (const group of reading.querySelectorAll<HTMLElement>(".group"))
      group.classList.toggle("lit", places.map(String).includes(group.dataset.place ?? ""));
  };
  const lightOwn = (): void => light([...groups, ...bonus]);
  const chinese = names["zh-Hant"] === name ? "" : names["zh-Hant"];
  const label = html("span", {}, name, count > 1 ? ` ×${count} ` : " ", html("small", { lang: "zh-Hant" }, chinese));
  const row = button({ class: "row" }, lightOwn, label, html("b", {}, String(points)));
  for (const event of ["pointerenter", "focus"]) row.addEventListener(event, lightOwn);
  for (const event of ["mouseleave", "blur"]) row.addEventListener(event, () => light([]));
  return html("li", {}, row);
}

function note(text: string): HTMLElement {
  return html("p", { class: "note" }, text);
}

function drawScore({ reading, patterns, replaced, total, uncapped }: Score): Child[] {
  const drawn = drawReading(reading);
  return [
    drawn,
    html("ul", { class: "patterns" }, ...patterns.map((pattern) => patternRow(pattern, drawn))),
    ...(replaced.length > 0 ? [note(`Replaced: ${replaced.map(({ name }) => name).join(", ")}.`)] : []),
    ...(total < uncapped ? [note(`${uncapped} is capped at ${total}.`)] : []),
  ];
}

function drawPayments({ payments, liable, jokerless, assumed }: Win): Child[] {
  const rows = payments.map(({ from, to, amount }) =>
    html("li", { class: "row" }, html("span", {}, `${from} pays ${to}`), html("b", {}, amount.toLocaleString("en"))),
  );
  return [
    html("ul", { class: "payments" }, ...rows),
    ...(liable ? [note(`The ${liable} player is liable for the whole table.`)] : []),
    ...(jokerless ? [note("No joker, so every payment is doubled.")] : []),
    ...(assumed.includes("feeder")
      ? [note("Whoever fed the last dangerous meld would be liable. Name them, as in [777z@east].")]
      : []),
  ];
}

export function headline({ status, result }: Comparison): string {
  if (result.valid) return `${result.total} ${result.unit}`;
  return status === "refused" ? "No win" : "Another game";
}

export function drawVerdict({ result, ignored }: Comparison): Child[] {
  const setAside = ignored.length > 0 ? [note(`Set aside: ${formatTiles(ignored, "english")}.`)] : [];
  if (result.valid) return [...drawScore(result), ...drawPayments(result), ...setAside];
  const { message, lacks = [] } = result.reason;
  const lacking =
    lacks.length > 0
      ? [
          html(
            "div",
            { class: "reading" },
            note("Lacks"),
            html("span", { class: "group" }, ...lacks.map((tile) => drawTile(tile))),
          ),
        ]
      : [];
  return [
    html("p", { class: "reason" }, message),
    ...lacking,
    ...(result.score ? drawScore(result.score) : []),
    ...setAside,
  ];
}
