// Other scorers, as contestants. They get the same deals, in their own notation.

import Majiang from "@kobalab/majiang-core";
import hk from "hk-mahjong";
import { makeDeals, makeOffers, makeUnfinished, toMajiang } from "./workloads.js";

export const HULE = "majiang-core hule";
export const ALLOW_HULE = "majiang-core allow_hule";
export const TINGPAI = "majiang-core tingpai";
export const XIANGTING = "majiang-core xiangting and tingpai";

/** hk-mahjong takes about fifty times as long as majiang-core, so it gets the first few hands only. */
const HK_MAHJONG_HANDS = 300;
const HK_SUITS = { m: "character", p: "dot", s: "bamboo", z: "honor" };

function prepareHule() {
  const rule = Majiang.rule();
  const params = [0, 1, 2, 3].map((zhuangfeng) =>
    [0, 1, 2, 3].map((menfeng) => Majiang.Util.hule_param({ rule, zhuangfeng, menfeng })),
  );
  const run = ({ text, discard, round, seat }) =>
    Majiang.Util.hule(Majiang.Shoupai.fromString(text), discard, params[round][seat]).defen;
  return { inputs: makeDeals(4).map(toMajiang), run };
}

function prepareAllowHule() {
  const rule = Majiang.rule();
  const run = ({ waiting, discard, round, seat }) =>
    Number(Majiang.Game.allow_hule(rule, Majiang.Shoupai.fromString(waiting), discard, round, seat, false, true));
  return { inputs: makeOffers().map(toMajiang), run };
}

function prepareTingpai() {
  const run = ({ waiting }) => Majiang.Util.tingpai(Majiang.Shoupai.fromString(waiting)).length;
  return { inputs: makeDeals(4).map(toMajiang), run };
}

function prepareXiangting() {
  const run = (text) => {
    const hand = Majiang.Shoupai.fromString(text);
    return Majiang.Util.xiangting(hand) + Majiang.Util.tingpai(hand).length;
  };
  return { inputs: makeUnfinished().map((tiles) => tiles.replace(/(\d+)([mpsz])/g, "$2$1")), run };
}

function prepareHkMahjong() {
  const tile = ([digit, suit]) => new hk.Tile({ suit: HK_SUITS[suit], value: Number(digit) });
  const run = ({ concealed, melds }) => {
    const hand = new hk.Hand({
      tiles: concealed.map(tile),
      melds: melds.map(({ tiles }) => new hk.Meld(tiles.map(tile))),
    });
    const splits = new hk.ExplorerOfWinningPermutations(hand).getWinningPermutations();
    return Math.max(0, ...splits.map((split) => Number(hk.FaanCalculator.calculate(split).value) || 0));
  };
  return { inputs: makeDeals(4).slice(0, HK_MAHJONG_HANDS), run };
}

export const PEERS = [
  { name: HULE, prepare: prepareHule },
  { name: ALLOW_HULE, prepare: prepareAllowHule },
  { name: TINGPAI, prepare: prepareTingpai },
  { name: XIANGTING, prepare: prepareXiangting },
  { name: "hk-mahjong", prepare: prepareHkMahjong, against: HULE },
];
