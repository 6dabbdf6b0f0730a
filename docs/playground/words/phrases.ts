// The page's own phrases. Each part of the page declares its own in a `words.ts` beside it, and takes what the library
// already names from `names()` in locale.ts.
//
//   export const say = phrases({
//     undo: ["Undo", "復原", "撤销", "元に戻す"],
//     left: ["{who} has {count} {count|tile|tiles}", "{who}有 {count} 張", "{who}有 {count} 张", "{who}は{count}枚"],
//   });
//   say.undo                              // a string, in the language of the moment
//   say.left({ who: "Bo", count: 3 })     // a function, where the English has blanks
//
// The order is English, Traditional Chinese, Simplified Chinese, Japanese. A phrase with fewer than four texts fails to
// compile, and so does a call that leaves out a blank. `{count|tile|tiles}` is the first word for 1, and else the second.

import { LOCALES, locale } from "./locale.js";
import { amount } from "./numbers.js";

type Phrase = readonly [en: string, zhHant: string, zhHans: string, ja: string];

type Blanks<Text> = Text extends `${string}{${infer Blank}}${infer Rest}`
  ? (Blank extends `${infer Name}|${string}` ? Name : Blank) | Blanks<Rest>
  : never;

type Said<Text> = [Blanks<Text>] extends [never] ? string : (blanks: Record<Blanks<Text>, string | number>) => string;

export type Phrases<Table extends Record<string, Phrase>> = { readonly [Key in keyof Table]: Said<Table[Key][0]> };

const BLANK = /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g;

function fill(text: string, blanks: Record<string, string | number>): string {
  return text.replace(BLANK, (_, name: string, one?: string, many?: string) => {
    const value = blanks[name];
    return (value === 1 ? one : many) ?? (typeof value === "number" ? amount(value) : value);
  });
}

export function phrases<const Table extends Record<string, Phrase>>(table: Table): Phrases<Table> {
  const getters = Object.entries(table).map(([key, phrase]) => {
    const get = (): unknown => {
      const text = phrase[LOCALES.indexOf(locale())];
      return phrase[0].includes("{") ? (blanks: Record<string, string | number>) => fill(text, blanks) : text;
    };
    return [key, { get }];
  });
  return Object.defineProperties({}, Object.fromEntries(getters)) as Phrases<Table>;
}
