// The controls for the hand: the rack, the palette of tiles, and the situation.

import { formatTiles, fromIndex, parseTiles, ScoringError, type Wind, type WinEvent } from "mahjong-scoring";
import { button, checkbox, find, html } from "./dom.js";
import { drawTile, nameOf } from "./draw-tile.js";

const WINDS: readonly Wind[] = ["east", "south", "west", "north"];
const EVENTS: readonly WinEvent[] = [
  "last-tile",
  "kong-replacement",
  "double-kong",
  "flower-replacement",
  "robbing-kong",
  "first-turn",
  "declared-ready",
  "joker-exchange",
  "misnamed-discard",
];
const MELD = /[[(［（【][^\])］）】]*[\])］）】]/g;
const PALETTE_COLUMNS = 9;
/** Three rows of suits, then the honours with the American tiles, then the bonus tiles. */
const PALETTE: readonly string[] = [
  ...Array(34).keys(),
  46,
  47,
  ...Array.from({ length: 12 }, (_, place) => 34 + place),
].map((index) => fromIndex(index));

const field = (name: string): HTMLInputElement => find(`[name="${name}"]`);
const isBonus = (tile: string): boolean => /[fa]/.test(tile);

interface Typed {
  loose: string[];
  melds: string[];
  bonus: string[];
}

/** Undefined while the text is not yet tiles; the results say what is wrong with it. */
function readTyped(): Typed | undefined {
  const text = field("tiles").value;
  try {
    parseTiles(text);
    return {
      loose: parseTiles(text.replace(MELD, ",")),
      melds: text.match(MELD) ?? [],
      bonus: parseTiles(field("bonus").value),
    };
  } catch (error) {
    if (error instanceof ScoringError) return undefined;
    throw error;
  }
}

function edit(change: (typed: Typed) => void): void {
  const typed = readTyped();
  if (!typed) {
    field("tiles").focus();
    return;
  }
  change(typed);
  field("tiles").value = [formatTiles(typed.loose, "short"), ...typed.melds].join(" ").trim();
  field("bonus").value = formatTiles(typed.bonus, "short");
  field("tiles").dispatchEvent(new Event("input", { bubbles: true }));
}

function meldOf(tile: string, kind: string): string {
  const start = Math.min(Number(tile[0]), 7);
  const isChow = kind === "chow" && /[mps]/.test(tile);
  const tiles = isChow
    ? [0, 1, 2].map((step) => `${start + step}${tile[1]}`)
    : Array(kind === "kong" || kind === "concealed" ? 4 : 3).fill(tile);
  return kind === "concealed" ? `(${formatTiles(tiles, "short")})` : `[${formatTiles(tiles, "short")}]`;
}

function addTile(tile: string): void {
  const kind = find<HTMLSelectElement>("#tap-adds").value;
  edit(({ loose, melds, bonus }) => {
    if (isBonus(tile)) bonus.push(tile);
    else if (kind === "tile") loose.push(tile);
    else melds.push(meldOf(tile, kind));
  });
}

/** One stop for the Tab key, and arrow keys inside it. */
function buildPalette(): void {
  const keys = PALETTE.map((tile, place) =>
    button(
      { "aria-label": `Add ${nameOf(tile)}`, tabindex: place === 0 ? 0 : -1 },
      () => addTile(tile),
      drawTile(tile),
    ),
  );
  const moves: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -PALETTE_COLUMNS,
    ArrowDown: PALETTE_COLUMNS,
  };
  keys.forEach((key, place) => {
    key.addEventListener("keydown", (event) => {
      const next = keys[place + moves[event.key]];
      if (!next) return;
      event.preventDefault();
      for (const each of keys) each.tabIndex = each === next ? 0 : -1;
      next.focus();
    });
  });
  find("#palette").append(...keys);
}

export function buildEditor(): void {
  const options = (values: readonly string[]): HTMLElement[] => values.map((value) => html("option", {}, value));
  field("seat").append(...options(WINDS));
  field("round").append(...options(WINDS));
  field("from").append(...options(["wall", ...WINDS]));
  find("#events").append(...EVENTS.map((event) => checkbox("events", event, event.replace("-", " "))));
  find("#clear").addEventListener("click", () => {
    for (const name of ["tiles", "bonus", "win"]) field(name).value = "";
    edit(() => {});
  });
  find("#editor").addEventListener("submit", (event) => event.preventDefault());
  buildPalette();
}

function showRack({ loose, melds, bonus }: Typed): void {
  const rack = find("#rack");
  const focused = [...rack.children].indexOf(document.activeElement as Element);
  const removers = (list: keyof Typed, entries: string[]): HTMLElement[] =>
    entries.map((entry, place) => {
      const label = `Remove ${list === "melds" ? entry : nameOf(entry)}`;
      const remove = (): void => edit((typed) => void typed[list].splice(place, 1));
      return button(
        { class: list, "aria-label": label, title: label },
        remove,
        ...parseTiles(entry).map((tile) => drawTile(tile)),
      );
    });
  const keys = [...removers("loose", loose), ...removers("melds", melds), ...removers("bonus", bonus)];
  rack.replaceChildren(...(keys.length > 0 ? keys : ["Tap tiles below, or type them."]));
  if (focused >= 0) (keys[Math.min(focused, keys.length - 1)] ?? field("tiles")).focus();
}

/** Redraws what depends on the typed tiles, and returns the winning tile: the one chosen, or else the last. */
export function showHand(chosen: string | null): string {
  const typed = readTyped();
  if (!typed) return chosen ?? "1m";
  showRack(typed);
  const choices = [...new Set([...typed.loose, ...typed.bonus.filter((tile) => tile.endsWith("f"))])];
  field("win").replaceChildren(
    html("option", { value: "" }, "the last one"),
    ...choices.map((tile) => html("option", { value: tile }, nameOf(tile))),
  );
  field("win").value = chosen && choices.includes(chosen) ? chosen : "";
  return field("win").value || (typed.loose.findLast((tile) => !isBonus(tile)) ?? "1m");
}
