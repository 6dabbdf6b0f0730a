// Every way to lay out some concealed tiles, found plainly. A tile is text such as "5m".

const ORPHANS = "1m 9m 1p 9p 1s 9s 1z 2z 3z 4z 5z 6z 7z".split(" ");

/** The six knits, each as its three groups. */
export const KNITS = ["mps", "msp", "pms", "psm", "smp", "spm"].map((suits) =>
  ["147", "258", "369"].map((numbers, place) => [...numbers].map((number) => number + suits[place])),
);

export const copiesOf = (tile, tiles) => tiles.filter((other) => other === tile).length;

/** Undefined if some are missing. */
export function without(tiles, taken) {
  const left = [...tiles];
  for (const tile of taken) {
    if (!left.includes(tile)) return undefined;
    left.splice(left.indexOf(tile), 1);
  }
  return left;
}

/** Sets and exactly one pair. The tiles are sorted, so the first is the lowest of its group. */
function setsAndPair(tiles, hasPair = false) {
  if (tiles.length === 0) return hasPair ? [[]] : [];
  const [first] = tiles;
  const groups = [{ kind: "pung", tiles: [first, first, first] }];
  if (!hasPair) groups.push({ kind: "pair", tiles: [first, first] });
  if (first[1] !== "z")
    groups.push({ kind: "chow", tiles: [0, 1, 2].map((step) => Number(first[0]) + step + first[1]) });
  return groups.flatMap((group) => {
    const rest = without(tiles, group.tiles);
    return rest ? setsAndPair(rest, hasPair || group.kind === "pair").map((others) => [group, ...others]) : [];
  });
}

export function layouts(concealed) {
  const tiles = concealed.toSorted();
  const kinds = [...new Set(tiles)];
  const found = setsAndPair(tiles).map((groups) => ({ shape: "standard", groups }));
  for (const knit of KNITS.filter((groups) => groups.every((group) => group.every((tile) => tiles.includes(tile))))) {
    const rest = without(tiles, knit.flat());
    const knitted = knit.map((group) => ({ kind: "knitted", tiles: group }));
    for (const groups of setsAndPair(rest)) found.push({ shape: "knitted-straight", groups: [...knitted, ...groups] });
  }
  if (tiles.length < 14) return found;
  if (kinds.every((tile) => copiesOf(tile, tiles) % 2 === 0)) {
    const pairs = tiles.filter((_, place) => place % 2).map((tile) => ({ kind: "pair", tiles: [tile, tile] }));
    found.push({ shape: "seven-pairs", groups: pairs });
  }
  const singles = tiles.map((tile) => ({ kind: "single", tiles: [tile] }));
  if (kinds.length === 13 && kinds.every((tile) => ORPHANS.includes(tile)))
    found.push({ shape: "thirteen-orphans", groups: singles });
  if (kinds.length === 14 && KNITS.some((knit) => kinds.every((tile) => tile[1] === "z" || knit.flat().includes(tile))))
    found.push({ shape: "honours-and-knitted", groups: singles });
  return found;
}
