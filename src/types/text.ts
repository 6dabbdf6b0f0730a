/** A language that reports are written in. This list may grow. */
export type Locale = "en" | "zh-Hant" | "zh-Hans" | "ja";

/** The Chinese forms of an English text. */
export interface Translations {
  /** Traditional Chinese. */
  readonly "zh-Hant"?: string;
  /** Simplified Chinese. */
  readonly "zh-Hans"?: string;
}

/** The Japanese forms of a name. */
export interface JapaneseNames {
  /** In Japanese script. */
  readonly ja?: string;
  /** In romaji. */
  readonly "ja-Latn"?: string;
}

/** Words for people: English alone, or English with translations. */
export type Text =
  | string
  | ({
      /** English. */
      readonly en: string;
    } & Translations &
      JapaneseNames);

/** Where a value comes from: the table's own rules, the common practice of other tables, or this project's pick. */
export type Basis = "stated" | "common" | "picked";

/**
 * Any text, for which an editor offers these ids. The template shows the compiler that the ids make no difference, so the
 * results of two rulesets fit one variable.
 */
export type Offering<Id extends string> = `${Id}` | (string & {});

/** A pattern's id and its names. */
export interface Named<Id extends string = string> {
  /** The pattern's id. */
  id: Offering<Id>;
  /** Its English name. */
  name: string;
  /** Its English name again; its Chinese names, or the English one where the ruleset has none; and its Japanese names, if it has any. */
  names: { /** English. */ readonly en: string } & Required<Translations> & JapaneseNames;
}
