// The one call that is used. The published types would bring Node's globals into code that must run in browsers.

declare module "papaparse" {
  interface Options {
    delimiter: string;
    newline: "\n";
    /** How many rows to read. */
    preview: number;
    /** Takes quotes for ordinary text. */
    fastMode: boolean;
  }
  const Papa: { parse(text: string, options: Options): { data: string[][]; errors: unknown[] } };
  export default Papa;
}
