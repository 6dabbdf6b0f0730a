// What this browser remembers. A browser may refuse to store anything, and the page then works without it.

type Key = "table" | "house-rules" | "card" | "sheet";

export function recall(key: Key): string | null {
  try {
    return localStorage.getItem(`mahjong-scoring.${key}`);
  } catch {
    return null;
  }
}

/** Returns whether the text was stored. */
export function remember(key: Key, text: string): boolean {
  try {
    localStorage.setItem(`mahjong-scoring.${key}`, text);
    return true;
  } catch {
    return false;
  }
}
