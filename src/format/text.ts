/** A language that reports are written in. */
export type Locale = "en" | "zh-Hant" | "zh-Hans";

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
export type Text = string | ({ /** English. */ readonly en: string } & Translations & JapaneseNames);

/** Where a value comes from: the table's own rules, the common practice of other tables, or this project's pick. */
export type Basis = "stated" | "common" | "picked";
