// The manual's pictures, which are drawn from the rulesets' own examples.

import { describeRuleset, type Ruleset, score, TILES } from "mahjong-scoring";
import { handSvg } from "mahjong-scoring/pictures";
import { hkos } from "mahjong-scoring/rulesets";

/** The text of each picture that a page has asked for, by its file's name in docs/pictures. */
const drawn = new Map<string, string>();

/** Rulesets that draw a shape alike share one file. */
function fileFor(shape: string, ruleset: Ruleset, svg: string): string {
  const same = [...drawn].find(([, text]) => text === svg)?.[0];
  const name = same ?? (drawn.has(`${shape}.svg`) ? `${shape}-${ruleset.id}.svg` : `${shape}.svg`);
  drawn.set(name, svg);
  return name;
}

/** One example of each shape that is not sets and a pair, or one line of a card. */
export function showShapes(ruleset: Ruleset): string[] {
  const seen = new Set(["standard"]);
  return describeRuleset(ruleset).patterns.flatMap(({ id, name, example, on }) => {
    const result = on && example ? score(example, ruleset) : undefined;
    if (!result?.valid || seen.has(result.reading.shape)) return [];
    const { reading, patterns } = result;
    // A win that needs no complete hand, as on flowers, has no shape to show.
    if (ruleset.shapes?.[reading.shape]?.kind === "any" || reading.bonus.includes(reading.winningTile)) return [];
    if (!patterns.some((each) => each.id === id)) return [];
    seen.add(reading.shape);
    return `${name}:\n\n![An example of ${name}](../pictures/${fileFor(reading.shape, ruleset, handSvg(reading))})`;
  });
}

/** Each picture's path and text. Call it after the pages are written. */
export function listPictures(): [path: string, text: string][] {
  const first = {
    tiles: "123m 456m 789m 33z [777z]",
    winningTile: "3z",
    from: "west",
    seat: "south",
    bonus: "1f",
  } as const;
  const others = {
    "first-hand.svg": handSvg(score(first, hkos)),
    "melds.svg": handSvg({ tiles: "123m 406p 11z (5555s) [777z]", winningTile: "1z", bonus: "6f 1a" }),
    "bonus-tiles.svg": handSvg(TILES.slice(TILES.indexOf("1f"))),
  };
  return [...drawn, ...Object.entries(others)].map(([name, svg]) => [`docs/pictures/${name}`, `${svg}\n`]);
}
