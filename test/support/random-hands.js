// Seeded complete hands, for the property tests and the benchmark. Plain JavaScript, so that Node runs it as it is.

export const WINDS = ["east", "south", "west", "north"];
export const PLAYING_TILES = [..."mpsz"].flatMap((suit) =>
  [..."123456789".slice(0, suit === "z" ? 7 : 9)].map((digit) => digit + suit),
);

/** Park and Miller's generator. */
export function seeded(seed) {
  let state = (Math.abs(seed) % 2147483646) + 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  // The first numbers from a small seed are small.
  for (let skipped = 0; skipped < 3; skipped++) next();
  const below = (count) => Math.floor(next() * count);
  return {
    below,
    chance: (share) => next() < share,
    pick: (list) => list[below(list.length)],
    shuffle: (list) =>
      list
        .map((item) => [next(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}

export function writeTiles(tiles) {
  const order = (tile) => PLAYING_TILES.indexOf(tile);
  return tiles
    .toSorted((a, b) => order(a) - order(b))
    .join("")
    .replace(/([mpsz])(?=\d\1)/g, "");
}

function randomGroup(random, pool, size, mayBeChow = true) {
  const tile = random.pick(pool);
  const [digit, suit] = tile;
  const isChow = mayBeChow && size === 3 && suit !== "z" && digit <= 7 && random.chance(0.8);
  return Array.from({ length: size }, (_, step) => (isChow ? `${Number(digit) + step}${suit}` : tile));
}

/** Sets and a pair from the pool, with no fifth copy of a tile. */
export function randomDeal(
  random,
  { sets, pool = PLAYING_TILES, melds = 0, kongShare = 0, selfDrawn, players = 4, claimsChows = true, lacks = [] },
) {
  for (;;) {
    const groups = Array.from({ length: sets }, (_, place) =>
      randomGroup(random, pool, place < melds && random.chance(kongShare) ? 4 : 3, claimsChows || place >= melds),
    );
    groups.push(randomGroup(random, pool, 2));
    const tiles = groups.flat();
    if (tiles.some((tile) => lacks.includes(tile) || tiles.filter((other) => other === tile).length > 4)) continue;
    const seat = random.below(players);
    const otherSeat = () => (seat + 1 + random.below(players - 1)) % players;
    const concealed = groups.slice(melds).flat();
    return {
      concealed,
      melds: groups
        .slice(0, melds)
        .map((meld) => ({ tiles: meld, from: meld[0] === meld[1] ? otherSeat() : (seat + players - 1) % players })),
      winningTile: random.pick(concealed),
      seat,
      round: random.below(4),
      from: selfDrawn ? undefined : otherSeat(),
    };
  }
}

export function toHand({ concealed, melds, winningTile, seat, round, from }) {
  return {
    tiles: [writeTiles(concealed), ...melds.map((meld) => `[${writeTiles(meld.tiles)}@${WINDS[meld.from]}]`)].join(" "),
    winningTile,
    from: WINDS[from] ?? "wall",
    seat: WINDS[seat],
    round: WINDS[round],
  };
}

export function withoutWinningTile(deal) {
  return { ...deal, concealed: deal.concealed.toSpliced(deal.concealed.indexOf(deal.winningTile), 1) };
}

/** What a ruleset's hands may not have, as options of `randomDeal`. */
export function limitsOf(ruleset, inSet) {
  return {
    players: ruleset.play?.players,
    claimsChows: !ruleset.impossible?.["claimed-chow"],
    lacks: PLAYING_TILES.filter((tile) => !inSet[tile]),
  };
}
