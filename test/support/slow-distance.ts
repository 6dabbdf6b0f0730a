// The distance of a hand, by trying complete hands one after another. It shares no search with the library.
// A hand here is `{ loose, melds, spare }`: tile ids, lists of them, and the number of jokers set aside.

import { rulesOf } from "../../src/compile/rules-of.js";
import type { Shape } from "../../src/index.js";
import { pieceSize, pieceTile } from "../../src/shapes/card/expand.js";
import { TILE_IDS } from "../../src/tiles/tile.js";
import { compileKinds } from "../../src/tiles/tile-kinds.js";

const indexOf = (id) => TILE_IDS.indexOf(id);
const JOKER = indexOf("J");
const COLOURINGS = ["mps", "msp", "pms", "psm", "smp", "spm"];

const kindsOf = (kinds) => compileKinds(kinds).ever.list();
const times = (count, item) => Array(count).fill(item);
const lettered = (word, suits) =>
  [...word.slice(0, -1)].map((digit) => indexOf(digit + suits["abc".indexOf(word.at(-1))]));
const isPung = (meld) => new Set(meld.filter((id) => id !== "J")).size === 1;

function tally(ids) {
  const counts = times(JOKER + 1, 0);
  for (const id of ids) counts[indexOf(id)]++;
  return counts;
}

export function copiesOf({ tiles, card }) {
  const absent = kindsOf(tiles?.without);
  const copies = Array.from({ length: JOKER + 1 }, (_, tile) => (tile < 34 && !absent.includes(tile) ? 4 : 0));
  return copies.with(indexOf("F"), card?.flowers ?? 0).with(JOKER, card?.jokers ?? tiles?.jokers ?? 0);
}

/**
 * The plans of the complete hands that can have these melds. A plan is parts, each so many groups from a list, and a
 * test of all the groups together. With `doubled`, one of the singles is there twice.
 */
export function listPlans(ruleset, melds) {
  const { handSize, shapes = {}, patterns } = ruleset;
  const copies = copiesOf(ruleset);
  const tiles = [...copies.keys()].filter((tile) => tile < 34 && copies[tile] > 0);
  const pairs = tiles.map((tile) => times(2, tile));
  const pungs = tiles.map((tile) => times(3, tile));
  const chows = tiles.filter((tile) => tile < 27 && tile % 9 < 7).map((tile) => [tile, tile + 1, tile + 2]);
  const sets = [...pungs, ...chows.filter((chow) => chow.every((tile) => copies[tile] > 0))];
  const setsAndPair = (size) => [
    { from: sets, count: (size - 2) / 3 - melds.length, isSet: true },
    { from: pairs, count: 1 },
  ];
  const plansOf = {
    pairs(shape) {
      if (melds.length > 0 && !(shape.melds && melds.every(isPung))) return [];
      const parts = [
        { from: pungs, count: (shape.pungs ?? 0) - melds.length, isSet: true },
        { from: pairs, count: (handSize - 3 * (shape.pungs ?? 0)) / 2, differ: !shape.fourAlike },
      ];
      return [{ parts, holds: (groups) => shape.fourAlike || new Set(groups.flat()).size === groups.length }];
    },
    singles(shape) {
      if (melds.length > 0 && !shape.melds) return [];
      return (shape.singles.some((entry) => entry.lettered) ? COLOURINGS : ["mps"]).map((suits) => {
        const quotas = shape.singles.map(({ of, lettered: words = [], count, apart }) => {
          const kinds = new Set([...kindsOf(of), ...words.flatMap((word) => lettered(word, suits))]);
          const from = [...kinds].sort((a, b) => a - b).map((tile) => [tile]);
          return { from, count: count ?? kinds.size, differ: true, apart };
        });
        const parts = [...quotas, { from: sets, count: (shape.sets ?? 0) - melds.length, isSet: true }];
        return { parts, doubled: shape.pair !== false };
      });
    },
    knitted: (shape) =>
      COLOURINGS.map((suits) => shape.groups.flatMap((word) => lettered(word, suits)))
        .filter((knit) => knit.every((tile) => copies[tile] > 0))
        .map((knit) => ({ parts: [{ from: [knit], count: 1 }, ...setsAndPair(handSize - knit.length)] })),
    bonus: () => [],
    any: () => [],
  };
  const special = Object.entries<Shape>(shapes)
    .filter(([id]) => patterns.some(({ shape, off }) => shape === id && !off))
    .flatMap(([, shape]) => plansOf[shape.kind](shape));
  return [{ parts: setsAndPair(handSize) }, ...special].filter(({ parts }) => parts.every(({ count }) => count >= 0));
}

/** Visits each hand of a plan in which the naturals held leave at most so many places open. */
function visitHands({ parts, holds = () => true, doubled }, held, mostOpen, visit) {
  const groups = [];
  const counts = times(JOKER + 1, 0);
  const withGroup = (group, open, go) => {
    let more = 0;
    for (const tile of group) if (++counts[tile] > held[tile]) more++;
    groups.push(group);
    if (open + more <= mostOpen) go(open + more);
    groups.pop();
    for (const tile of group) counts[tile]--;
  };
  const finish = (open) => {
    if (!doubled) return holds(groups) && visit(groups, counts, open);
    for (const single of groups.filter(({ length }) => length === 1)) {
      const paired = groups.map((group) => (group === single ? [...single, ...single] : group));
      withGroup(single, open, (now) => visit(paired, counts, now));
    }
  };
  const choose = (part, chosen, first, open) => {
    if (part === parts.length) return finish(open);
    const { from, count, differ, apart = 0 } = parts[part];
    if (chosen === count) return choose(part + 1, 0, 0, open);
    const last = chosen > 0 ? groups.at(-1)[0] : -9;
    for (let place = first; place < from.length - (differ ? count - chosen - 1 : 0); place++) {
      const tile = from[place][0];
      if (apart > 0 && tile < 27 && Math.floor(tile / 9) === Math.floor(last / 9) && tile - last < apart) continue;
      withGroup(from[place], open, (now) => choose(part, chosen + 1, differ ? place + 1 : place, now));
    }
  };
  choose(0, 0, 0, 0);
}

function slowInSets({ loose, melds, spare }, ruleset) {
  const held = tally(loose);
  const melded = tally(melds.flat());
  const room = copiesOf(ruleset).map((copies, tile) => copies - melded[tile] - (tile === JOKER ? spare : 0));
  const stoodFor = melds.flatMap((meld) => times(meld.length, indexOf(meld.find((id) => id !== "J"))));
  const hasFiveHonours = (groups) => {
    const honours = [...groups.filter(({ length }) => length > 1).flat(), ...stoodFor].filter((tile) => tile >= 27);
    return honours.some((tile) => honours.filter((other) => other === tile).length > 4);
  };
  const holdsVoidSuit = (groups) =>
    ruleset.tiles?.voidSuit && new Set([...groups.flat(), ...stoodFor].map((tile) => Math.floor(tile / 9))).size === 3;
  const plans = hasFiveHonours([]) || holdsVoidSuit([]) ? [] : listPlans(ruleset, melds);
  for (let away = 0; away <= ruleset.handSize; away++) {
    const wanted = new Set();
    let isFound = false;
    for (const plan of plans) {
      visitHands(plan, held, away + held[JOKER], (groups, counts) => {
        const fifths = counts.reduce((sum, count, tile) => sum + Math.max(0, count - room[tile]), 0);
        if (fifths > room[JOKER] || hasFiveHonours(groups) || holdsVoidSuit(groups)) return;
        isFound = true;
        for (let tile = 0; tile < JOKER; tile++) if (counts[tile] > held[tile]) wanted.add(tile);
      });
    }
    if (isFound) return { away, helps: [...wanted, JOKER].filter((tile) => held[tile] < room[tile]) };
  }
  return { away: null, helps: [] };
}

/** Visits each way to put jokers in the sets of each concrete hand that the exposures allow, with the tiles lacking. */
function visitCard({ loose, melds }, ruleset, visible, visit) {
  const held = tally(loose);
  const melded = tally(melds.flat());
  const seen = tally(visible);
  const room = copiesOf(ruleset).map((copies, tile) => copies - melded[tile]);
  for (const { pieces, line, concealed } of rulesOf(ruleset).card.targets) {
    const groups = pieces.map((piece) => ({ tile: pieceTile(piece), size: pieceSize(piece) }));
    const isAllowed = melds.every((meld) => {
      const place = groups.findIndex(({ tile, size }) => size === meld.length && meld.includes(TILE_IDS[tile]));
      return place >= 0 && groups.splice(place, 1);
    });
    if (!isAllowed || (concealed && melds.length > 0)) continue;
    const counts = times(JOKER + 1, 0);
    for (const { tile, size } of groups) if (size < 3) counts[tile] += size;
    if (counts.some((count, tile) => count > room[tile] - seen[tile])) continue;
    const sets = groups.filter(({ size }) => size >= 3);
    const kinds = [...new Set([...groups.map(({ tile }) => tile), JOKER])];
    const fill = (place) => {
      if (place === sets.length) {
        if (kinds.some((tile) => counts[tile] > room[tile])) return;
        const wanted = kinds.filter((tile) => counts[tile] > held[tile]);
        const away = wanted.reduce((sum, tile) => sum + counts[tile] - held[tile], 0);
        return visit(line, away, wanted);
      }
      const { tile, size } = sets[place];
      for (let jokers = 0; jokers <= size; jokers++) {
        counts[tile] += size - jokers;
        counts[JOKER] += jokers;
        fill(place + 1);
        counts[tile] -= size - jokers;
        counts[JOKER] -= jokers;
      }
    };
    fill(0);
  }
}

function slowOnCard(hand, ruleset) {
  let best = { away: null, helps: [] };
  visitCard(hand, ruleset, [], (_, away, wanted) => {
    if (best.away === null || away < best.away) best = { away, helps: [] };
    if (away === best.away) best.helps.push(...wanted);
  });
  return best;
}

/** `helps` is the tiles that some nearest complete hand lacks, as ids. */
export function slowDistance(hand, ruleset) {
  const { away, helps } = (ruleset.card ? slowOnCard : slowInSets)(hand, ruleset);
  return { away, helps: [...new Set<number>(helps)].sort((a, b) => a - b).map((tile) => TILE_IDS[tile]) };
}

export function slowClosest(hand, ruleset, visible) {
  const lines = ruleset.patterns.filter(({ line, off }) => line && !off).map(({ id, value }) => ({ line: id, value }));
  visitCard(hand, ruleset, visible, (line, away) => {
    lines[line].away = Math.min(away, lines[line].away ?? Infinity);
  });
  return lines.filter(({ away }) => away !== undefined).sort((a, b) => a.away - b.away || b.value - a.value);
}
