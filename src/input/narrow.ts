const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Turns full-width letters, digits and signs into ASCII. Unlike NFKC it keeps every position in the text,
 * and leaves `①` and `²` to be refused.
 */
export function narrow(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET));
}

/** A name as it is compared: in lower case, narrow and trimmed. */
export function plainName(text: string): string {
  return narrow(text).trim().toLowerCase();
}

/** Every line break that Unicode has. */
export const LINE_BREAK: RegExp = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;
