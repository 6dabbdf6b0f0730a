import fc from "fast-check";
import { expect, test } from "vitest";
import { american } from "../../rulesets/index.js";
import { rulesOf } from "../../src/compile/rules-of.js";
import { parseTiles, readings, score } from "../../src/index.js";
import { sampleHand } from "../../src/report/sample-hand.js";
import { pieceSize, pieceTile } from "../../src/shapes/card/expand.js";
import { tileId } from "../../src/tiles/tile.js";
import { SEEDED } from "../support/arbitraries.js";
import { naiveMatch, without } from "../support/naive.js";
import { PLAYING_TILES, seeded } from "../support/random-hands.js";

const {
  card,
  supply: { copies },
} = rulesOf(american);
const concreteHands = card.targets.map(({ pieces, line, concealed }) => ({
  id: card.lines[line].id,
  concealed,
  groups: pieces.map((piece) => ({ tile: tileId(pieceTile(piece)), size: pieceSize(piece) })),
  sample: sampleHand(pieces, copies),
}));
const linesOf = (hand) => [...new Set(readings(hand, american).map(({ patterns }) => patterns[0].id))].sort();

test("every concrete hand of every line wins", () => {
  expect(concreteHands.length).toBeGreaterThan(1000);
  for (const { id, sample } of concreteHands) expect(score(sample, american).patterns[0].id).toBe(id);
});

test("it still wins as each concealed tile of a set is swapped for a joker, while jokers last", () => {
  for (const { id, groups, sample } of concreteHands) {
    let tiles = parseTiles(sample.tiles);
    const naturalsInSets = without(
      tiles.filter((tile) => tile !== "J"),
      groups.flatMap(({ tile, size }) => (size < 3 ? Array(size).fill(tile) : [])),
    );
    for (const tile of naturalsInSets.slice(0, 8 - tiles.filter((each) => each === "J").length)) {
      tiles = [...without(tiles, [tile]), "J"];
      expect(linesOf({ ...sample, tiles, winningTile: "J" })).toContain(id);
    }
  }
});

/** A concrete hand with jokers and exposures at random, some of them where the rules do not allow them. */
const nearHands = fc.integer().map((seed) => {
  const random = seeded(seed);
  const concealed = [];
  const exposures = [];
  for (const { tile, size } of random.pick(concreteHands).groups) {
    const tiles = Array.from({ length: size }, () => (random.chance(size >= 3 ? 0.3 : 0.04) ? "J" : tile));
    const exposed =
      size >= 3 && random.chance(0.3) ? tiles.splice(0, size > 3 && random.chance(0.15) ? size - 1 : size) : [];
    if (exposed.length > 0) exposures.push(exposed);
    concealed.push(...tiles);
  }
  if (random.chance(0.15)) concealed[0] = random.pick(PLAYING_TILES);
  const hand = {
    tiles: concealed,
    melds: exposures.map((tiles) => ({ tiles })),
    winningTile: random.pick(concealed),
    from: "wall",
    seat: "south",
  };
  return { hand, concealed, exposures };
});

test("the matcher agrees with brute force, conserves the tiles, and puts no joker in a single or a pair", () => {
  let wins = 0;
  const property = fc.property(nearHands, ({ hand, concealed, exposures }) => {
    const result = score(hand, american);
    fc.pre(result.valid || result.reason.code === "not-a-winning-hand");
    const matches = concreteHands.filter(
      (each) => !(each.concealed && exposures.length > 0) && naiveMatch(each.groups, concealed, exposures),
    );
    expect(linesOf(hand)).toEqual([...new Set(matches.map(({ id }) => id))].sort());
    wins += Number(result.valid);
    for (const { reading } of readings(hand, american)) {
      expect(reading.groups.flatMap(({ tiles }) => tiles).sort()).toEqual([...concealed, ...exposures.flat()].sort());
      expect(reading.groups.filter(({ tiles }) => tiles.length < 3 && tiles.includes("J"))).toEqual([]);
    }
    if (!result.valid) expect(result.reason).toMatchObject({ nearest: expect.any(String), lacks: expect.any(Array) });
  });
  fc.assert(property, SEEDED);
  expect(wins).toBeGreaterThan(50);
  expect(wins).toBeLessThan(SEEDED.numRuns - 30);
});
