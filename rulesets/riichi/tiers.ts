import type { Tier } from "../../src/types/payments.js";
import { named } from "./names.js";

/** `manganRate` is the lowest usual rate that is paid as a mangan. */
export function listTiers(manganRate: number): Tier[] {
  const multiples = [
    ["Double", "二", "nibai", "雙", "双"],
    ["Triple", "三", "sanbai"],
    ["Quadruple", "四", "yonbai"],
    ["Quintuple", "五", "gobai"],
    ["Sextuple", "六", "rokubai"],
  ];
  return [
    {
      id: "mangan",
      name: named("Mangan", "満貫", "mangan", "滿貫", "满贯"),
      from: 5,
      fromRate: manganRate,
      rate: 2000,
    },
    { id: "haneman", name: named("Haneman", "跳満", "haneman", "跳滿", "跳满"), from: 6, rate: 3000 },
    { id: "baiman", name: named("Baiman", "倍満", "baiman", "倍滿", "倍满"), from: 8, rate: 4000 },
    { id: "sanbaiman", name: named("Sanbaiman", "三倍満", "sanbaiman", "三倍滿", "三倍满"), from: 11, rate: 6000 },
    { id: "yakuman", name: named("Yakuman", "役満", "yakuman", "役滿", "役满"), from: 13, rate: 8000 },
    ...multiples.map(
      ([en, ja, romaji, traditional = ja, simplified = ja], place): Tier => ({
        id: `${en.toLowerCase()}-yakuman`,
        name: named(`${en} Yakuman`, `${ja}倍役満`, `${romaji} yakuman`, `${traditional}倍役滿`, `${simplified}倍役满`),
        from: 13 * (place + 2),
        rate: 8000 * (place + 2),
      }),
    ),
  ];
}
