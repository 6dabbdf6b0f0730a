// Helpers for data that a link, a file or a person supplied.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined for text that is not a JSON object. */
export function parseObject(text: string | null): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text ?? "");
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** What is no whole number is passed on as typed, for the library to refuse. A guess here would move money. */
export function typedNumber(text: string | null | undefined): number | undefined {
  // An input method types full-width digits.
  const plain = text?.normalize("NFKC").trim();
  if (!plain) return undefined;
  return /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/.test(plain) ? Number(plain.replaceAll(",", "")) : (text as unknown as number);
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
