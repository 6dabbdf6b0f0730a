import type { Ruleset } from "../../src/types/ruleset.js";
import { feederRules, fourteenTileShapes } from "../shared/fourteen-tiles.js";
import { sharedConditions } from "../shared/rows.js";
import { fuTable } from "./fu.js";
import { rankedGame } from "./games.js";
import type { RiichiPattern, RiichiVariant } from "./ids.js";
import { impossibleSituations } from "./impossible.js";
import { named, sentence } from "./names.js";
import { listTiers } from "./tiers.js";
import { listVariants } from "./variants.js";
import { listYaku } from "./yaku.js";
import { listYakuman } from "./yakuman.js";

export function riichiRules(): Ruleset<RiichiPattern, RiichiVariant> {
  const conditions = sharedConditions();
  const shapes = fourteenTileShapes();
  const { dragons, winds } = feederRules(false);
  return {
    format: 1,
    id: "riichi",
    name: named("Japanese Riichi", "立直麻雀", "riichi maajan", "日本立直麻將", "日本立直麻将"),
    description: sentence(
      "Tenhou's four-player ranked game.",
      "天鳳的四人段位戰。",
      "天凤的四人段位战。",
      "天鳳の四人打ち段位戦。",
    ),
    unit: "han",
    handSize: 14,
    tiles: { redFives: true, indicators: true },
    minimum: 1,
    minimumNote: sentence(
      "A yaku is missing: dora are not enough.",
      "缺少役，只有寶牌不夠。",
      "缺少役，只有宝牌不够。",
      "役がありません。ドラは役になりません。",
    ),
    cap: 13,
    conditions: {
      closed: conditions.closed,
      "valued-pair": conditions["valued-pair"],
      "full-flush": conditions["full-flush"],
      "pinfu-tiles": { all: [{ groups: { kind: "chow" }, is: 4 }, { chowWait: "two-sided" }, { not: "valued-pair" }] },
    },
    shapes: {
      "seven-pairs": {
        ...shapes["seven-pairs"],
        name: named("Seven Pairs", "七対子", "chiitoitsu", "七對子", "七对子"),
      },
      "thirteen-orphans": {
        ...shapes["thirteen-orphans"],
        name: named("Thirteen Orphans", "国士無双", "kokushi musou", "十三么", "十三幺"),
      },
    },
    patterns: [...listYaku(), ...listYakuman()],
    fu: fuTable(),
    impossible: impossibleSituations(),
    payments: {
      // 4 × 2^han × fu. With the dealer's double, three equal shares come to 4 times the rate, or 6 times to the dealer.
      rate: { start: 4, doublesAfter: 0 },
      timesFu: true,
      tiers: listTiers(2000),
      shares: { discarder: 1, others: 1, selfDraw: 1 },
      discarderPaysAll: true,
      missingShare: "discarder",
      agreedDropsMissingShare: true,
      dealerTimes: 2,
      roundUpTo: 100,
      liability: {
        dragons: { ...dragons, fed: "meld", covers: "big-three-dragons" },
        winds: { ...winds, fed: "meld", covers: "big-four-winds" },
      },
      halfLiability: true,
      counter: 100,
      readyDeposit: 1000,
      notReady: 3000,
      terminalDiscards: 5,
      falseWin: { total: 5, as: "self-draw" },
      basisNote:
        "The payments and the end of a game are stated, except that the false win and the presets are common. WRC's lost deposits and its penalty for a false win are picked.",
    },
    play: {
      locksAllWaits: true,
      multipleWinners: true,
      mostWinners: 2,
      repeatAfterDraw: false,
      repeatWhenReady: true,
      repeatAfterAbort: true,
    },
    game: rankedGame(25_000, 30_000, [20_000, 10_000, -10_000, -20_000]),
    variants: listVariants(),
  };
}
