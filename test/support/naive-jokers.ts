// Jokers the slow way: every substitution in turn, each read as a hand of natural tiles. It shares no code with the engine.
//
// A `game` is { kinds, shapes, rows, ... }. A `deal` is { concealed, melds, bonus, winningTile, seat, from, events }, with
// tiles as ids, seats as numbers, and no `from` on a self-draw.

import { PLAYING_TILES } from "./random-hands.js";

export const isHonour = (tile) => tile[1] === "z";
export const countIn = (tiles, tile) => tiles.filter((each) => each === tile).length;
export const naturalsOf = (tiles) => tiles.filter((tile) => tile !== "J");
export const heldIn = ({ concealed, melds, bonus }) => [...concealed, ...melds.flatMap(({ tiles }) => tiles), ...bonus];
export const without = (tiles, tile) => tiles.toSpliced(tiles.indexOf(tile), 1);

const PLACES = new Map(PLAYING_TILES.map((tile, place) => [tile, place]));
const inOrder = (a, b) => PLACES.get(a) - PLACES.get(b);
const alike = (kind, tile, size) => ({ kind, tiles: Array(size).fill(tile) });
const single = (tile) => alike("single", tile, 1);
const CHOW_FROM = new Map(
  PLAYING_TILES.flatMap((tile, place) =>
    isHonour(tile) || tile[0] > 7 ? [] : [[tile, { kind: "chow", tiles: PLAYING_TILES.slice(place, place + 3) }]],
  ),
);

/** Undefined if the tiles are not all there. */
function takeOut(tiles, taken) {
  const left = [...tiles];
  for (const tile of taken) {
    const place = left.indexOf(tile);
    if (place < 0) return undefined;
    left.splice(place, 1);
  }
  return left;
}

/** Every choice of so many, with repeats and in no order. */
function* choices(list, count, first = 0) {
  if (count === 0) return yield [];
  for (let place = first; place < list.length; place++)
    for (const rest of choices(list, count - 1, place)) yield [list[place], ...rest];
}

/** Every way to use up sorted tiles in so many pairs and so many sets of these kinds. */
function splits(tiles, pairs, sets, chows) {
  if (tiles.length === 0) return [[]];
  const [first] = tiles;
  const groups = [
    pairs > 0 && tiles[1] === first && alike("pair", first, 2),
    sets > 0 && tiles[2] === first && alike("pung", first, 3),
    sets > 0 && chows && CHOW_FROM.get(first),
  ];
  return groups.flatMap((group) => {
    const left = group && takeOut(tiles, group.tiles);
    const isPair = Number(group?.kind === "pair");
    return left ? splits(left, pairs - isPair, sets - 1 + isPair, chows).map((rest) => [group, ...rest]) : [];
  });
}

const LAYOUTS = {
  standard: (tiles, melds) => splits(tiles, 1, 4 - melds.length, true),
  pairs(tiles, melds, { pungs = 0, fourAlike, melds: mayMeld }) {
    if (melds.length > (mayMeld ? pungs : 0) || melds.some(({ kind }) => kind === "chow")) return [];
    return splits(tiles, (14 - 3 * pungs) / 2, pungs - melds.length, false).filter(
      (groups) => fourAlike || new Set(groups.map((group) => group.tiles[0])).size === groups.length,
    );
  },
  singles(tiles, melds, { listed, sets = 0, melds: mayMeld }) {
    const rest = melds.length <= (mayMeld ? sets : 0) && takeOut(tiles, listed);
    return (rest ? listed : []).flatMap((twice) => {
      const left = takeOut(rest, [twice]);
      const singles = listed.map((tile) => (tile === twice ? alike("pair", tile, 2) : single(tile)));
      return left ? splits(left, 0, sets - melds.length, true).map((groups) => [...singles, ...groups]) : [];
    });
  },
};

/** Each way to read the melds' jokers. */
function meldChoices(melds, { kinds }) {
  if (melds.length === 0) return [[]];
  const [{ tiles, from }, ...others] = melds;
  const naturals = naturalsOf(tiles);
  const groups = naturals.every((tile) => tile === naturals[0])
    ? [alike(tiles.length === 4 ? "kong" : "pung", naturals[0], tiles.length)]
    : [...CHOW_FROM.values()].filter(
        (chow) => takeOut(chow.tiles, naturals) && chow.tiles.every((tile) => kinds.includes(tile)),
      );
  return groups.flatMap((group) =>
    meldChoices(others, { kinds }).map((rest) => [{ ...group, claimed: from !== undefined, from }, ...rest]),
  );
}

function hasFiveOfAnHonour(groups) {
  const tiles = groups.flatMap(({ kind, tiles }) => (kind === "single" ? [] : tiles));
  return tiles.some((tile) => isHonour(tile) && countIn(tiles, tile) > 4);
}

/** Every complete layout of the concealed tiles and melds, with the tiles that the concealed jokers stand for. */
function* completeLayouts(concealed, melds, game) {
  const naturals = naturalsOf(concealed);
  const waysToMeld = meldChoices(melds, game);
  for (const [shape, form] of Object.entries(game.shapes)) {
    const lacked = (form.listed ?? []).filter((tile) => !game.kinds.includes(tile));
    const isBuildable = ({ tiles }) => tiles.length < 3 || !tiles.some((tile) => lacked.includes(tile));
    for (const standIns of choices([...game.kinds, ...lacked], concealed.length - naturals.length)) {
      for (const groups of LAYOUTS[form.kind]([...naturals, ...standIns].sort(inOrder), waysToMeld[0], form)) {
        for (const read of waysToMeld) {
          if (groups.every(isBuildable) && !hasFiveOfAnHonour([...groups, ...read]))
            yield { shape, groups, melds: read, standIns };
        }
      }
    }
  }
}

/** Any choice of pungs, and the rest as singles. Each joker is in a pung, or else stands for nothing. */
function* incompleteLayouts(concealed, melds, game) {
  const naturals = naturalsOf(concealed);
  const pungChoices = (tiles, kinds) => {
    if (kinds.length === 0) return [tiles.map(single)];
    const pung = alike("pung", kinds[0], 3);
    const left = takeOut(tiles, pung.tiles);
    return [
      ...pungChoices(tiles, kinds.slice(1)),
      ...(left ? pungChoices(left, kinds).map((rest) => [pung, ...rest]) : []),
    ];
  };
  for (const choice of choices([...game.kinds, "J"], concealed.length - naturals.length)) {
    const tiles = [...naturals, ...choice];
    const standIns = naturalsOf(choice);
    if (standIns.some((tile) => countIn(tiles, tile) < 3)) continue;
    for (const groups of pungChoices(tiles, naturalsOf([...new Set(tiles)]))) {
      const inPungs = groups.flatMap(({ kind, tiles }) => (kind === "pung" ? tiles : []));
      const naturalsInPungs = takeOut(inPungs, standIns);
      for (const read of naturalsInPungs ? meldChoices(melds, game) : []) {
        if (!hasFiveOfAnHonour([...groups, ...read]))
          yield { shape: "incomplete", groups, melds: read, standIns, naturalsInPungs };
      }
    }
  }
}

function mayHold({ kind, tiles }, winningTile, { standIns, naturalsInPungs }) {
  if (naturalsInPungs && kind === "single") return tiles[0] === winningTile;
  if (winningTile === "J") return tiles.some((tile) => standIns.includes(tile));
  return tiles.includes(winningTile) && (naturalsInPungs ?? tiles).includes(winningTile);
}

/** The natural tiles that would complete a hand that is one short, and then the joker if it would. */
export function naiveWaits(deal, game) {
  const found = new Set();
  // The tile to come is tried as one more joker, and is a wait wherever that joker stands for it.
  for (const { standIns } of completeLayouts([...deal.concealed, "J"], deal.melds, game))
    for (const tile of [...standIns, "J"]) found.add(tile);
  return [...game.kinds, "J"].filter((tile) => found.has(tile) && countIn(heldIn(deal), tile) < 4);
}

/** What rows are tested on. */
function viewOf(deal, shape, groups, countWaits) {
  const pungs = groups.filter(({ kind }) => kind === "pung" || kind === "kong");
  const selfDrawn = deal.from === undefined;
  return {
    ...deal,
    shape,
    groups,
    selfDrawn,
    countWaits,
    tiles: naturalsOf(groups.flatMap(({ tiles }) => tiles)),
    jokers: countIn(heldIn(deal), "J"),
    pungs: pungs.map(({ tiles }) => tiles[0]),
    concealedPungs: pungs.filter(({ claimed, winning }) => !claimed && (selfDrawn || !winning)).length,
    chows: groups.filter(({ kind }) => kind === "chow").length,
    kongs: groups.filter(({ kind }) => kind === "kong").length,
    pair: shape === "standard" ? groups.find(({ kind }) => kind === "pair").tiles[0] : "",
    winning: groups.find(({ winning }) => winning),
  };
}

/** Undefined if no row makes the shape good. A row is [id, value, hits, { shape, replaces, multiplies }]. */
function tally(view, { rows, cap }) {
  const isIncomplete = view.shape === "incomplete";
  const held = rows
    .map(([id, value, hits, more = {}]) => {
      const isTested = more.shape === view.shape || (!isIncomplete && [undefined, "incomplete"].includes(more.shape));
      return {
        id,
        alone: value === "limit",
        points: isTested && hits(view) * (value === "limit" ? cap : value),
        ...more,
      };
    })
    .filter(({ points }) => points > 0);
  if (view.shape !== "standard" && !held.some(({ shape }) => shape === view.shape)) return undefined;
  const left = held.filter(({ id }) => !held.some(({ replaces }) => replaces === id));
  const alone = left.find((row) => row.alone);
  const scoring = alone ? [alone] : left;
  const uncapped = scoring.reduce((sum, { points }) => sum + points, 0);
  return {
    total: Math.min(cap, uncapped),
    uncapped,
    alone: alone !== undefined,
    multiplier: scoring.reduce((product, { multiplies = 1 }) => product * multiplies, 1),
    points: Object.fromEntries(scoring.map(({ id, points }) => [id, points])),
  };
}

/** Every reading with its tally, some of them more than once. */
export function naiveReadings(deal, game) {
  const { concealed, melds, winningTile } = deal;
  let waits: string[] | undefined;
  const countWaits = () => {
    waits ??= naturalsOf(naiveWaits({ ...deal, concealed: without(concealed, winningTile) }, game));
    return waits.length;
  };
  const layouts = [...completeLayouts(concealed, melds, game), ...incompleteLayouts(concealed, melds, game)];
  return layouts.flatMap((layout) =>
    layout.groups.flatMap((group, place) => {
      if (!mayHold(group, winningTile, layout)) return [];
      const groups = [...layout.groups.with(place, { ...group, winning: true }), ...layout.melds];
      const view = viewOf(deal, layout.shape, groups, countWaits);
      const tallied = tally(view, game);
      return tallied ? [{ ...view, melds: layout.melds, ...tallied }] : [];
    }),
  );
}

/** The liable seats, the latest first. A rule says of a fed set and the claimed melds before it whether it is triggered. */
export function naiveLiable(readings, { liability, shared }) {
  const [{ melds, from }] = readings;
  const claimed = melds.filter((meld) => meld.claimed);
  const triggers = (set, shown) => liability.some((rule) => rule(set, shown));
  const feeders = claimed.filter((meld, place) => triggers(meld, claimed.slice(0, place))).map((meld) => meld.from);
  const feedsWin = ({ shape, winning }) =>
    ["standard", "incomplete"].includes(shape) && winning.tiles.length === 3 && triggers(winning, claimed);
  if (from !== undefined && readings.some(feedsWin)) feeders.push(from);
  return [...new Set(feeders.reverse())].slice(0, shared ? 4 : 1);
}

/** Each seat's gain, where the discarder and each payer of a self-draw pay twice the rate, and the others once. */
export function naiveNet({ seat, from, total, multiplier }, liable, { players, rate, stake = 1 }) {
  const share = (payer) => (payer === seat || payer >= players ? 0 : from === undefined || payer === from ? 2 : 1);
  const owed = [0, 1, 2, 3].map((payer) => share(payer) * rate(total) * multiplier * stake);
  const whole = owed.reduce((sum, amount) => sum + amount);
  const part = (place) => (place < 0 ? 0 : Math.floor(whole / liable.length) + Number(place < whole % liable.length));
  return owed.map((amount, payer) =>
    payer === seat ? whole : 0 - (liable.length > 0 ? part(liable.indexOf(payer)) : amount),
  );
}
