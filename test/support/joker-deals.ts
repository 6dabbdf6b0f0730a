// Seeded hands with jokers for one of joker-games.ts: most of them complete, and the rest a tile or two away.

import { countIn, heldIn, isHonour, naturalsOf } from "./naive-jokers.js";
import { WINDS } from "./random-hands.js";

/** Narrow pools make fifth copies, limit hands and liability. */
const POOLS = [/./, /[pz]/, /p/, /[3-6]p/, /z/, /[567]z|[12]p/, /[1-4]z|9p/, /[19].|z/];

function randomGroups(random, game) {
  const narrowing = random.pick(POOLS);
  const pool = game.kinds.filter((tile) => narrowing.test(tile));
  const alike = (size, tile = random.pick(pool)) => Array(size).fill(tile);
  const set = () => {
    const tile = random.pick(pool);
    const chow = [0, 1, 2].map((step) => Number(tile[0]) + step + tile[1]);
    return !isHonour(tile) && chow.every((each) => game.kinds.includes(each)) && random.chance(0.7)
      ? chow
      : alike(3, tile);
  };
  const many = (count, make) => Array.from({ length: count }, () => make());
  const form = random.chance(0.7) ? game.shapes.standard : random.pick(Object.values(game.shapes));
  const { kind, pungs = 0, sets = 0, listed } = form;
  if (kind === "standard") return [...many(4, set), alike(2)];
  if (kind === "pairs") return [...many(pungs, () => alike(3)), ...many((14 - 3 * pungs) / 2, () => alike(2))];
  return [...many(sets, set), ...[...listed, random.pick(listed)].map((tile) => [tile])];
}

function tryDeal(random, game, mostJokers) {
  const seat = random.below(game.players);
  const otherSeat = () => (seat + 1 + random.below(game.players - 1)) % game.players;
  const [meldShare, jokerShare] = [random.pick([0, 0.4, 0.9]), random.pick([0.05, 0.15, 0.25])];
  const seen = [];
  const withJokers = (tiles) =>
    tiles.map((tile) => {
      if (!game.kinds.includes(tile) || countIn(seen, tile) === 4 || random.chance(jokerShare)) return "J";
      seen.push(tile);
      return tile;
    });
  const [loose, melds] = [[], []];
  for (const group of randomGroups(random, game)) {
    if (group.length < 3 || !random.chance(meldShare)) loose.push(...group);
    else if (group[0] === group[1] && random.chance(0.3))
      melds.push({ tiles: withJokers([...group, group[0]]), from: random.chance(0.5) ? otherSeat() : undefined });
    else {
      const left = (seat + game.players - 1) % game.players;
      melds.push({ tiles: withJokers(group), from: group[0] === group[1] ? otherSeat() : left });
    }
  }
  for (let strays = random.pick([0, 0, 0, 1, 2]); strays > 0; strays--)
    loose[random.below(loose.length)] = random.pick(game.kinds);
  const concealed = random.shuffle(withJokers(loose));
  const bonusShare = random.pick([0, 0.15, 0.15, 0.6]);
  const bonus = [...game.bonus, ...(game.setsJokersAside ? "JJ" : "")].filter(() => random.chance(bonusShare));
  const [winningTile] = concealed;
  const from = winningTile === "J" || random.chance(0.4) ? undefined : otherSeat();
  const event = random.pick([
    "last-tile",
    from === undefined ? bonus.length > 0 && "flower-replacement" : "robbing-kong",
  ]);
  const deal = {
    concealed,
    melds,
    bonus,
    winningTile,
    seat,
    from,
    events: event && random.chance(0.15) ? [event] : [],
  };
  const isPossible =
    countIn(heldIn(deal), "J") <= 4 &&
    countIn(concealed, "J") <= mostJokers &&
    melds.every(({ tiles }) => naturalsOf(tiles).length > 0) &&
    // The robbed player's pung has one natural tile at the least.
    !(event === "robbing-kong" && countIn(heldIn(deal), winningTile) === 4);
  return isPossible && deal;
}

/** `mostJokers` bounds those that are concealed, since each multiplies the naive reader's work. */
export function randomJokerDeal(random, game, mostJokers = 4) {
  return tryDeal(random, game, mostJokers) || randomJokerDeal(random, game, mostJokers);
}

export function writeDeal({ concealed, melds, bonus, winningTile, seat, from, events }) {
  const written = melds.map((meld) =>
    meld.from === undefined ? `(${meld.tiles.join(" ")})` : `[${meld.tiles.join(" ")}@${WINDS[meld.from]}]`,
  );
  const tiles = [...concealed, ...written].join(" ");
  return { tiles, winningTile, from: WINDS[from] ?? "wall", seat: WINDS[seat], round: "east", bonus, events };
}
