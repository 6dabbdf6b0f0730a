// The words of reports, in each locale.

import type { Code, Details } from "../format/result.js";
import type { Locale } from "../format/text.js";
import { isLeftOut, readChoice, readObject } from "../hand/fields.js";

/** Options of {@link explain} and {@link describeRuleset}. */
export interface ReportOptions {
  /** English unless given. */
  locale?: Locale;
}

export interface Phrases {
  /** Translations of seats, units, kinds of group and headings. A word that has none is shown as it is. */
  words: Readonly<Record<string, string>>;
  wins: (ruleset: string, total: string) => string;
  refused: (ruleset: string) => string;
  /** Said before a refusal's own message, which is in English. */
  reasons?: Readonly<Record<Code, (details: Details) => string>>;
  wonOn: (tile: string) => string;
  jokersFor: (tile: string) => string;
  replaces: (winner: string, loser: string, partly: boolean) => string;
  capped: (uncapped: number, total: number) => string;
  jokerless: string;
  pays: (from: string, to: string, amount: number) => string;
  dealerExtra: (points: string) => string;
  liable: (seat: string) => string;
  assumptions: Readonly<Record<string, string>>;
}

const ENGLISH: Phrases = {
  words: {},
  wins: (ruleset, total) => `Wins under ${ruleset}: ${total}`,
  refused: (ruleset) => `No win under ${ruleset}`,
  wonOn: (tile) => `won on ${tile}`,
  jokersFor: (tile) => `J stands for ${tile}`,
  replaces: (winner, loser, partly) => `${winner} replaces ${partly ? "part of " : ""}${loser}`,
  capped: (uncapped, total) => `${uncapped} is capped at ${total}`,
  jokerless: "No joker: every payment is multiplied",
  pays: (from, to, amount) => `${from} pays ${to} ${amount}`,
  dealerExtra: (points) => `includes ${points} for the dealer`,
  liable: (seat) => `${seat} is liable for the whole table`,
  assumptions: {
    round: "the round is east",
    feeder: "nobody is liable for a meld whose feeder was not given",
    lastKong: "the last meld is the kong that was declared last",
  },
};

const TRADITIONAL: Phrases = {
  words: {
    east: "東家",
    south: "南家",
    west: "西家",
    north: "北家",
    faan: "番",
    tai: "台",
    points: "分",
    chow: "順子",
    pung: "刻子",
    kong: "槓子",
    quint: "五張",
    sextet: "六張",
    pair: "對子",
    single: "單張",
    claimed: "副露",
    bonus: "花牌",
    Hand: "牌型",
    Patterns: "番種",
    Total: "合計",
    Replaced: "不另計",
    Payments: "支付",
    Assumed: "假設",
    wins: "和牌",
    refused: "不能和",
    "not-applicable": "不適用",
    ignored: "不計",
    collects: "收",
    each: "每個",
    alone: "單獨計",
    off: "不採用",
    stated: "明文",
    common: "通行",
    picked: "自定",
    cap: "封頂",
    none: "無",
    Ruleset: "規則",
    Name: "名稱",
    Status: "結果",
    Collects: "收入",
    Why: "說明",
    Tile: "牌",
    Live: "尚餘",
    "On a discard": "出銃",
    "Self-drawn": "自摸",
    Pattern: "番種",
    Value: "數值",
    Basis: "依據",
    Description: "說明",
    Minimum: "起和",
    Discarder: "出銃者",
    Others: "其餘兩家",
    Liable: "包牌",
    Variant: "變體",
    "Instant payment": "即時支付",
    Line: "牌型",
    Hands: "組合數",
    Sample: "例子",
    "No tile completes this hand.": "這手牌沒有聽牌。",
    Away: "尚差",
    Discard: "打出",
    Helps: "有效牌",
    Keep: "保留",
    Lacks: "欠缺",
    complete: "已成和牌牌型",
    ready: "聽牌",
    "Tiles away": "尚差張數",
    "No complete hand can keep these melds.": "這些副露組不成任何和牌牌型。",
    "No line can still be made.": "已經沒有做得成的牌型。",
  },
  wins: (ruleset, total) => `和牌（${ruleset}）：${total}`,
  refused: (ruleset) => `不能和牌（${ruleset}）`,
  reasons: {
    "bad-input": ({ field }) => `輸入有誤，請檢查 ${field}。`,
    "bad-notation": ({ field, position = 0 }) => `${field} 的第 ${position + 1} 個字不是牌，請更正。`,
    "tile-not-in-set": ({ tile }) => `這套規則沒有 ${tile} 這張牌。`,
    "bad-meld": ({ meld }) => `${meld} 不是這套規則容許的副露。`,
    "too-many-copies": ({ tile }) => `${tile} 的張數多於整副牌所有的，請檢查有否重複輸入。`,
    "wrong-tile-count": ({ have, need }) => `手牌有 ${have} 張，應為 ${need} 張（包括和的那張）。`,
    "winning-tile-not-in-hand": ({ tile }) => `和的那張 ${tile} 不在暗牌之中，請把它寫進手牌。`,
    "impossible-context": ({ field }) => `這種情況不可能發生，請檢查 ${field}。`,
    "tile-locked": ({ tile }) => `${tile} 已經過水，現在只能自摸。`,
    "not-a-winning-hand": () => "這手牌不是這套規則的和牌牌型。",
    "below-minimum": ({ have, need }) => `牌型完整，但只計得 ${have}，未達起和的 ${need}。`,
  },
  wonOn: (tile) => `和 ${tile}`,
  jokersFor: (tile) => `百搭代 ${tile}`,
  replaces: (winner, loser, partly) => `已計${winner}，${partly ? "其中的" : ""}${loser}不另計`,
  capped: (uncapped, total) => `${uncapped} 封頂為 ${total}`,
  jokerless: "沒有百搭：支付加倍",
  pays: (from, to, amount) => `${from}付給${to} ${amount}`,
  dealerExtra: (points) => `含莊家 ${points}`,
  liable: (seat) => `${seat}包牌`,
  assumptions: {
    round: "東風圈",
    feeder: "未註明供牌者的副露，無人包牌",
    lastKong: "最後一組副露就是最後開的槓",
  },
};

const SIMPLIFIED: Phrases = {
  words: {
    east: "东家",
    south: "南家",
    west: "西家",
    north: "北家",
    faan: "番",
    tai: "台",
    points: "分",
    chow: "顺子",
    pung: "刻子",
    kong: "杠子",
    quint: "五张",
    sextet: "六张",
    pair: "对子",
    single: "单张",
    claimed: "副露",
    bonus: "花牌",
    Hand: "牌型",
    Patterns: "番种",
    Total: "合计",
    Replaced: "不另计",
    Payments: "支付",
    Assumed: "假设",
    wins: "和牌",
    refused: "不能和",
    "not-applicable": "不适用",
    ignored: "不计",
    collects: "收",
    each: "每个",
    alone: "单独计",
    off: "不采用",
    stated: "明文",
    common: "通行",
    picked: "自定",
    cap: "封顶",
    none: "无",
    Ruleset: "规则",
    Name: "名称",
    Status: "结果",
    Collects: "收入",
    Why: "说明",
    Tile: "牌",
    Live: "尚余",
    "On a discard": "出铳",
    "Self-drawn": "自摸",
    Pattern: "番种",
    Value: "数值",
    Basis: "依据",
    Description: "说明",
    Minimum: "起和",
    Discarder: "出铳者",
    Others: "其余两家",
    Liable: "包牌",
    Variant: "变体",
    "Instant payment": "即时支付",
    Line: "牌型",
    Hands: "组合数",
    Sample: "例子",
    "No tile completes this hand.": "这手牌没有听牌。",
    Away: "尚差",
    Discard: "打出",
    Helps: "有效牌",
    Keep: "保留",
    Lacks: "欠缺",
    complete: "已成和牌牌型",
    ready: "听牌",
    "Tiles away": "尚差张数",
    "No complete hand can keep these melds.": "这些副露组不成任何和牌牌型。",
    "No line can still be made.": "已经没有做得成的牌型。",
  },
  wins: (ruleset, total) => `和牌（${ruleset}）：${total}`,
  refused: (ruleset) => `不能和牌（${ruleset}）`,
  reasons: {
    "bad-input": ({ field }) => `输入有误，请检查 ${field}。`,
    "bad-notation": ({ field, position = 0 }) => `${field} 的第 ${position + 1} 个字不是牌，请更正。`,
    "tile-not-in-set": ({ tile }) => `这套规则没有 ${tile} 这张牌。`,
    "bad-meld": ({ meld }) => `${meld} 不是这套规则容许的副露。`,
    "too-many-copies": ({ tile }) => `${tile} 的张数多于整副牌所有的，请检查有否重复输入。`,
    "wrong-tile-count": ({ have, need }) => `手牌有 ${have} 张，应为 ${need} 张（包括和的那张）。`,
    "winning-tile-not-in-hand": ({ tile }) => `和的那张 ${tile} 不在暗牌之中，请把它写进手牌。`,
    "impossible-context": ({ field }) => `这种情况不可能发生，请检查 ${field}。`,
    "tile-locked": ({ tile }) => `${tile} 已经过水，现在只能自摸。`,
    "not-a-winning-hand": () => "这手牌不是这套规则的和牌牌型。",
    "below-minimum": ({ have, need }) => `牌型完整，但只计得 ${have}，未达起和的 ${need}。`,
  },
  wonOn: (tile) => `和 ${tile}`,
  jokersFor: (tile) => `百搭代 ${tile}`,
  replaces: (winner, loser, partly) => `已计${winner}，${partly ? "其中的" : ""}${loser}不另计`,
  capped: (uncapped, total) => `${uncapped} 封顶为 ${total}`,
  jokerless: "没有百搭：支付加倍",
  pays: (from, to, amount) => `${from}付给${to} ${amount}`,
  dealerExtra: (points) => `含庄家 ${points}`,
  liable: (seat) => `${seat}包牌`,
  assumptions: {
    round: "东风圈",
    feeder: "未注明供牌者的副露，无人包牌",
    lastKong: "最后一组副露就是最后开的杠",
  },
};

export const PHRASES: Readonly<Record<Locale, Phrases>> = {
  en: ENGLISH,
  "zh-Hant": TRADITIONAL,
  "zh-Hans": SIMPLIFIED,
};

const OPTIONS: ReadonlySet<string> = new Set(["locale"]);

export function readLocale(options: unknown): Locale {
  const { locale } = readObject(options ?? {}, "options", OPTIONS);
  return isLeftOut(locale) ? "en" : readChoice(locale, "locale", Object.keys(PHRASES) as Locale[]);
}

export function translate(word: string, locale: Locale): string {
  const { words } = PHRASES[locale];
  return Object.hasOwn(words, word) ? words[word] : word;
}
