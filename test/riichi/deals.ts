// Seeded Riichi wins that could happen at a table, weighted toward kongs, dora and the rare yaku.

import { PLAYING_TILES, WINDS } from "../support/random-hands.js";

const tilesOf = (text) => text.split(" ").flatMap((run) => [...run.slice(0, -1)].map((digit) => digit + run.at(-1)));
const inSuits = (digits, suits = "mps") => [...suits].flatMap((suit) => tilesOf(digits + suit));
const HONOURS = tilesOf("1234567z");
const ENDS = [...inSuits("19"), ...HONOURS];

/** What a hand's pungs and pair may be made of, and where its chows may start. */
function pickTheme(random) {
  const suit = random.pick("mps");
  const number = String(1 + random.below(7));
  const any = { alike: PLAYING_TILES, starts: inSuits("1234567") };
  return random.pick([
    any,
    any,
    any,
    { alike: inSuits("123456789", suit), starts: inSuits("1234567", suit) },
    { alike: inSuits("123456789", suit), starts: inSuits("1234567", suit) },
    { alike: [...inSuits("123456789", suit), ...HONOURS], starts: inSuits("147", suit) },
    { alike: inSuits("2345678"), starts: inSuits("23456") },
    { alike: ENDS, starts: inSuits("17") },
    { alike: inSuits("19"), starts: inSuits("17") },
    { alike: [...inSuits(number), ...inSuits("89")], starts: inSuits(number) },
    { alike: [...tilesOf("567z"), ...inSuits("58", suit)], starts: inSuits("35") },
    { alike: tilesOf("1234z 5m"), starts: inSuits("35") },
    { alike: HONOURS, starts: inSuits("4") },
    { alike: tilesOf("23468s 6z"), starts: ["2s"] },
  ]);
}

const copies = (tile, count) => Array(count).fill(tile);
const countIn = (tiles, tile) => tiles.filter((other) => other === tile).length;

function pickGroups(random, seat) {
  const { alike, starts } = pickTheme(random);
  const shape = random.below(50);
  if (shape === 0) return { concealed: [...ENDS, random.pick(ENDS)], melds: [] };
  if (shape === 1) {
    const gates = inSuits("1112345678999", random.pick("mps"));
    return { concealed: [...gates, random.pick(gates)], melds: [] };
  }
  if (shape < 7 && alike.length >= 7) {
    const kinds = random.shuffle(alike).slice(0, 7);
    return { concealed: [...kinds, ...kinds], melds: [] };
  }
  const chowShare = random.pick([0, 0.5, 0.8, 1]);
  const meldShare = random.pick([0, 0, 0.3, 0.9]);
  const kongShare = random.pick([0, 0.3, 0.9]);
  const concealed = copies(random.pick(alike), 2);
  const melds = [];
  for (let set = 0; set < 4; set++) {
    const isChow = random.chance(chowShare);
    const [digit, suit] = random.pick(isChow ? starts : alike);
    const tiles = [0, 1, 2].map((step) => `${Number(digit) + (isChow ? step : 0)}${suit}`);
    const claimed = random.chance(meldShare);
    const from = claimed ? (seat + (isChow ? 3 : 1 + random.below(3))) % 4 : undefined;
    if (!isChow && random.chance(kongShare))
      melds.push({ tiles: [...tiles, tiles[0]], from, added: claimed && random.chance(0.4) });
    else if (claimed) melds.push({ tiles, from });
    else concealed.push(...tiles);
  }
  return { concealed, melds };
}

function pickEvents(random, { concealed, melds, winningTile, from }) {
  const selfDrawn = from === undefined;
  if (melds.length === 0 && selfDrawn && random.chance(0.04)) return ["first-turn"];
  const held = [...concealed, ...melds.flatMap(({ tiles }) => tiles)];
  const endings = ["last-tile"];
  if (selfDrawn && melds.some(({ tiles }) => tiles.length === 4)) endings.push("kong-replacement");
  if (!selfDrawn && countIn(held, winningTile) === 1) endings.push("robbing-kong");
  const ending = random.chance(0.25) ? [random.pick(endings)] : [];
  if (melds.some((meld) => meld.from !== undefined) || random.chance(0.4)) return ending;
  const ready = random.chance(0.15) ? "first-turn-ready" : "declared-ready";
  const isLate = melds.length > 0 || ending[0] === "last-tile";
  const mayShoot = ending[0] !== "kong-replacement" && !(ready === "first-turn-ready" && isLate);
  return [...ending, ready, ...(mayShoot && random.chance(0.3) ? ["one-shot"] : [])];
}

/** Makes at most one five of each suit red, among these lists of tiles. */
function paintFives(random, lists) {
  for (const suit of "mps") {
    const fives = lists.flatMap((list) => list.flatMap((tile, place) => (tile === `5${suit}` ? [[list, place]] : [])));
    if (!random.chance(fives.length / 4)) continue;
    const [list, place] = random.pick(fives);
    list[place] = `0${suit}`;
  }
}

/** Seats are numbers from east, and `from` is undefined for the wall or a concealed kong. */
export function randomWin(random) {
  const seat = random.below(4);
  const { concealed, melds } = pickGroups(random, seat);
  const held = [...concealed, ...melds.flatMap(({ tiles }) => tiles)];
  if (held.some((tile) => countIn(held, tile) > 4)) return randomWin(random);
  const winningPlace = random.below(concealed.length);
  const from = random.chance(0.5) ? undefined : (seat + 1 + random.below(3)) % 4;
  const events = pickEvents(random, { concealed, melds, winningTile: concealed[winningPlace], from });
  const wall = random.shuffle(PLAYING_TILES.flatMap((tile) => copies(tile, 4 - countIn(held, tile))));
  const turned = Math.min(5, 1 + melds.filter(({ tiles }) => tiles.length === 4).length + random.below(2));
  const indicators = wall.splice(0, turned);
  const hiddenIndicators = events.some((event) => event.endsWith("ready")) ? wall.splice(0, turned) : [];
  paintFives(random, [concealed, ...melds.map(({ tiles }) => tiles), indicators, hiddenIndicators]);
  const [winningTile] = concealed.splice(winningPlace, 1);
  const [round, counters, deposits] = [random.below(4), random.pick([0, 0, 1, 5]), random.below(3)];
  const situation = { seat, from, round, events, indicators, hiddenIndicators, counters, deposits };
  return { waiting: concealed, winningTile, melds, ...situation };
}

export function toHand({ waiting, melds, seat, from, round, ...rest }) {
  const toMeld = ({ tiles, from: feeder, added }) =>
    feeder === undefined
      ? { tiles, kong: "concealed" }
      : { tiles, from: WINDS[feeder], ...(added && { kong: "added" }) };
  return {
    ...rest,
    tiles: [...waiting, rest.winningTile],
    melds: melds.map(toMeld),
    seat: WINDS[seat],
    from: WINDS[from] ?? "wall",
    round: WINDS[round],
  };
}
