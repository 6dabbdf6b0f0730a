// Slow and obvious versions of the engine's searches, on tile ids.

import { PLAYING_TILES } from "./random-hands.js";

/** The tiles without these, or undefined if one is missing. */
export function without(tiles: string[], taken: string[]) {
  const left = [...tiles];
  for (const tile of taken) {
    if (!left.includes(tile)) return undefined;
    left.splice(left.indexOf(tile), 1);
  }
  return left;
}

export const writeSplit = (groups: string[][]) =>
  groups
    .map((group) => group.join(""))
    .sort()
    .join(" ");

/** Tries every group that holds the lowest tile, and drops the splits that come up twice. */
export function naiveSplits(tiles: string[]) {
  const search = (left, groups) => {
    if (left.length === 0) return groups.filter(({ length }) => length === 2).length === 1 ? [writeSplit(groups)] : [];
    const tile = PLAYING_TILES.find((each) => left.includes(each));
    const [digit, suit] = tile;
    const chow = suit === "z" ? [] : [[0, 1, 2].map((step) => `${Number(digit) + step}${suit}`)];
    return [[tile, tile], [tile, tile, tile], ...chow].flatMap((group) => {
      const rest = without(left, group);
      return rest ? search(rest, [...groups, group]) : [];
    });
  };
  return [...new Set(search(tiles, []))].sort();
}

/** Whether the tiles can be dealt into these groups, trying every number of jokers in every set. */
export function naiveMatch(groups: { tile: string; size: number }[], concealed: string[], exposures: string[][]) {
  if (groups.length === 0) return concealed.length === 0 && exposures.length === 0;
  const [{ tile, size }, ...rest] = groups;
  const asExposure = exposures.some(
    (exposure, place) =>
      exposure.length === size && exposure.includes(tile) && naiveMatch(rest, concealed, exposures.toSpliced(place, 1)),
  );
  const jokerCounts = Array.from({ length: size >= 3 ? size + 1 : 1 }, (_, jokers) => jokers);
  return (
    asExposure ||
    jokerCounts.some((jokers) => {
      const left = without(concealed, [...Array(size - jokers).fill(tile), ...Array(jokers).fill("J")]);
      return left !== undefined && naiveMatch(rest, left, exposures);
    })
  );
}
