// A tile's name in a sentence, where a lone 中 or 白 would be misread.

import { CHINESE_NUMBERS, englishName } from "../../tiles/notation/vocabulary.js";
import { FIRST_RED_FIVE, FIRST_WIND, suitOf, type TileIndex, withoutRed } from "../../tiles/tile.js";
import type { Locale } from "../../types/text.js";

interface TileWords {
  red: string;
  suits: string;
  /** From east to the face. */
  others: string;
}

const WORDS: Readonly<Record<Exclude<Locale, "en">, TileWords>> = {
  "zh-Hant": {
    red: "紅",
    suits: "萬筒索",
    others: "東風 南風 西風 北風 白板 發財 紅中 梅 蘭 菊 竹 春 夏 秋 冬 貓 老鼠 公雞 蜈蚣 花牌 百搭 人頭",
  },
  "zh-Hans": {
    red: "红",
    suits: "万筒条",
    others: "东风 南风 西风 北风 白板 发财 红中 梅 兰 菊 竹 春 夏 秋 冬 猫 老鼠 公鸡 蜈蚣 花牌 百搭 人头",
  },
  // Japanese has no longer names for the honours, so its sentences quote them.
  ja: {
    red: "赤",
    suits: "萬筒索",
    others: "東 南 西 北 白 發 中 梅 蘭 菊 竹 春 夏 秋 冬 猫 鼠 鶏 百足 花牌 ジョーカー 人頭",
  },
};

export function tileName(tile: TileIndex, locale: Locale): string {
  if (locale === "en") return englishName(tile);
  const { red, suits, others } = WORDS[locale];
  if (tile >= FIRST_RED_FIVE) return red + tileName(withoutRed(tile), locale);
  return tile >= FIRST_WIND ? others.split(" ")[tile - FIRST_WIND] : CHINESE_NUMBERS[tile % 9] + suits[suitOf(tile)];
}
