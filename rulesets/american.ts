import type { Pattern } from "../src/types/pattern.js";
import type { Ruleset } from "../src/types/ruleset.js";
import { PRACTICE_CARD } from "./practice-card.js";
import { builtIn, text } from "./shared/build.js";
import { cardRuleset } from "./shared/card-rules.js";
import { readPlainCard } from "./shared/plain-card.js";

/** The lines of {@link american}. */
export type AmericanPattern =
  | `${"Like Numbers" | "Addition"} #${1 | 2 | 3 | 4 | 5}`
  | `${"Year" | "Evens" | "Quints" | "Odds" | "Winds and Dragons" | "369" | "Singles and Pairs"} #${1 | 2 | 3 | 4 | 5 | 6}`
  | `Runs #${1 | 2 | 3 | 4 | 5 | 6 | 7}`;

function listLines(): Pattern<AmericanPattern>[] {
  const chinese: Record<string, [string, string?]> = {
    Year: ["年份"],
    Evens: ["雙數", "双数"],
    "Like Numbers": ["同數", "同数"],
    Addition: ["加法"],
    Quints: ["五張", "五张"],
    Runs: ["連數", "连数"],
    Odds: ["單數", "单数"],
    "Winds and Dragons": ["風牌與三元牌", "风牌与三元牌"],
    369: ["三六九"],
    "Singles and Pairs": ["單張與對子", "单张与对子"],
  };
  return readPlainCard(PRACTICE_CARD).map((pattern) => {
    const [section, place] = pattern.id.split(" #");
    const [traditional, simplified = traditional] = chinese[section];
    const name = text(pattern.id, `${traditional} #${place}`, `${simplified} #${place}`);
    return { ...pattern, id: pattern.id as AmericanPattern, name, basis: "picked" };
  });
}

/** American Mah Jongg with an original practice card, which is not the League's card. Its id is `american`. */
export const american: Ruleset<AmericanPattern, "three-players"> = /* @__PURE__ */ builtIn(() => ({
  ...cardRuleset("american", listLines()),
  name: text("American practice card", "美式練習牌卡", "美式练习牌卡"),
  description: text(
    "American Mah Jongg with an original practice card. It is not the League's card.",
    "美式麻將，使用原創的練習牌卡，並非聯盟的牌卡。",
    "美式麻将，使用原创的练习牌卡，并非联盟的牌卡。",
  ),
}));
