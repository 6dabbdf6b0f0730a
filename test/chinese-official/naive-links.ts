// The fan that link sets, and the best legal selection of them, by trying every subset.

function subsetsOf(list) {
  return list.length === 0 ? [[]] : subsetsOf(list.slice(1)).flatMap((subset) => [subset, [list[0], ...subset]]);
}

/** The fan that exactly these sets make. */
function linksOf(sets, pair) {
  const kinds = new Set(sets.map(({ kind }) => kind));
  if (sets.length < 2 || kinds.size > 1) return [];
  const lowest = sets.map(({ tiles }) => tiles[0]).sort();
  const suits = new Set(lowest.map((tile) => tile[1]));
  const rises = lowest
    .slice(1)
    .map((tile, place) => tile[0] - lowest[place][0])
    .join("");
  const pure = (...wanted) => suits.size === 1 && wanted.includes(rises);
  const mixed = (wanted) => suits.size === sets.length && rises === wanted;
  const fives = pair[0] === "5" && pair[1] !== "z";
  const bothEnds = [...suits].every((suit) => lowest.includes(`1${suit}`) && lowest.includes(`7${suit}`));
  const holds = kinds.has("pung")
    ? {
        "four-pure-shifted-pungs": pure("111"),
        "pure-shifted-pungs": pure("11"),
        "triple-pung": mixed("00"),
        "mixed-shifted-pungs": mixed("11"),
        "double-pung": mixed("0"),
      }
    : {
        "pure-terminal-chows": pure("060") && fives && suits.has(pair[1]),
        "quadruple-chow": pure("000"),
        "four-pure-shifted-chows": pure("111", "222"),
        "pure-triple-chow": pure("00"),
        "pure-straight": pure("33"),
        "three-suited-terminal-chows": suits.size === 2 && bothEnds && fives && !suits.has(pair[1]),
        "pure-shifted-chows": pure("11", "22"),
        "mixed-straight": mixed("33"),
        "mixed-triple-chow": mixed("00"),
        "mixed-shifted-chows": mixed("11"),
        "pure-double-chow": pure("0"),
        "mixed-double-chow": mixed("0"),
        "short-straight": pure("3"),
        "two-terminal-chows": pure("6"),
      };
  return Object.keys(holds).filter((id) => holds[id]);
}

export function linkHits(groups) {
  const linkable = groups.filter(({ kind, tiles }) => ["chow", "pung"].includes(kind) && tiles[0][1] !== "z");
  const pair = groups.find(({ kind }) => kind === "pair")?.tiles[0];
  return subsetsOf(linkable).flatMap((sets) => linksOf(sets, pair).map((id) => ({ id, sets })));
}

function areConnected(from, to, hits) {
  const reached = new Set([from]);
  for (const set of reached)
    for (const { sets } of hits) if (sets.includes(set)) for (const next of sets) reached.add(next);
  return reached.has(to);
}

/** No loop and no repeat. */
function isLegal(selection) {
  return selection.every((hit) => {
    const others = selection.filter((other) => other !== hit);
    const loops = hit.sets.some((a) => hit.sets.some((b) => a !== b && areConnected(a, b, others)));
    return !loops && !others.some(({ id, sets }) => id === hit.id && sets.some((set) => hit.sets.includes(set)));
  });
}

export function legalSelections(hits) {
  return subsetsOf(hits).filter(isLegal);
}
