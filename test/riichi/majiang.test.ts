// Han, fu and payments, beside those of @kobalab/majiang-core. RIICHI_HANDS=100000 runs more hands.
//
// The intended differences:
// 1. It gives a yakuman no fu, and counts yakuman where we count 13 han for each.
// 2. It has no cap, so its han are our `uncapped`.
// 3. Its liability is always partial, and its discarder always pays the counters. Those are two variants here.
// 4. When a self-drawn hand has a liable player and another yakuman, all three pay its counters. Here the liable
//    player does, so such a hand is compared with no counters.
// 5. Where yakuman do not add up, it also makes a double yakuman single. Here the most valuable scores in full, so
//    those two options are not played together.
// 6. It refuses no situation and knows no furiten, so only possible wins are dealt.

import Majiang from "@kobalab/majiang-core";
import { expect, test } from "vitest";
import { riichi } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { score } from "../../src/index.js";
import { seeded, WINDS } from "../support/random-hands.js";
import { randomWin, toHand } from "./deals.js";

const HANDS = Number(process.env.RIICHI_HANDS ?? 6000);

/** Each variant that both have, as its rule option. */
const OPTIONS = {
  "closed-all-simples": { クイタンあり: false },
  "two-fu-double-wind": { 連風牌は2符: true },
  "rounded-mangan": { 切り上げ満貫あり: true },
  "no-counted-yakuman": { 数え役満あり: false },
  "double-yakuman": { ダブル役満あり: true },
  "single-yakuman": { 役満の複合あり: false },
};

const allBut = (left) => Object.keys(OPTIONS).filter((id) => id !== left);
const TABLES = [
  [],
  [],
  ...Object.keys(OPTIONS).map((id) => [id]),
  allBut("single-yakuman"),
  allBut("double-yakuman"),
].map((variants) => ({
  variants,
  ours: withHouseRules(riichi, { variants: [...variants, "partial-liability", "discarder-pays-counters"] }),
  rule: Majiang.rule(Object.assign({ ダブル役満あり: false }, ...variants.map((id) => OPTIONS[id]))),
}));

function theirAnswer(win, rule) {
  const suitFirst = ([digit, suit]) => suit + digit;
  const side = (seat) => (seat === undefined ? "" : " +=-"[(seat - win.seat + 4) % 4]);
  const melds = win.melds.map(({ tiles, from, added }) => {
    const digits = tiles.map(([digit]) => digit).join("");
    return `,${tiles[0][1]}${added ? digits.slice(0, 3) + side(from) + digits[3] : digits + side(from)}`;
  });
  const selfDrawn = win.from === undefined;
  const held = selfDrawn ? [...win.waiting, win.winningTile] : win.waiting;
  const has = (event) => win.events.includes(event);
  const answer = Majiang.Util.hule(
    Majiang.Shoupai.fromString(held.map(suitFirst).join("") + melds.join("")),
    selfDrawn ? null : suitFirst(win.winningTile) + side(win.from),
    Majiang.Util.hule_param({
      rule,
      zhuangfeng: win.round,
      menfeng: win.seat,
      lizhi: has("first-turn-ready") ? 2 : Number(has("declared-ready")),
      yifa: has("one-shot"),
      qianggang: has("robbing-kong"),
      lingshang: has("kong-replacement"),
      haidi: has("last-tile") ? (selfDrawn ? 1 : 2) : 0,
      tianhu: has("first-turn") ? (win.seat === 0 ? 1 : 2) : 0,
      baopai: win.indicators.map(suitFirst),
      fubaopai: win.hiddenIndicators.map(suitFirst),
      changbang: win.counters,
      lizhibang: win.deposits,
    }),
  );
  if (answer.defen === 0) return { refused: "below-minimum" };
  return { han: answer.fanshu ?? 13 * answer.damanguan, fu: answer.fu, net: answer.fenpei };
}

const YAKUMAN = riichi.patterns.filter(({ displaces }) => displaces).map(({ id }) => id);

function ourAnswer(result) {
  if (!result.valid) return { refused: result.reason.code };
  const fu = YAKUMAN.includes(result.patterns[0].id) ? undefined : result.fu;
  return { han: result.uncapped, fu, net: WINDS.map((seat) => result.net[seat]) };
}

test("han, fu and payments agree with majiang-core, on hands that score every row", { timeout: 20 * HANDS }, () => {
  const random = seeded(15);
  const differences = [];
  const scored = new Set();
  for (let dealt = 0; dealt < HANDS; dealt++) {
    const { variants, ours, rule } = random.pick(TABLES);
    const win = randomWin(random);
    let result = score(toHand(win), ours);
    if (result.liable && win.from === undefined && result.patterns.length > 1) {
      win.counters = 0;
      result = score(toHand(win), ours);
    }
    if (result.valid) for (const { id } of [...result.patterns, ...result.fuPatterns]) scored.add(id);
    if (result.liable) scored.add("liability");
    const answers = [ourAnswer(result), theirAnswer(win, rule)].map((answer) => JSON.stringify(answer));
    if (answers[0] !== answers[1]) differences.push(`${JSON.stringify(toHand(win))} ${variants} ${answers.join(" ")}`);
  }
  expect(differences.slice(0, 10)).toEqual([]);
  const rows = [...riichi.patterns, ...riichi.fu.patterns].filter(({ off }) => !off).map(({ id }) => id);
  expect([...rows, "liability"].filter((id) => !scored.has(id))).toEqual([]);
});
