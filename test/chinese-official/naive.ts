// A second scorer for Chinese Official, in plain slow code. It shares nothing with the engine or the ruleset's data.

import { PLAYING_TILES } from "../support/random-hands.js";
import { legalSelections, linkHits } from "./naive-links.js";
import { copiesOf, KNITS, layouts, without } from "./naive-shapes.js";
import { tableOf } from "./naive-table.js";

const PLAYED_THROUGH = {
  "seven-pairs": ["seven-pairs", "seven-shifted-pairs"],
  "thirteen-orphans": ["thirteen-orphans"],
  "knitted-straight": ["knitted-straight"],
  "honours-and-knitted": ["lesser-honours-and-knitted", "greater-honours-and-knitted"],
};

const isHonour = (tile) => tile[1] === "z";
const isWind = (tile) => isHonour(tile) && tile[0] <= 4;
const isDragon = (tile) => isHonour(tile) && tile[0] >= 5;
const isTerminal = (tile) => !isHonour(tile) && "19".includes(tile[0]);
const isEnd = (tile) => isHonour(tile) || isTerminal(tile);
const allTilesOf = ({ concealed, melds }) => [...concealed, ...melds.flatMap(({ tiles }) => tiles)];
const suitsOf = (tiles) => new Set(tiles.filter((tile) => !isHonour(tile)).map((tile) => tile[1])).size;

function hasSoleWait(deal, table, variants) {
  const short = without(deal.concealed, [deal.winningTile]);
  const held = allTilesOf({ ...deal, concealed: short });
  const isOn = ({ shape }) => shape === "standard" || PLAYED_THROUGH[shape].some((id) => table[id]);
  const waits = PLAYING_TILES.filter((tile) => layouts([...short, tile]).some(isOn));
  return waits.filter((tile) => !variants.includes("live-waits") || copiesOf(tile, held) < 4).length === 1;
}

function fanOfTiles(tiles, shape) {
  const suits = suitsOf(tiles);
  const honours = tiles.filter(isHonour).length;
  const numbers = (digits) => tiles.every((tile) => !isHonour(tile) && digits.includes(tile[0]));
  const among = (list) => tiles.every((tile) => list.includes(tile));
  const kinds = [...new Set(tiles)].sort();
  const inARow = kinds.length === 7 && kinds[6][0] - kinds[0][0] === 6;
  return {
    "all-green": among("2s 3s 4s 6s 8s 6z"),
    "seven-shifted-pairs": shape === "seven-pairs" && suits === 1 && honours === 0 && inARow,
    "thirteen-orphans": shape === "thirteen-orphans",
    "all-terminals": numbers("19"),
    "all-honours": suits === 0,
    "mixed-terminals": tiles.every(isEnd) && suits > 0 && honours > 0 && shape !== "thirteen-orphans",
    "seven-pairs": shape === "seven-pairs",
    "greater-honours-and-knitted": shape === "honours-and-knitted" && honours === 7,
    "all-even-pungs": shape === "standard" && numbers("2468"),
    "full-flush": suits === 1 && honours === 0,
    "upper-tiles": numbers("789"),
    "middle-tiles": numbers("456"),
    "lower-tiles": numbers("123"),
    "lesser-honours-and-knitted": shape === "honours-and-knitted",
    "knitted-straight":
      shape === "knitted-straight" ||
      (shape === "honours-and-knitted" && KNITS.some((knit) => without(tiles, knit.flat()))),
    "upper-four": numbers("6789"),
    "lower-four": numbers("1234"),
    "reversible-tiles": among("1p 2p 3p 4p 5p 8p 9p 2s 4s 5s 6s 8s 9s 5z"),
    "half-flush": suits === 1 && honours > 0,
    "all-types": suits === 3 && tiles.some(isWind) && tiles.some(isDragon),
    "all-simples": !tiles.some(isEnd),
    "one-voided-suit": suits === 2,
    "no-honours": honours === 0,
  };
}

function fanOfSets(deal, { shape, groups }) {
  const tiles = allTilesOf(deal);
  const pungs = groups.filter(({ kind }) => kind === "pung").map((group) => group.tiles[0]);
  const chows = groups.filter(({ kind }) => kind === "chow").length;
  const pair = groups.find(({ kind }) => kind === "pair")?.tiles[0] ?? "";
  const kongs = groups.filter((group) => group.tiles.length === 4);
  const kongsAre = kongs
    .map(({ claimed }) => (claimed ? "claimed" : "hidden"))
    .sort()
    .join(" ");
  const hidden = groups.filter(
    ({ kind, claimed, winning }) => kind === "pung" && !claimed && (deal.selfDrawn || !winning),
  );
  const [winds, dragons] = [pungs.filter(isWind).length, pungs.filter(isDragon).length];
  const eachHolds = (test) => shape === "standard" && groups.every((group) => group.tiles.some(test));
  const fourAlike = [...new Set(tiles)].filter((tile) => copiesOf(tile, tiles) === 4);
  return {
    "big-four-winds": winds === 4,
    "big-three-dragons": dragons === 3,
    "four-kongs": kongs.length === 4,
    "small-four-winds": winds === 3 && isWind(pair),
    "small-three-dragons": dragons === 2 && isDragon(pair),
    "four-concealed-pungs": hidden.length === 4,
    "three-kongs": kongs.length === 3,
    "all-fives": eachHolds((tile) => tile[0] === "5" && !isHonour(tile)),
    "three-concealed-pungs": hidden.length === 3,
    "big-three-winds": winds === 3,
    "all-pungs": pungs.length === 4,
    "two-concealed-kongs": kongsAre === "hidden hidden",
    "two-dragon-pungs": dragons === 2,
    "concealed-and-melded-kongs": kongsAre === "claimed hidden",
    "outside-hand": eachHolds(isEnd),
    "two-melded-kongs": kongsAre === "claimed claimed",
    "dragon-pung": dragons,
    "round-wind": pungs.includes(`${deal.round + 1}z`),
    "seat-wind": pungs.includes(`${deal.seat + 1}z`),
    "all-chows": !tiles.some(isHonour) && chows === (shape === "knitted-straight" ? 1 : 4),
    "tile-hog": fourAlike.length - kongs.length,
    "two-concealed-pungs": hidden.length === 2,
    "concealed-kong": kongsAre === "hidden",
    "terminal-pung": pungs.filter(isTerminal).length + winds,
    "melded-kong": kongsAre === "claimed",
  };
}

function fanOfWin(deal, { shape, groups }, { soleWait, variants, fourHidden }) {
  const { concealed, melds, winningTile, selfDrawn, events } = deal;
  const claimed = melds.filter((meld) => meld.claimed).length;
  const gates =
    without(concealed, [winningTile]).sort().join("") === "1112345678999".replace(/./g, `$&${winningTile[1]}`);
  const hasSets = shape === "standard" || shape === "knitted-straight";
  const won = groups.find(({ winning }) => winning);
  const chowWait = won.kind === "chow" ? `${winningTile[0]} of ${won.tiles.map((tile) => tile[0]).join("")}` : "";
  const mayBeFully = variants.includes("fully-concealed-always") || (hasSets && !gates && !fourHidden);
  return {
    "nine-gates": gates,
    "last-tile-draw": events.includes("last-tile") && selfDrawn,
    "last-tile-claim": events.includes("last-tile") && !selfDrawn,
    "replacement-win":
      (events.includes("kong-replacement") || events.includes("double-kong")) && !events.includes("flower-replacement"),
    "robbing-kong": events.includes("robbing-kong"),
    "melded-hand": claimed === 4 && !selfDrawn,
    "fully-concealed": claimed === 0 && selfDrawn && mayBeFully,
    "last-copy":
      events.includes("last-copy") ||
      copiesOf(
        winningTile,
        melds.flatMap(({ tiles }) => tiles),
      ) === 3,
    concealed: claimed === 0 && !selfDrawn,
    "edge-wait": soleWait && ["3 of 123", "7 of 789"].includes(chowWait),
    "closed-wait": soleWait && won.kind === "chow" && won.tiles[1] === winningTile,
    "single-wait": soleWait && won.kind === "pair" && hasSets,
    "self-draw": selfDrawn,
  };
}

/** How many terminal pungs are left by the fan that replace only some. */
function terminalPungsLeft(counts, { seat, round }, groups) {
  const isTaken = ({ kind, tiles: [tile] }) =>
    kind === "pung" &&
    isWind(tile) &&
    (counts["big-three-winds"] ||
      (counts["seat-wind"] && tile === `${seat + 1}z`) ||
      (counts["round-wind"] && tile === `${round + 1}z`));
  return Math.max(0, counts["terminal-pung"] - groups.filter(isTaken).length - (counts["nine-gates"] ?? 0));
}

/** The points of each fan but flowers, for each legal selection of links. None if the shape is not played. */
function breakdownsOf(deal, reading, { table, variants, soleWait }) {
  const ofSets = fanOfSets(deal, reading);
  const ofWin = fanOfWin(deal, reading, { soleWait, variants, fourHidden: ofSets["four-concealed-pungs"] });
  const found = Object.entries({ ...fanOfTiles(allTilesOf(deal), reading.shape), ...ofSets, ...ofWin });
  const counts = Object.fromEntries(
    found.filter(([id, count]) => count && table[id]).map(([id, count]) => [id, Number(count)]),
  );
  if (PLAYED_THROUGH[reading.shape]?.every((id) => !counts[id])) return [];
  const links = linkHits(reading.groups).filter(({ id }) => table[id]);
  const replaced = [...Object.keys(counts), ...links.map(({ id }) => id)].flatMap((id) => table[id].replaces);
  if (counts["terminal-pung"]) counts["terminal-pung"] = terminalPungsLeft(counts, deal, reading.groups);
  const unlinked = Object.entries(counts).flatMap(([id, count]) =>
    replaced.includes(id) ? [] : Array(count).fill(id),
  );
  return legalSelections(links.filter(({ id }) => !replaced.includes(id))).map((selection) =>
    breakdownOf([...unlinked, ...selection.map(({ id }) => id)], table),
  );
}

/** The points of these hits, by fan. */
export function breakdownOf(ids, table) {
  return Object.fromEntries(ids.filter((id) => table[id]).map((id) => [id, copiesOf(id, ids) * table[id].points]));
}

export const sumOf = (breakdown) => Object.values(breakdown).reduce((sum, points) => sum + points, 0);

function readingsOf({ concealed, melds, winningTile }) {
  return layouts(concealed).flatMap(({ shape, groups }) =>
    groups
      .filter(({ tiles }) => tiles.includes(winningTile))
      .map((won) => ({ shape, groups: [...groups.map((group) => ({ ...group, winning: group === won })), ...melds] })),
  );
}

/** The total, each seat's gain or the code of the refusal, and all the breakdowns that tie for the best. */
export function naiveScore(deal, house) {
  const { variants = [], minimum = 8 } = house;
  const table = tableOf(house);
  const rules = { table, variants, soleWait: hasSoleWait(deal, table, variants) };
  const all = readingsOf(deal).flatMap((reading) => breakdownsOf(deal, reading, rules));
  if (all.length === 0) return { code: "not-a-winning-hand" };
  const most = Math.max(...all.map(sumOf));
  const best = most > 0 ? all.filter((each) => sumOf(each) === most) : [breakdownOf(["chicken-hand"], table)];
  const breakdowns = best.map((each) => ({ ...each, ...breakdownOf(Array(deal.flowers).fill("flower"), table) }));
  const [have, total] = [sumOf(best[0]), sumOf(breakdowns[0])];
  if (have < minimum) return { code: "below-minimum", total, have, breakdowns };
  const net = [0, 1, 2, 3].map((seat) => (deal.selfDrawn || seat === deal.from ? -8 - total : -8));
  net[deal.seat] = deal.selfDrawn ? 3 * (8 + total) : 24 + total;
  return { total, net, breakdowns };
}
