import type { Condition } from "../../src/types/condition.js";
import type { Impossibility, Ruleset, Variant } from "../../src/types/ruleset.js";
import { fuTable } from "../riichi/fu.js";
import { rankedGame } from "../riichi/games.js";
import { named, sentence } from "../riichi/names.js";
import { riichiRules } from "../riichi/rules.js";
import { listOptions, preset } from "../riichi/variants.js";
import { builtIn, text } from "../shared/build.js";
import { noClaimedChow } from "../shared/no-claimed-chow.js";
import type { RiichiThreePlayerPattern, RiichiThreePlayerVariant } from "./ids.js";
import { forThree } from "./patterns.js";

type Rules = Ruleset<RiichiThreePlayerPattern, RiichiThreePlayerVariant>;

/** An extraction interrupts play as a meld does. */
function impossibleAfterNorth(): Record<string, Impossibility> {
  const early: Condition = { any: ["first-turn", { all: ["one-shot", "first-turn-ready"] }] };
  return {
    "one-shot-after-north": {
      when: { all: ["flower-replacement", "one-shot"] },
      message: sentence(
        "Extracting a north ends the chance of a one-shot, so a win on its replacement tile is none.",
        "拔北後不算一發，補牌和牌不可能同時是一發。",
        "拔北后不算一发，补牌和牌不可能同时是一发。",
        "北を抜くと一発は消えるため、その嶺上牌での和了は一発になりません。",
      ),
    },
    "last-tile-after-north": {
      when: { all: ["flower-replacement", "last-tile"] },
      message: sentence(
        "A north's replacement is never the last tile.",
        "拔北的補牌不算最後一張。",
        "拔北的补牌不算最后一张。",
        "北を抜いた後の嶺上牌は、最後の牌にはなりません。",
      ),
    },
    "first-turn-after-north": {
      when: { all: [early, { tiles: "extracted" }] },
      message: sentence(
        "A win on the first turn, or a one-shot after double riichi, comes before any north is extracted.",
        "第一巡和牌或雙立直的一發，不會有拔北。",
        "第一巡和牌或双立直的一发，不会有拔北。",
        "一巡目の和了やダブル立直の一発は、北を抜く前に限られます。",
      ),
    },
  };
}

function listVariants(): Variant<RiichiThreePlayerVariant>[] {
  return [
    ...(listOptions().filter(({ id }) => id !== "three-winners") as Variant<RiichiThreePlayerVariant>[]),
    {
      id: "split-missing-share",
      name: text("Split the missing share", "北家份額折半", "北家份额折半"),
      description: text(
        "On a self-draw, each payer adds half of what north would have paid.",
        "自摸時，北家應付的點數由兩家各付一半。",
        "自摸时，北家应付的点数由两家各付一半。",
      ),
      patch: { payments: { missingShare: "split" } },
    },
    preset(
      "mahjong-soul",
      text("Mahjong Soul", "雀魂"),
      text("Mahjong Soul's three-player ranked game.", "雀魂的三人段位戰。", "雀魂的三人段位战。"),
      ["double-yakuman", "partial-liability"],
      { places: [15_000, 0, -15_000], returnPoints: null },
    ),
  ];
}

function build(): Rules {
  const riichi = riichiRules();
  const fu = fuTable();
  const { agreedDropsMissingShare: _, ...payments } = riichi.payments;
  return {
    ...riichi,
    id: "riichi-three-player",
    name: named("Three-Player Riichi", "三人麻雀", "sanma", "三人立直麻將", "三人立直麻将"),
    description: sentence(
      "Tenhou's three-player ranked game.",
      "天鳳的三人段位戰。",
      "天凤的三人段位战。",
      "天鳳の三人打ち段位戦。",
    ),
    tiles: { ...riichi.tiles, without: "2345678m", bonus: "4z" },
    patterns: forThree(riichi.patterns),
    fu: { ...fu, patterns: forThree(fu.patterns as typeof riichi.patterns) },
    impossible: { ...noClaimedChow(), ...riichi.impossible, ...impossibleAfterNorth() },
    payments: {
      ...payments,
      notReady: 2000,
      basisNote:
        "The tiles, the payments and the end of a game are stated, except that liability and the preset are common, and the false win, nagashi mangan and the split share are picked.",
    },
    play: { ...riichi.play, players: 3 },
    game: rankedGame(35_000, 40_000, [20_000, 0, -20_000]),
    variants: listVariants(),
  };
}

/** Three-player Riichi as Tenhou plays it: 108 tiles, with extracted norths. Its id is `riichi-three-player`. */
export const riichiThreePlayer: Ruleset<RiichiThreePlayerPattern, RiichiThreePlayerVariant> =
  /* @__PURE__ */ builtIn(build);
