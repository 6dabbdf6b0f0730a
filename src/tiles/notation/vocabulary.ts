import { FIRST_RED_FIVE, FIRST_WIND, NO_TILE, rankOf, suitOf, TILE_IDS, type TileIndex, withoutRed } from "../tile.js";

// Each list gives the spelling that is written first, then the others that are read.

export const ENGLISH_SUITS: readonly string[] = [
  "characters|character|craks|crak|cracks|crack|millions|million",
  "dots|dot|circles|circle",
  "bamboo|bamboos|bams|bam",
];
export const CHINESE_SUITS: readonly string[] = ["萬|万", "筒|餅|饼", "索|條|条"];
/** One to nine, again and again: the plain numerals, the formal ones, and the other forms that some of them have. */
export const CHINESE_NUMBERS = "一二三四五六七八九壹貳參肆伍陸柒捌玖幺贰叁四五陆七八九么贰参";
export const ENGLISH_NUMBERS = "one|two|three|four|five|six|seven|eight|nine";

const wind = (name: string): string => `${name} wind|wind ${name}|${name}`;
/** Unless "plum flower" is one name, it is read as two tiles. */
const flower = (names: string): string => `${names}|${firstSpelling(names)} flower`;
const dragon = (colour: string): string => `${colour} dragon|dragon ${colour}|${colour}`;

/** The tiles that have no number, from east to the face. */
export const ENGLISH_NAMES: readonly string[] = [
  ...["east", "south", "west", "north"].map(wind),
  `${dragon("white")}|soap`,
  dragon("green"),
  dragon("red"),
  ...["plum|plum blossom", "orchid", "chrysanthemum"].map(flower),
  "bamboo flower",
  ...["spring", "summer", "autumn|fall", "winter"].map(flower),
  ..."cat,rat|mouse,rooster|cockerel|cock,centipede|worm,flower,joker|fei|fly,face|clown".split(","),
];
export const CHINESE_NAMES: readonly string[] = (
  "東|东|東風|东风 南|南風|南风 西|西風|西风 北|北風|北风 白|白板 發|发|發財|发财|青發|青发|発 中|紅中|红中 " +
  "梅|梅花 蘭|兰|蘭花|兰花 菊|菊花 竹|竹花 春|春花 夏|夏花 秋|秋花 冬|冬花 貓|猫 老鼠|鼠 公雞|公鸡|雞|鸡 蜈蚣 花 百搭|飛|飞 人頭|人头|小丑"
).split(" ");

export const FIRST_UNICODE = 0x1f000;
/** Unicode's tiles in its own order, which has the dragons reversed and bamboo before chrysanthemum. */
export const UNICODE_ORDER: readonly TileIndex[] = [
  ...[27, 28, 29, 30, 33, 32, 31],
  ...[0, 18, 9].flatMap((first) => Array.from({ length: 9 }, (_, rank) => first + rank)),
  ...[34, 35, 37, 36, 38, 39, 40, 41, 47],
];

export function unicodeTile(codePoint: number): TileIndex {
  return UNICODE_ORDER[codePoint - FIRST_UNICODE] ?? NO_TILE;
}

export function firstSpelling(spellings: string): string {
  return spellings.split("|")[0];
}

export function englishName(tile: TileIndex): string {
  if (tile >= FIRST_RED_FIVE) return `red ${englishName(withoutRed(tile))}`;
  if (tile >= FIRST_WIND) return firstSpelling(ENGLISH_NAMES[tile - FIRST_WIND]);
  return `${rankOf(tile)} ${firstSpelling(ENGLISH_SUITS[suitOf(tile)])}`;
}

/** A tile as a message names it: in words for the player, and as its id for whoever types it. */
export function nameTile(tile: TileIndex): string {
  return `${englishName(tile)} (${TILE_IDS[tile]})`;
}
