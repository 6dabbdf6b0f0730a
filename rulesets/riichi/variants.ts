import type { GameChange } from "../../src/types/game-rules.js";
import type { Variant } from "../../src/types/ruleset.js";
import type { Text } from "../../src/types/text.js";
import { text } from "../shared/build.js";
import { fifteenAndFive, tournamentGame } from "./games.js";
import type { RiichiVariant } from "./ids.js";
import { listTiers } from "./tiers.js";
import { listYakuman } from "./yakuman.js";

export function listOptions(): Variant<RiichiVariant>[] {
  return [
    {
      id: "no-red-fives",
      name: text("No red fives", "無赤五", "无赤五"),
      description: text("A red five is read as a plain one.", "赤五當作普通的五。", "赤五当作普通的五。"),
      patch: { tiles: { redFives: false }, patterns: { "red-five": false } },
    },
    {
      id: "closed-all-simples",
      name: text("Closed All Simples", "無食斷", "无食断"),
      description: text("All Simples needs a closed hand.", "斷么九須門前清。", "断幺九须门前清。"),
      patch: { patterns: { "all-simples": { open: false } } },
    },
    {
      id: "two-fu-double-wind",
      name: text("Two fu for a double wind", "連風雀頭兩符", "连风雀头两符"),
      description: text(
        "A pair of both the seat and the round wind has 2 fu.",
        "連風牌的雀頭只計兩符。",
        "连风牌的雀头只计两符。",
      ),
      patch: { patterns: { "seat-wind-pair": { replaces: ["round-wind-pair"] } } },
    },
    {
      id: "rounded-mangan",
      name: text("Rounded mangan", "切上滿貫", "切上满贯"),
      description: text(
        "4 han 30 fu and 3 han 60 fu are a mangan.",
        "四番三十符和三番六十符算滿貫。",
        "四番三十符和三番六十符算满贯。",
      ),
      patch: { payments: { tiers: listTiers(1920) } },
    },
    {
      id: "no-counted-yakuman",
      name: text("No counted yakuman", "無累計役滿", "无累计役满"),
      description: text("The cap is 12 han.", "上限為十二番。", "上限为十二番。"),
      patch: { cap: 12 },
    },
    {
      id: "double-yakuman",
      name: text("Double yakuman", "雙倍役滿", "双倍役满"),
      description: text(
        "Big Four Winds, Four Concealed Pungs on the pair, Thirteen Waits and Pure Nine Gates are worth 26.",
        "大四喜、四暗刻單騎、國士無雙十三面和純正九蓮寶燈算雙倍。",
        "大四喜、四暗刻单骑、国士无双十三面和纯正九莲宝灯算双倍。",
      ),
      patch: {
        patterns: {
          "big-four-winds": 26,
          "four-concealed-pungs-pair-wait": 26,
          "pure-thirteen-orphans": 26,
          "pure-nine-gates": 26,
        },
      },
    },
    {
      id: "single-yakuman",
      name: text("Single yakuman", "役滿不複合", "役满不复合"),
      description: text("Only the most valuable yakuman scores.", "只計最大的一個役滿。", "只计最大的一个役满。"),
      patch: { patterns: Object.fromEntries(listYakuman().map(({ id }) => [id, { alone: true }])) },
    },
    {
      id: "blessing-of-man",
      name: text("Blessing of Man", "人和"),
      description: text("Blessing of Man is on.", "採用人和。", "采用人和。"),
      patch: { patterns: { humanly: true } },
    },
    {
      id: "head-bump",
      name: text("Head bump", "頭跳", "头跳"),
      description: text("Only the nearest claimant of a discard wins.", "只有最近的一家和牌。"),
      decides: "winners of one discard",
      patch: { play: { multipleWinners: false } },
    },
    {
      id: "three-winners",
      name: text("Three winners", "三家和"),
      description: text("All three may win on one discard.", "三家可同和一張牌。", "三家可同和一张牌。"),
      decides: "winners of one discard",
      // The table that it is chosen for may already play `head-bump`.
      patch: { play: { multipleWinners: true, mostWinners: 3 } },
    },
    {
      id: "four-kongs-liability",
      name: text("Liability for Four Kongs", "包四槓子", "包四杠子"),
      description: text(
        "Whoever feeds a fourth kong, claimed whole, is liable.",
        "供出第四組大明槓的人要包。",
        "供出第四组大明杠的人要包。",
      ),
      patch: {
        payments: {
          liability: {
            "four-kongs": {
              description: text(
                "Whoever feeds a fourth kong, claimed whole.",
                "供出第四組大明槓的人。",
                "供出第四组大明杠的人。",
              ),
              fed: "last-meld",
              sets: { kind: "kong" },
              fedSet: { added: false },
              shown: 3,
              covers: "four-kongs",
            },
          },
        },
      },
    },
    {
      id: "partial-liability",
      name: text("Partial liability", "只包該役滿", "只包该役满"),
      description: text(
        "The liable player answers only for the yakuman that they fed.",
        "包牌者只包自己供成的役滿。",
        "包牌者只包自己供成的役满。",
      ),
      patch: { payments: { partialLiability: true } },
    },
    {
      id: "discarder-pays-counters",
      name: text("The discarder pays the counters", "放銃者付本場", "放铳者付本场"),
      description: text(
        "On a discard the discarder pays the counters, whoever is liable.",
        "即使有人包牌，本場仍由放銃者支付。",
        "即使有人包牌，本场仍由放铳者支付。",
      ),
      patch: { payments: { discarderPaysCounters: true } },
    },
    {
      id: "counters-to-every-winner",
      name: text("Counters to every winner", "各家都收本場", "各家都收本场"),
      description: text(
        "In a ledger, each of several winners is paid the counters, and takes back their own deposit.",
        "記帳時，同和的各家都收本場，並取回自己的立直棒。",
        "记账时，同和的各家都收本场，并取回自己的立直棒。",
      ),
      patch: { payments: { countersToEveryWinner: true } },
    },
    {
      id: "no-terminal-discards",
      name: text("No nagashi mangan", "無流局滿貫", "无流局满贯"),
      description: text("Discarding only 1s, 9s and honours earns nothing.", "不計流局滿貫。", "不计流局满贯。"),
      patch: { payments: { terminalDiscards: null } },
    },
    {
      id: "no-false-win-payment",
      name: text("No payment for a false win", "詐和不賠", "诈和不赔"),
      description: text(
        "Nobody pays; the penalty comes off the final standings.",
        "不當場支付，改在總成績扣分。",
        "不当场支付，改在总成绩扣分。",
      ),
      patch: { payments: { falseWin: null } },
    },
    {
      id: "rounded-result",
      name: text("Rounded result", "成績四捨五入", "成绩四舍五入"),
      description: text(
        "Points are rounded to the nearest 1,000 before they are scored, as Tenhou once did.",
        "點數先四捨五入到千位再算成績，即天鳳的舊算法。",
        "点数先四舍五入到千位再算成绩，即天凤的旧算法。",
      ),
      patch: { game: { roundTo: 1000 } },
    },
  ];
}

export function preset<Id extends string>(
  id: Id,
  name: Text,
  description: Text,
  includes: RiichiVariant[],
  game: GameChange,
): Variant<Id> {
  return { id, name, description, decides: "rule book", includes, patch: { game } };
}

function listPresets(): Variant<RiichiVariant>[] {
  const tournament: RiichiVariant[] = ["no-terminal-discards", "no-false-win-payment"];
  const modern: RiichiVariant[] = ["two-fu-double-wind", "rounded-mangan"];
  const headBump: RiichiVariant[] = ["head-bump", "four-kongs-liability", "partial-liability"];
  const european: RiichiVariant[] = [
    "no-red-fives",
    "no-counted-yakuman",
    "single-yakuman",
    "blessing-of-man",
    "three-winners",
    "discarder-pays-counters",
    "counters-to-every-winner",
    ...tournament,
  ];
  const europeanGame = tournamentGame(30_000, fifteenAndFive(), 20_000);
  const ema = (year: number): Text =>
    text(
      `The European Mahjong Association's rules of ${year}. That the discarder pays a liable hand's counters is unconfirmed.`,
      `歐洲麻將協會 ${year} 年規則。包牌時由放銃者付本場，未經確認。`,
      `欧洲麻将协会 ${year} 年规则。包牌时由放铳者付本场，未经确认。`,
    );
  return [
    preset(
      "mahjong-soul",
      text("Mahjong Soul", "雀魂"),
      text("Mahjong Soul's four-player ranked game.", "雀魂的四人段位戰。", "雀魂的四人段位战。"),
      ["double-yakuman", "three-winners", "partial-liability"],
      { places: fifteenAndFive(), returnPoints: null },
    ),
    preset(
      "m-league",
      text("M.League", "M 聯賽", "M 联赛"),
      text(
        "M.League's rules. The false win, and who pays a liable hand's counters, are unconfirmed.",
        "M 聯賽規則。詐和及包牌時誰付本場，未經確認。",
        "M 联赛规则。诈和及包牌时谁付本场，未经确认。",
      ),
      [...modern, "no-counted-yakuman", ...headBump, ...tournament],
      { ...tournamentGame(25_000, [30_000, 10_000, -10_000, -30_000], 20_000), returnPoints: 30_000 },
    ),
    preset(
      "wrc-2025",
      text("WRC 2025", "WRC 2025 規則", "WRC 2025 规则"),
      text(
        "The World Riichi Championship's rules of 2025. Partial liability, and who pays a liable hand's counters, are unconfirmed.",
        "世界立直麻將錦標賽 2025 年規則。只包該役滿及包牌時誰付本場，未經確認。",
        "世界立直麻将锦标赛 2025 年规则。只包该役满及包牌时谁付本场，未经确认。",
      ),
      ["no-red-fives", ...modern, "blessing-of-man", ...headBump, ...tournament],
      { ...tournamentGame(30_000, fifteenAndFive(), 30_000), leftover: "lost" },
    ),
    preset("ema-2016", text("EMA 2016", "EMA 2016 規則", "EMA 2016 规则"), ema(2016), european, europeanGame),
    preset(
      "ema-2025",
      text("EMA 2025", "EMA 2025 規則", "EMA 2025 规则"),
      ema(2025),
      [...modern, ...european],
      europeanGame,
    ),
  ];
}

export function listVariants(): Variant<RiichiVariant>[] {
  return [...listOptions(), ...listPresets()];
}
