import { describe, expect, test } from "vitest";
import { american, hkos, riichi, rulesets, taiwaneseClub } from "../../rulesets/index.js";
import { describeRuleset, readings, score, TILES } from "../../src/index.js";
import { handSvg, tileSvg } from "../../src/pictures/index.js";
import { hand, throughJson, thrownBy } from "../support/helpers.js";

const ALL_TILES = [...TILES, "0m", "0p", "0s"];
const nameOf = (svg) => /aria-label="(.*?)"/.exec(svg)[1];
const drawingOf = (svg) => svg.replace(/^.*<\/title><g .*?>|<\/g><\/svg>$/g, "");
const timesIn = (svg, tile, mark) => svg.split(`${drawingOf(tileSvg(tile, { mark }))}</g>`).length - 1;
/** Each tile, face up or down, has a face and a back. */
const tilesIn = (svg) => svg.match(/<rect/g).length / 2;

function expectSound(svg) {
  const open = [];
  for (const [, closes, tag, isEmpty] of svg.matchAll(/<(\/?)(\w+)(?: [\w-]+="[^"<]*")*(\/?)>/gi)) {
    expect(["svg", "title", "g", "rect", "path", "ellipse"]).toContain(tag);
    if (closes) expect(open.pop()).toBe(tag);
    else if (!isEmpty) open.push(tag);
  }
  expect(open).toEqual([]);
  expect(svg).not.toMatch(/ (id|class|style|href)=|url\(|NaN|undefined|\.\d{4}/);
}

test("every tile has a sound drawing of its own, with no text and nothing that could clash", () => {
  const pictures = ALL_TILES.map((tile) => tileSvg(tile));
  pictures.forEach(expectSound);
  expect(new Set(pictures.map(drawingOf)).size).toBe(52);
});

test.each(["en", "zh-TW", "zh-CN", "ja"])("every tile has a name of its own in %s", (locale) => {
  expect(new Set(ALL_TILES.map((tile) => nameOf(tileSvg(tile, { locale })))).size).toBe(52);
});

test("a tile is read in any notation, and its mark is drawn and named", () => {
  expect(tileSvg("red dragon")).toBe(tileSvg("7z"));
  expect(tileSvg("7z", { locale: "zh-HK" })).toContain('role="img" lang="zh-Hant" aria-label="紅中"');
  const marked = [undefined, "winning", "lacking"].map((mark) => tileSvg("1p", { mark }));
  expect(marked.map(nameOf)).toEqual(["1 dots", "1 dots (the winning tile)", "1 dots (not held)"]);
  expect(new Set(marked.map(drawingOf)).size).toBe(3);
});

describe("a hand", () => {
  test("keeps its order, with the winning tile apart, then melds and bonus tiles", () => {
    const svg = handSvg({
      tiles: "31m [777z] 2m",
      melds: [{ tiles: "1111p", kong: "concealed" }],
      winningTile: "1m",
      bonus: "1a",
    });
    expect(nameOf(svg)).toBe(
      "3 characters, 2 characters; 1 characters (the winning tile); claimed: red dragon, red dragon, red dragon; " +
        "concealed kong: 1 dots, 1 dots, 1 dots, 1 dots; bonus tiles: cat",
    );
    expect([tilesIn(svg), timesIn(svg, "1p"), timesIn(svg, "7z"), timesIn(svg, "1m", "winning")]).toEqual([
      11, 2, 3, 1,
    ]);
  });

  test("is the same as text, as a list and as an object", () => {
    expect(handSvg(["1m", "2m"])).toBe(handSvg("12m"));
    expect(handSvg({ tiles: "12m", seat: "south" })).toBe(handSvg("12m"));
  });

  test("shows the red five or the joker of a concealed kong", () => {
    expect(timesIn(handSvg("(0555p)"), "0p")).toBe(1);
    const jokers = handSvg("(JJJ 1z)");
    expect([timesIn(jokers, "J"), timesIn(jokers, "1z")]).toEqual([1, 1]);
  });
});

describe("a result", () => {
  test("of every example shows each tile once, and one as the winning tile", () => {
    for (const ruleset of rulesets) {
      for (const { example } of describeRuleset(ruleset).patterns) {
        const result = example && score(example, ruleset);
        const { reading } = (result?.valid ? result : result?.score) ?? {};
        if (!reading) continue;
        const svg = handSvg(throughJson(result));
        expect(tilesIn(svg)).toBe(reading.groups.flatMap(({ tiles }) => tiles).length + reading.bonus.length);
        expect([example, timesIn(svg, reading.winningTile, "winning")]).toEqual([example, 1]);
      }
    }
  });

  test("marks the winning tile in the group that it completed", () => {
    const won = hand("123m 345m 789s 11p [777z]", "3m");
    for (const entry of readings(won, riichi)) {
      const parts = nameOf(handSvg(entry)).split("; ");
      expect(parts.map((part) => part.includes("winning"))).toEqual(entry.reading.groups.map(({ winning }) => winning));
    }
  });

  test("turns a declared kong over, but not four alike on a card", () => {
    const svg = handSvg(score(hand("123m 456m 33z (9999m) [777z]", "3z"), hkos));
    expectSound(svg);
    expect(timesIn(svg, "9m")).toBe(2);
    for (const { example } of describeRuleset(american).patterns)
      expect(nameOf(handSvg(score(example, american)))).not.toContain("concealed kong");
  });

  test("of a win on flowers marks the flower", () => {
    const { example } = taiwaneseClub.patterns.find(({ id }) => id === "eight-flowers");
    expect(nameOf(handSvg(score(example, taiwaneseClub)))).toMatch(/bonus tiles: .*winning/);
  });

  test("lets none of its text into the picture", () => {
    const result = score(hand("123m 456m 789m 33z [777z]", "3z"), hkos);
    const odd = JSON.stringify(result, (key, value) => (/^(kind|name|ruleset|shape)$/.test(key) ? '"><b>' : value));
    expect(handSvg(JSON.parse(odd))).toBe(handSvg(result));
  });
});

test.each([
  [() => tileSvg("<b>"), "bad-notation"],
  [() => tileSvg("12m"), "bad-input"],
  [() => tileSvg(5), "bad-input"],
  [() => tileSvg("1m", { mark: "lost" }), "bad-input"],
  [() => tileSvg("1m", { size: 3 }), "bad-input"],
  [() => handSvg("1m", { locale: '"><b>' }), "bad-input"],
  [() => handSvg(), "bad-input"],
  [() => handSvg(""), "bad-input"],
  [() => handSvg({}), "bad-input"],
  [() => handSvg({ tiles: "1m", bonsu: "1f" }), "bad-input"],
  [() => handSvg("123x"), "bad-notation"],
  [() => handSvg("(1234m)"), "bad-meld"],
  [() => handSvg({ tiles: "1m [222m]", winningTile: "2m" }), "winning-tile-not-in-hand"],
  [() => handSvg(score(hand("1m", "1m"), hkos)), "bad-input"],
  [() => handSvg({ reading: { groups: [null], winningTile: "1m" } }), "bad-input"],
  [() => handSvg({ reading: { groups: [{ tiles: ["<b>"] }], winningTile: "1m" } }), "bad-notation"],
])("%s is refused as %s", (call, code) => {
  expect(thrownBy(call).code).toBe(code);
});
